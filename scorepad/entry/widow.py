"""What a bidder buried counts toward the bid, but is no trick. Figures alone may not tell the two apart."""

from scorepad.notation.statement import Statement
from scorepad.rules.deal import Deal
from scorepad.rules.settle import settle
from scorepad.rules.table import Table, Who
from scorepad.rules.tally import Tally, tally_up
from scorepad.rules.tricks import can_be_buried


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
