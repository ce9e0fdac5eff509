"""Figures that leave something unsaid, which one more question would settle: a partner's meld, the widow."""

from scorepad.notation.names import as_typed
from scorepad.notation.statement import StatedMeld, Statement
from scorepad.rules.cards import Suit
from scorepad.rules.deal import Deal
from scorepad.rules.declared import itemise
from scorepad.rules.settle import settle
from scorepad.rules.table import Table, Who, members
from scorepad.rules.tally import Tally, tally_up
from scorepad.rules.tricks import can_be_buried


def as_their_own(statement: Statement, deal: Deal, table: Table) -> Statement:
    """The statement with each such meld made one player's own, so that the partner's is asked for."""
    lone = _lone_melds(statement, deal, table)
    if not lone:
        return statement
    meld = []
    for place, who in enumerate(_owners(statement, deal, table)):
        value = statement.meld[place]._replace(who=who)
        if place in lone:
            value = value._replace(who=lone[place], own=True)
        meld.append(value)
    return statement._replace(meld=tuple(meld))


def lost_partners(statement: Statement, deal: Deal, table: Table) -> list[str]:
    """A doubt for each partner whose meld would be left out."""
    doubts = []
    for place, player in _lone_melds(statement, deal, table).items():
        if _says_no_meld(statement.meld[place], statement.trump or deal.trump, table):
            continue
        side = table.side_of(player)
        partner = table.names[next(other for other in members(side) if other != player)]
        doubts.append(
            f"the meld of {table.names[player]} was taken as all that {table.names[side]} have. "
            f"If {partner} has meld too, give both: -m {as_typed(table.names[player])}=... "
            f"-m {as_typed(partner)}=..."
        )
    return doubts


def _says_no_meld(value: StatedMeld, trump: Suit | None, table: Table) -> bool:
    """A hand with no name and no meld is a way of showing that a side has none."""
    return not (value.who or itemise(value.hands[0], trump, table.sheet))


def _lone_melds(statement: Statement, deal: Deal, table: Table) -> dict[int, Who]:
    """By its place in the statement, the player whom each such meld seems to belong to."""
    owners = _owners(statement, deal, table)
    given = {*owners, *deal.meld}
    by_player = [side for side in table.sides if len(side) > 1 and given.issuperset(members(side))]
    lone = {}
    for place, (who, value) in enumerate(zip(owners, statement.meld, strict=False)):
        side = table.side_of(who)
        if not _stands_for(side, who, value, given):
            continue
        is_a_whole_hand = len(value.hands[0].cards) >= table.sheet.hand_size
        if is_a_whole_hand or (by_player and who != side and side not in deal.meld):
            lone[place] = who if who != side else table.partners_from(deal.bidder or side, side)[0]
    return lone


def _stands_for(side: Who, who: Who, value: StatedMeld, given: set[Who]) -> bool:
    if len(side) == 1 or value.own or value.adds or len(value.hands) > 1:
        return False
    return not any(player in given for player in members(side) if player != who)


def _owners(statement: Statement, deal: Deal, table: Table) -> list[Who]:
    """Whose each meld is. It is empty where that is not plain, which merging will refuse."""
    named = [value.who for value in statement.meld if value.who]
    if len(named) == len(statement.meld):
        return named
    if not named and deal.bidder and len(statement.meld) == len(table.sides) == 2:
        return table.sides_from(deal.bidder)
    return []


def unsaid_points(deal: Deal, tally: Tally, statement: Statement) -> Who | None:
    """After a bidder with no trick, the team that would be given the rest, buried counters and all."""
    if not tally.bidders or deal.tricks.get(tally.teams[tally.bidders]) != "none":
        return None
    swept = any(value.taken == "all" for value in statement.tricks)
    teams = (team for side, team in tally.teams.items() if tally.tricks[side] and side not in tally.bidding)
    return next((team for team in teams if swept or team not in deal.tricks), None)


def without_a_trick(deal: Deal, tally: Tally, table: Table) -> Deal | None:
    """The deal if the bidder's points were only buried. None if they cannot be, or it scores the same."""
    if not (tally.bidders and (points := tally.tricks[tally.bidders]) and can_be_buried(points, table.sheet)):
        return None
    worked_out = {team: tally.tricks[side] or 0 for side, team in tally.teams.items()}
    buried = deal._replace(tricks={**worked_out, **deal.tricks, tally.teams[tally.bidders]: "none"})
    return buried if _points(buried, table) != _points(deal, table) else None


def _points(deal: Deal, table: Table) -> list[int]:
    return [score.points for score in settle(deal, tally_up(deal, table), table)[1].values()]
