"""How each side came by its score. The terms are the score's own parts: nothing is worked out here."""

from collections.abc import Iterator, Sequence

from scorepad.report.layout import green, red
from scorepad.report.words import does
from scorepad.rules.deal import Deal, Result
from scorepad.rules.game import Row
from scorepad.rules.missing import sides_in_turn
from scorepad.rules.score import Loss, Part, Score
from scorepad.rules.table import Who


def arithmetic_lines(row: Row) -> Iterator[str]:
    deal, names = row.deal, row.table.names
    if deal is None or row.result is Result.RULING:
        scores = ", ".join(f"{names[side]} {_scored(score, '{:+}')}" for side, score in row.scores.items())
        what = f"The table's ruling on deal {row.number}" if deal else f"Row {row.number}, an adjustment"
        yield f"{what}: {scores}."
    elif row.result is Result.PASSED_OUT:
        yield f"Deal {row.number} is passed out: nobody scores."
    else:
        sides = sides_in_turn(deal, row.table)
        if deal.by and row.result is Result.RENEGE:
            yield f"{names[deal.by]} reneged."
        elif deal.by:
            how = "enough" if row.result is Result.DECLARED_OUT else "short of game"
            yield f"{names[deal.by]} claims the game, and {row.totals[deal.by]} is {how}."
        for side in sides:
            yield (
                _bidders(row, deal, side)
                if row.made is not None and side in row.tally.bidding
                else _defenders(row, side)
            )
        yield from (line for side in sides if (line := _meld_lost(row, side)))


def _sum(parts: Sequence[Part]) -> str:
    terms = " + ".join(f"{points} {reason}" for reason, points in parts).replace("+ -", "- ")
    return f"{terms} = {Score(tuple(parts)).points}" if len(parts) > 1 else terms


def _scored(score: Score, lone: str = "{}") -> str:
    """The sum; or just the figure, where the sentence names its one part."""
    return _sum(score.parts) if len(score.parts) > 1 else lone.format(score.points)


def _bidders(row: Row, deal: Deal, side: Who) -> str:
    score, table = row.scores[side], row.table
    if row.made and row.result is not Result.MOON_MADE:
        instead = f"{_sum(score.forgone)}, scoring " if score.forgone else ""
        return (
            f"{green(does(side, table, 'make') + f' {deal.bid}')}: "
            f"{instead}{_scored(score, 'the bid, {}' if score.parts[0].reason == 'bid' else '{} meld')}."
        )
    if row.result is Result.MOON_MADE:
        return f"{green(does(side, table, 'shoot') + ' the moon')}: {_scored(score, '{:+}')}."
    if row.result is Result.MOON_FAILED:
        return f"{red(does(side, table, 'miss/misses') + ' the moon')}: {_scored(score)}."
    return f"{red(does(side, table, 'are/is') + ' set')}, {_scored(score)}: {_why_set(row, deal, score)}."


def _why_set(row: Row, deal: Deal, score: Score) -> str:
    sheet = row.table.sheet
    match row.result:
        case Result.THROWN_IN:
            return f"the bid of {deal.bid} is thrown in"
        case Result.RENEGE:
            return "a renege loses the bid"
        case Result.NO_MARRIAGE:
            return "no marriage in trump"
        case Result.SHORT_MELD:
            return f"{row.tally.bidders_meld} meld is short of the {sheet.min_meld} needed to play"
    if (short := (deal.bid or 0) - Score(score.forgone).points) > 0:
        return f"{_sum(score.forgone)}, {short} short of {deal.bid}"
    return f"{_sum(score.forgone)}, but it takes {sheet.min_tricks} in tricks to score"


def _defenders(row: Row, side: Who) -> str:
    name, score, least = row.table.names[side], row.scores[side], row.table.sheet.min_tricks
    scored = _scored(score, f"{{}} {score.parts[0].reason}" if score.points else "{}")
    if score.forgone:
        return (
            f"{name}: {scored}, as {row.tally.tricks[side] or 0} in tricks is short of the {least} needed to "
            "score."
        )
    return f"{name}: {scored}."


def _meld_lost(row: Row, side: Who) -> str:
    _, counted, loss, _ = row.scores[side]
    if loss is None or (loss is Loss.NOT_PAID and (side in row.tally.bidding or row.result is Result.RENEGE)):
        return ""
    why = {
        Loss.BELOW_MINIMUM: f"it is below the minimum of {row.table.sheet.min_meld}",
        Loss.NO_TRICK: "no trick taken",
        Loss.NO_POINTS: "no trick points taken",
        Loss.NOT_PAID: "it is not paid on such a deal",
    }[loss]
    meld = row.tally.meld[side] or 0
    if counted == meld:
        return f"{does(side, row.table, 'lose')} no meld: {why}, but the dix saves itself."
    lost, dix = (
        (f"{meld - counted} of {meld}", f"; the dix saves itself ({counted})") if counted else (meld, "")
    )
    return f"{does(side, row.table, 'lose')} {lost} meld: {why}{dix}."
