"""Finding the table that a slip names, moving players to where they sat, and writing the slip in."""

from collections.abc import Collection, Iterator, Sequence
from itertools import permutations, product

from scorepad.club.draw import draw
from scorepad.club.names import Roll, matching
from scorepad.club.night import ROUND_ENDERS, Board, ClubTable, Night, Pair, Round, Totals, pair_name, versus
from scorepad.club.notation import Slip
from scorepad.doubts import Doubted
from scorepad.messages import Misuse, ScorepadError, counted, for_a_shell, listed
from scorepad.notation.text import read_count, read_number
from scorepad.rules.game import NOT_DEALS, Game, Standings
from scorepad.rules.table import Table, folded

Swap = tuple[str, str]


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
    others = [other for other in played.tables if other.number != table.number]
    tables = sorted([*others, table], key=lambda each: each.number)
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
        seated = zip(sides, pairs, strict=False)
        return sum(len(side.intersection(map(folded, pair))) for side, pair in seated)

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


class WrongSeats(ScorepadError):
    """A slip names four players otherwise than they were drawn."""

    def __init__(self, fault: str, swaps: Sequence[Swap], options: str):
        commands = (f"  scorepad club swap {' '.join(map(for_a_shell, swap))}{options}" for swap in swaps)
        super().__init__("\n".join([fault, "If that is how they really sat, this makes it true:", *commands]))
        self.fault, self.swaps = fault, swaps


def swapped(night: Night, number: int, one: str, other: str) -> Night:
    """With fixed pairs, the two players' pairs change places."""
    played = _with_the_latecomer(night, number, one, other)
    ours, theirs = night.entrant(one), night.entrant(other)
    if ours == theirs:
        raise ScorepadError(f"{pair_name(ours)} is named twice. Name the two who changed places.")
    moves = dict(zip(ours + theirs, theirs + ours, strict=True))

    def moved(names: Pair) -> Pair:
        return tuple(moves.get(name, name) for name in names)

    tables = []
    for table in played.tables:
        pairs = tuple(map(moved, table.pairs))
        began_as = (table.began_as or table.pairs) if table.game else ()
        tables.append(table._replace(pairs=pairs, began_as=() if began_as == pairs else began_as))
    night = night.with_round(number, Round(tuple(tables), moved(played.unseated), has_begun=True))
    if number < len(night.rounds):
        return night
    return gone_home(night, [player for player in moves if player in night.left and played.table_of(player)])


def _with_the_latecomer(night: Night, number: int, one: str, other: str) -> Round:
    """The round, in which one who is waiting for the next counts as sitting out, to be given a seat."""
    played = night.rounds[number - 1]
    for player, gives_way in (one, other), (other, one):
        if player in night.waiting(number) and played.table_of(gives_way):
            return played._replace(unseated=played.unseated + night.entrant(player))
    for player in one, other:
        if player not in played.players:
            raise ScorepadError(f"{player} is not in round {number}. `club swap --round N` is for another.")
    return played


def gone_home(night: Night, players: Collection[str]) -> Night:
    """These have left, and score nothing for sitting out the latest round."""
    if not players:
        return night
    played = night.rounds[-1]
    sitting_out = tuple(player for player in played.unseated if player not in players)
    night = night._replace(left=tuple(dict.fromkeys([*night.left, *players])))
    return night.with_round(len(night.rounds), played._replace(unseated=sitting_out))


def may_be_swapped_out(night: Night, players: Sequence[str]) -> list[str]:
    """Those of these players who sit out the latest round, unless it is still just as it was drawn."""
    if not (night.draws and night.rounds and night.rounds[-1].has_begun):
        return []
    sitting_out = [player for player in players if player in night.rounds[-1].unseated]
    if not sitting_out or _is_as_drawn(night):
        return []
    return sitting_out


def _is_as_drawn(night: Night) -> bool:
    played = night.rounds[-1]
    not_in_it = tuple(set(night.players) - set(played.players))
    drawn = draw(night._replace(rounds=night.rounds[:-1], left=not_in_it))
    return {table.pairs for table in drawn.tables} == {table.pairs for table in played.tables}


def renumbered(night: Night, number: int, one: ClubTable, other: ClubTable) -> Night:
    """Two tables change numbers. Their players, slips and games go with them."""
    if one == other:
        raise ScorepadError(f"table {one.number} is named twice. Name the two that change numbers.")
    played = night.rounds[number - 1]
    moves = {one: other._replace(number=one.number), other: one._replace(number=other.number)}
    tables = tuple(moves.get(table, table) for table in played.tables)
    return night.with_round(number, played._replace(tables=tables, has_begun=True))


def games_to_reseat(before: Night, after: Night) -> Iterator[str]:
    """A table's game keeps its own names, so it knows a newcomer only once it is told."""
    for was, now in zip(before.rounds, after.rounds, strict=True):
        kept_in = {table.game: table for table in was.tables}
        for new in (table for table in now.tables if table.game and not table.slip):
            old = kept_in[new.game]
            before_and_after = zip(old.players, new.players, strict=True)
            moves = [(was, now) for was, now in before_and_after if was not in new.players]
            if moves:
                seats = " ".join(f"{for_a_shell(gone)}={for_a_shell(come)}" for gone, come in moves)
                yield f"Table {new.number}'s game keeps its own names. To play on, type there: seat {seats}"


def swaps_to_seat(night: Night, number: int, named: Sequence[Pair]) -> list[Swap]:
    """The fewest swaps that put these two pairs at one table, by choice one whose slip is still out."""
    played = night.rounds[number - 1]
    pairs = [night.entrant(pair[0]) for pair in named] if night.fixed_pairs else named
    four = {player for pair in pairs for player in pair}
    is_as_named = all(set(some) <= set(pair) for some, pair in zip(named, pairs, strict=True))
    if len(four) < 4 or not is_as_named or not four <= {*played.players, *night.waiting(number)}:
        return []
    choices = [
        (
            bool(table.slip) and four != set(table.players),
            _swaps(table.players, first + second, night.fixed_pairs),
        )
        for table in played.tables
        if four & set(table.players)
        for ours, theirs in permutations(pairs)
        for first, second in product(permutations(ours), permutations(theirs))
    ]
    return min(choices, key=lambda choice: (choice[0], len(choice[1])))[1]


def _swaps(drawn: Sequence[str], wanted: Sequence[str], fixed_pairs: bool) -> list[Swap]:
    seats, swaps = list(drawn), []
    if fixed_pairs:  # one player stands for each pair
        seats, wanted = [min(drawn[:2]), min(drawn[2:])], [min(wanted[:2]), min(wanted[2:])]
    for place, player in enumerate(wanted):
        if (there := seats[place]) != player:
            swaps.append((there, player))
            seats = [there if seat == player else player if seat == there else seat for seat in seats]
    return swaps
