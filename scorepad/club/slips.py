"""Finding the table that a slip names, and writing it into its round."""

from collections.abc import Sequence

from scorepad.club.names import Roll, matching
from scorepad.club.night import ROUND_ENDERS, Board, ClubTable, Night, Pair, Totals, pair_name, versus
from scorepad.club.notation import Slip
from scorepad.club.swaps import Swap, WrongSeats, renumbered, swapped, swaps_to_seat
from scorepad.doubts import Doubted
from scorepad.errors import Misuse, ScorepadError
from scorepad.notation.text import read_count, read_number
from scorepad.rules.game import NOT_DEALS, Game, Standings
from scorepad.rules.table import Table, folded
from scorepad.wording import counted, listed


def round_number(night: Night, asked: str | None) -> int:
    number = len(night.rounds) if asked is None else read_count(asked, "the round")
    if not 1 <= number <= len(night.rounds):
        raise ScorepadError(
            f"there is no round {number}. This night has {counted(len(night.rounds), 'round')}."
        )
    return number


def table_numbered(night: Night, number: int, text: str) -> ClubTable:
    tables, wanted = night.rounds[number - 1].tables, read_count(text, "the table")
    if table := next((table for table in tables if table.number == wanted), None):
        return table
    others = f"Its tables are {listed((table.number for table in tables), 'and')}." if tables else ""
    how = others if night.draws else "The club seats itself, so name both pairs: Ann+Cal=312 Bob+Dee=280."
    raise ScorepadError(f"round {number} has no table {wanted}. {how}")


def pairs_named(night: Night, number: int, names: Sequence[str]) -> Doubted[tuple[Pair, ...]]:
    seated = [pair for table in night.rounds[number - 1].tables for pair in table.pairs]
    return Roll(night.players).pairs(names, night.pairs or seated)


def table_meant(night: Night, number: int, text: str) -> Doubted[ClubTable]:
    """A table, by its number or by one of its players."""
    if _is_a_tables_number(text, night):
        return Doubted(table_numbered(night, number, text))
    named, doubts = pairs_named(night, number, [text])
    return Doubted(table_named(night, number, named), doubts)


def _is_a_tables_number(text: str, night: Night) -> bool:
    return text.isdecimal() and not matching(text, night.players)


def table_named(night: Night, number: int, named: Sequence[Pair]) -> ClubTable:
    """The table of one player or pair, or of two opposing. Four who are at no table make a new one."""
    played, players = night.rounds[number - 1], [player for pair in named for player in pair]
    if len(set(players)) < len(players):
        raise ScorepadError(
            f"{listed(map(pair_name, named), 'and')} name one player twice. Name two opposing pairs."
        )
    table = next(filter(None, map(played.table_of, players)), None)
    if table is None:
        return _new_table(night, number, named)
    sides = [next((pair for pair in table.pairs if set(some) <= set(pair)), None) for some in named]
    if None not in sides and len(set(sides)) == len(sides):
        return table
    fault = f"{versus(named)} is no table of round {number}. Table {table.number} is {versus(table.pairs)}."
    if not night.draws:
        raise ScorepadError(f"{fault}\nIf that is wrong, take it out with --delete.")
    if swaps := swaps_to_seat(night, number, named):
        raise WrongSeats(fault, swaps, "" if number == len(night.rounds) else f" --round {number}")
    raise ScorepadError(f"{fault}\nName one player of each pair; or if they sat otherwise, all four.")


def scored(board: Board, slip: Slip, swaps: Sequence[Swap] = ()) -> Doubted[Night]:
    """The night with this slip in, after any swaps that it needs."""
    night = board.night
    number = round_number(night, slip.round)
    for one, other in swaps:
        night = swapped(night, number, one, other)
    totals = [read_number(total, "a total", signed=True) for total in slip.totals]
    named, doubts = pairs_named(night, number, slip.names)
    table = table_named(night, number, named) if named else table_numbered(night, number, slip.table or "")
    if slip.table and night.draws and read_count(slip.table, "the table") != table.number:
        raise ScorepadError(f"{versus(table.pairs)} are at table {table.number}, not table {slip.table}.")
    by_player = {pair[0]: total for pair, total in zip(named or table.pairs, totals, strict=True)}
    in_order = tuple(by_player[player] for pair in table.pairs for player in pair if player in by_player)
    if (was := board.totals(table)) not in (None, in_order):
        doubts += (f"table {table.number} has a slip already: {listed(was or (), 'to')}.",)
    night = with_table(night, number, table._replace(slip=in_order))
    return Doubted(night, doubts_about_totals(totals, night) + doubts)


def doubts_about_totals(totals: Sequence[int], night: Night) -> tuple[str, ...]:
    large = [total for total in totals if abs(total) > 4 * night.sheet.trick_total * night.deals]
    return tuple(f"{total} is a very large total for {counted(night.deals, 'deal')}." for total in large)


