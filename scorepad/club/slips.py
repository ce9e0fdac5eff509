"""Finding the table that a slip names, and writing it into its round."""

from collections.abc import Sequence

from scorepad.club.night import ClubTable, Night, Pair, Round, Totals, pair_name, versus
from scorepad.errors import ScorepadError
from scorepad.rules.game import NOT_DEALS, Game, Standings
from scorepad.rules.table import Table, folded
from scorepad.wording import counted, listed


def round_number(night: Night, asked: int | None) -> int:
    number = len(night.rounds) if asked is None else asked
    if not 1 <= number <= len(night.rounds):
        raise ScorepadError(
            f"there is no round {number}. This night has {counted(len(night.rounds), 'round')}."
        )
    return number


def table_named(night: Night, number: int, named: Sequence[Pair]) -> ClubTable:
    """The table where the named players or pairs sit. If the club seats itself, it may be a new one."""
    played, players = night.rounds[number - 1], [player for pair in named for player in pair]
    if len(set(players)) < len(players):
        raise ScorepadError(
            f"{listed(map(pair_name, named), 'and')} name one player twice. Name two opposing pairs."
        )
    table = next(filter(None, map(played.table_of, players)), None)
    if table is None:
        return _new_table(night, number, named)
    sides = [next((pair for pair in table.pairs if set(some) <= set(pair)), None) for some in named]
    if None in sides or len(set(sides)) < len(sides):
        how = (
            "Name one player of each pair." if night.draws else "If that is wrong, take it out with --delete."
        )
        raise ScorepadError(
            f"{versus(named)} is no table of round {number}. "
            f"Table {table.number} is {versus(table.pairs)}.\n{how}"
        )
    return table


def with_slip(night: Night, number: int, totals: Sequence[tuple[Pair, int]]) -> Night:
    table = table_named(night, number, [pair for pair, _ in totals])
    slip = tuple(total for pair in table.pairs for named, total in totals if named[0] in pair)
    return with_table(night, number, table._replace(slip=slip))


def with_table(night: Night, number: int, table: ClubTable) -> Night:
    tables, unseated = night.rounds[number - 1]
    tables = tuple(
        sorted([*(other for other in tables if other.number != table.number), table], key=lambda t: t.number)
    )
    return _with_round(night, number, Round(tables, tuple(p for p in unseated if p not in table.players)))


def without_table(night: Night, number: int, table: ClubTable) -> Night:
    """The night with this table taken out of the round, and its players sitting out."""
    tables, unseated = night.rounds[number - 1]
    sat_out = tuple(player for player in night.players if player in unseated + table.players)
    return _with_round(night, number, Round(tuple(other for other in tables if other != table), sat_out))


def table_game(night: Night, table: ClubTable) -> Game:
    """A new game for this table, which has no target and ends after the night's number of deals."""
    sheet = night.sheet.with_house_rules({"target": 0, "lose_at": 0, "win_by": 0, "max_deals": night.deals})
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
    if not (totals := slip_of(standings)):
        return None
    sides = [set(map(folded, standings.table.players_of(side))) for side in standings.table.sides]
    first, second = (set(map(folded, pair)) for pair in table.pairs)
    straight, crosswise = (
        len(sides[0] & first) + len(sides[1] & second),
        len(sides[0] & second) + len(sides[1] & first),
    )
    return totals[::-1] if crosswise > straight else totals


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


def _with_round(night: Night, number: int, played: Round) -> Night:
    return night._replace(rounds=(*night.rounds[: number - 1], played, *night.rounds[number:]))
