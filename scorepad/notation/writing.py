"""Writing a statement as a command's arguments, so that they can be pasted."""

from collections.abc import Iterator, Sequence

from scorepad.messages import for_a_shell
from scorepad.notation.names import as_typed
from scorepad.notation.statement import StatedMeld, StatedTricks, Statement
from scorepad.rules.auction import spoken
from scorepad.rules.endings import ENDINGS
from scorepad.rules.table import Table, Who


def as_arguments(statement: Statement, bidder: Who | None, table: Table) -> str:
    """`bidder` is whoever has the bid once the statement is in the deal."""
    in_turn = table.sides_from(bidder) if bidder else []
    return " ".join(
        [
            *_contract(statement, table),
            *(f"-m {value}" for value in _values(statement.meld, in_turn, table, least=2)),
            *(f"-t {value}" for value in _values(statement.tricks, in_turn, table, least=1)),
            *_the_rest(statement, table),
        ]
    )


def _contract(statement: Statement, table: Table) -> Iterator[str]:
    bidder = statement.bidder and for_a_shell(table.names[statement.bidder])
    if statement.stuck or (bidder and statement.bid):
        yield "stuck" if statement.stuck else f"{bidder} {statement.bid}"
        yield from filter(None, [statement.trump])
        return
    options = {"bidder": bidder, "bid": statement.bid, "trump": statement.trump}
    yield from (f"--{name} {value}" for name, value in options.items() if value)


def _values(
    values: Sequence[StatedMeld | StatedTricks], in_turn: list[Who], table: Table, least: int
) -> Iterator[str]:
    """Two sides' values need no names with the bidders' first, if there are at `least` so many."""
    owners = [value.who for value in values]
    are_in_turn = len(in_turn) == 2 and len(values) >= least and set(owners) == set(in_turn[: len(values)])
    if are_in_turn:
        values = [values[owners.index(side)] for side in in_turn[: len(values)]]
    for value in values:
        amount = as_amount(value)
        if are_in_turn or not value.who:
            yield for_a_shell(amount)
        else:
            name = table.names.get(value.who) or table.name(value.who[:1])  # a called pair has no name
            yield f"{as_typed(name)}={for_a_shell(amount)}"


def as_amount(value: StatedMeld | StatedTricks) -> str:
    is_added = isinstance(value, StatedMeld) and value.adds
    return ("+" if is_added else "") + str(value).replace(" + ", "+")


def _the_rest(statement: Statement, table: Table) -> Iterator[str]:
    names = {who: as_typed(name) for who, name in table.names.items()}
    if statement.no_trump:
        yield "--trump none"
    if statement.partner is not None:
        yield f"--partner {names.get(statement.partner, 'none')}"
    if statement.auction:
        yield f"--auction {for_a_shell(spoken(statement.auction))}"
    if statement.dealer:
        yield f"--dealer {names[statement.dealer]}"
    yield from (f"--score {names[side]}={points}" for side, points in statement.scores.items())
    if statement.ending and not statement.scores:
        yield ENDINGS[statement.ending].option.replace("WHO", names.get(statement.by or (), ""))
    if statement.note is not None:
        yield f"--note {for_a_shell(statement.note)}"