def changed_places(night: Night, words: Sequence[str], asked: str | None) -> Doubted[Night]:
    """The night once two players or two tables have changed places, in the round asked for."""
    numbers = [word for word in words if word.lower() not in ("table", "tables", "and", "with")]
    if len(numbers) == 2 and all(_is_a_tables_number(word, night) for word in numbers):
        number = round_number(night, asked)
        one, other = (table_numbered(night, number, word) for word in numbers)
        return Doubted(renumbered(night, number, one, other))
    roll = Roll(night.players)
    named, doubts = roll.pairs(roll.as_two_names(words[:9]), night.pairs)
    if len(named) != 2 or any(set(pair) - set(night.entrant(pair[0])) for pair in named):
        raise Misuse("name the two players who changed places, as in `club swap Ann Fay`.")
    return Doubted(swapped(night, round_number(night, asked), named[0][0], named[1][0]), doubts)


def cleared(night: Night, number: int, table: ClubTable) -> Night:
    """Without the table's typed slip; or if it has none, without its game."""
    if not (table.slip or table.game):
        raise ScorepadError(f"table {table.number} has no slip and no game to take back.")
    if table.slip:
        return with_table(night, number, table._replace(slip=None))
    return with_table(night, number, ClubTable(table.number, table.pairs))


def with_table(night: Night, number: int, table: ClubTable) -> Night:
    played = night.rounds[number - 1]
    tables = sorted(
        [*(other for other in played.tables if other.number != table.number), table], key=lambda t: t.number
    )
    unseated = tuple(player for player in played.unseated if player not in table.players)
    return night.with_round(number, played._replace(tables=tuple(tables), unseated=unseated))


def without_table(night: Night, number: int, table: ClubTable) -> Night:
    """Take a table out of its round. Its players then count as having sat out."""
    played = night.rounds[number - 1]
    tables = tuple(other for other in played.tables if other != table)
    sat_out = tuple(player for player in night.players if player in played.unseated + table.players)
    return night.with_round(number, played._replace(tables=tables, unseated=sat_out))


def table_game(night: Night, table: ClubTable) -> Game:
    """A game that ends after the round's deals, or at whatever score the club has asked for."""
    unasked = {key: 0 for key in ROUND_ENDERS if key not in night.rounds_end_at}
    sheet = night.sheet.with_house_rules({**unasked, "max_deals": night.deals})
    seated = Table(tuple(player for seats in zip(*table.pairs, strict=True) for player in seats), sheet)
    return Game(seated, seated.seats[0], night.date)


def slip_of(standings: Standings) -> Totals | None:
    """The totals after the last deal. A tie stands, so deals played to break one are left out."""
    totals, deals, last = dict.fromkeys(standings.totals, 0), 0, standings.table.sheet.max_deals
    for row in standings.rows:
        if row.in_totals and (row.deal is None or not 0 < last <= deals):
            totals = {side: total + row.scores[side].points for side, total in totals.items()}
            deals += row.result not in NOT_DEALS
    return tuple(totals.values()) if len(totals) == 2 and (standings.win or 0 < last <= deals) else None


def slip_for(table: ClubTable, standings: Standings) -> Totals | None:
    """A game's totals in the order of the table's pairs, who may have changed sides in it."""
    totals = slip_of(standings)
    sides = [set(map(folded, standings.table.players_of(side))) for side in standings.table.sides]

    def agreement(pairs: Sequence[Pair]) -> int:
        return sum(
            len(side.intersection(map(folded, pair))) for side, pair in zip(sides, pairs, strict=False)
        )

    pairs = table.pairs if agreement(table.pairs) == len(table.players) else table.began_as or table.pairs
    return totals[::-1] if totals and agreement(pairs[::-1]) > agreement(pairs) else totals


def _new_table(night: Night, number: int, named: Sequence[Pair]) -> ClubTable:
    played = night.rounds[number - 1]
    pairs = tuple(night.entrant(pair[0]) if night.fixed_pairs and len(pair) == 1 else pair for pair in named)
    are_four = list(map(len, pairs)) == [2, 2] and pairs[0] != pairs[1]
    at_no_table = {*played.unseated, *night.waiting(number)}
    for player in (player for pair in named for player in pair):
        if player not in at_no_table or (night.draws and not are_four):
            how = "sits out" if player in played.unseated else "is not in"
            raise ScorepadError(
                f"{player} {how} round {number}. `club score --round N` is for another.\n"
                "For an extra table, name all four: Ann+Cal=312 Bob+Dee=280."
            )
    if not are_four:
        raise ScorepadError(
            f"{named[0][0]} is at no table yet in round {number}. Name both pairs: Ann+Cal Bob+Dee."
        )
    return ClubTable(max((table.number for table in played.tables), default=0) + 1, pairs)
