"""What a clause's words come to as the tricks that a side took."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Literal

from scorepad.rules.cards import SUITS
from scorepad.rules.sheet import Sheet
from scorepad.rules.tricks import Pile, Taken, can_be_taken, counts_alike
from scorepad.speech.clauses import Clause, Gathered, Phrase
from scorepad.speech.figures import figures_meant
from scorepad.speech.phrases import AROUNDS
from scorepad.speech.reasons import Option, Reason


def counts_tricks(said: Gathered, clause: Clause, sheet: Sheet) -> bool:
    """Whether the clause is like "7 tricks", which says nothing of their points."""
    return bool(clause.topic) and "trick count" in said.marks and 0 < (clause.figure or 0) <= sheet.hand_size


def as_tricks(
    parts: Sequence[Phrase], is_likely: Callable[[int], bool], sheet: Sheet
) -> Iterator[Option[Taken | Literal["all"]]]:
    """What a side took. "The rest" is left to the caller, who knows the other sides' points."""
    words = [part.value if part.kind == "tally" else part.kind for part in parts]
    figures = [part.value for part in parts if part.kind == "number"]
    match words:
        case ["number"] | ["number", "included"]:
            yield from figures_meant(figures[0], is_likely)
        case ["nothing"]:
            yield (), 0
        case ["none" | "empty" | "all"] | ["all", "last" | "counters" | "included"]:
            yield (), parts[0].value
        case ["all", "number"] | ["all", "number", "counters"] if _is_everything(figures[0], sheet):
            yield (), "all"
        case ["all", "but", *_]:
            for reasons, lost in as_tricks(parts[2:], partial(can_be_taken, sheet=sheet), sheet):
                if isinstance(lost, int):
                    yield reasons, sheet.trick_total - lost
        case _ if "meld" in words:
            yield from _pile(parts)
        case _ if set(words) <= {"number", "counters", "last", "included"}:
            yield from _sum(parts, sheet)


def _is_everything(figure: int, sheet: Sheet) -> bool:
    return figure in (sheet.hand_size, sheet.trick_total)


def _sum(parts: Sequence[Phrase], sheet: Sheet) -> Iterator[Option[int]]:
    """Figures, counters and the last trick, added up. "150 with last" may or may not have it in already."""
    points = _points_before_last(parts, sheet)
    last = _last_trick_to_add(parts, sheet)
    if points is None:
        return
    if last is None:
        if any(part.kind == "number" for part in parts):
            yield (), points
    elif len(parts) == 1:
        yield (Reason.ONLY_THE_LAST,), sheet.last_trick
    elif any(part.value == "counters" for part in parts):
        yield (), points + sheet.last_trick
    elif parts[-1].joiner in ("and", "plus"):
        yield (), points + sheet.last_trick
        if 0 < points < sheet.trick_total // 10:
            yield (Reason.WRONG_SCALE,), points * 10 + sheet.last_trick
    elif last.joiner == "with":
        yield (), points
        yield (Reason.SECOND_CHOICE,), points + sheet.last_trick
    else:
        yield (), points + sheet.last_trick
        yield (Reason.SECOND_CHOICE,), points


def _points_before_last(parts: Sequence[Phrase], sheet: Sheet) -> int | None:
    """None if counters are spoken of, and do not give the points."""
    points = 0
    for before, part in pairwise([Phrase("", None), *parts]):
        if part.kind == "number":
            points += part.value
        elif part.value == "counters" and not (before.kind == "number" and counts_alike(sheet)):
            return None
        elif part.value == "counters" and before.value <= 3 * len(SUITS) * sheet.copies:
            points += before.value * (sheet.card_points[0] - 1)  # but "150 in counters" is points already
    return points


def _last_trick_to_add(parts: Sequence[Phrase], sheet: Sheet) -> Phrase | None:
    """The mention of the last trick, unless its worth is among the figures: "140 and 10 for last"."""
    for before, part in pairwise([Phrase("", None), *parts]):
        has_its_worth = before.value == sheet.last_trick and len(parts) > 2
        if part.value == "last" and not has_its_worth:
            return part
    return None


def _pile(parts: Sequence[Phrase]) -> Iterator[Option[Pile]]:
    ranks = {name: rank for rank, name in AROUNDS.items()}
    counted = [part for part in parts if part.value != "last"]
    counts = {
        ranks[cards.value.name]: count.value
        for count, cards in pairwise(counted)
        if count.kind == "number" and cards.kind == "meld" and cards.value.name in ranks
    }
    if 2 * len(counts) == len(counted):
        yield (), Pile(tuple(counts.items()), last=len(counted) < len(parts))
