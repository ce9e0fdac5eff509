"""Finding the table that a slip names, and writing it into its round."""

from collections.abc import Sequence

from scorepad.club.names import Members
from scorepad.club.night import ROUND_ENDERS, ClubTable, Night, Pair, Totals, pair_name, versus
from scorepad.club.notation import Slip
from scorepad.club.swaps import WrongSeats, swaps_to_seat
from scorepad.errors import ScorepadError
from scorepad.notation.text import read_number
from scorepad.rules.game import NOT_DEALS, Game, Standings
from scorepad.rules.table import Table, folded
from scorepad.wording import counted, listed


def round_number(night: Night, asked: str | None) -> int:
    number = len(night.rounds) if asked is None else read_number(asked, "the round")
    if not 1 <= number <= len(night.rounds):
        raise ScorepadError(
            f"there is no round {number}. This night has {counted(len(night.rounds), 'round')}."
        )
    return number


def table_numbered(night: Night, number: int, text: str) -> ClubTable:
    tables, wanted = night.rounds[number - 1].tables, read_number(text, "the table")
    if table := next((table for table in tables if table.number == wanted), None):
        return table
    others = f"Its tables are {listed((table.number for table in tables), 'and')}." if tables else ""
    how = others if night.draws else "The club seats itself, so name both pairs: Ann+Cal=312 Bob+Dee=280."
    raise ScorepadError(f"round {number} has no table {wanted}. {how}")


def pairs_named(night: Night, number: int, names: Sequence[str], doubts: list[str]) -> list[Pair]:
    seated = [pair for table in night.rounds[number - 1].tables for pair in table.pairs]
    members = Members(night.players, doubts)
    return [members.pair(name, night.entrants if night.fixed_pairs else seated) for name in names]


def table_named(night: Night, number: int, named: Sequence[Pair]) -> ClubTable:
    """The table of one player or pair, or of two opposing. If the club seats itself, it may be new."""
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


def scored(night: Night, slip: Slip, doubts: list[str]) -> Night:
    number = round_number(night, slip.round)
    totals = [read_number(total, "a total", signed=True) for total in slip.totals]
    for total in totals:
        if abs(total) > 4 * night.sheet.trick_total * night.deals:
            doubts.append(f"{total} is a very large total for {counted(night.deals, 'deal')}.")
    named = pairs_named(night, number, slip.names, doubts)
    table = table_named(night, number, named) if named else table_numbered(night, number, slip.table or "")
    if slip.table and night.draws and read_number(slip.table, "the table") != table.number:
        raise ScorepadError(f"{versus(table.pairs)} are at table {table.number}, not table {slip.table}.")
    by_player = {pair[0]: total for pair, total in zip(named or table.pairs, totals, strict=True)}
    in_order = tuple(by_player[player] for pair in table.pairs for player in pair if player in by_player)
    return with_table(night, number, table._replace(slip=in_order))


def cleared(night: Night, number: int, table: ClubTable) -> Night:
    """Without the table's typed slip; or if it has none, without its game."""
    if not (table.slip or table.game):
        raise ScorepadError(f"table {table.number} has no slip and no game to take back.")
    return with_table(
        night, number, table._replace(slip=None) if table.slip else ClubTable(table.number, table.pairs)
    )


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
    for player in (player for pair in named for player in pair):
        if player not in played.unseated or night.draws:
            how = "sits out" if player in played.unseated else "is not in"
            raise ScorepadError(f"{player} {how} round {number}. `club score --round N` is for another.")
    pairs = tuple(night.entrant(pair[0]) if night.fixed_pairs and len(pair) == 1 else pair for pair in named)
    if list(map(len, pairs)) != [2, 2] or pairs[0] == pairs[1]:
        raise ScorepadError(
            f"{named[0][0]} is at no table yet in round {number}. Name both pairs: Ann+Cal Bob+Dee."
        )
    return ClubTable(max((table.number for table in played.tables), default=0) + 1, pairs)
