"""A counted hand, meld by meld."""

from collections.abc import Iterator, Sequence

from scorepad.report.layout import bold, grid
from scorepad.report.words import counted, fanned, laid_out, meld_name, sheet_name
from scorepad.rules.cards import Card, Suit
from scorepad.rules.chart import Meld
from scorepad.rules.declared import FIGURE, Declared, itemise
from scorepad.rules.meld import MeldCount
from scorepad.rules.sheet import Sheet


def calculator_lines(cards: Sequence[Card], counts: Sequence[MeldCount], sheet: Sheet) -> Iterator[str]:
    yield hand_line(cards, sheet)
    blocks = [_rows(count.melds) for count in counts]
    lines = iter(
        grid([row for block in blocks for row in block], "<<>")
    )  # one grid, so that the totals line up
    for count, block in zip(counts, blocks, strict=True):
        yield ""
        yield bold(f"{count.trump.capitalize()} trump, {sheet_name(sheet)}")
        yield from (next(lines) for _ in block)


def hand_line(cards: Sequence[Card], sheet: Sheet) -> str:
    """The hand as it was understood."""
    extra = len(cards) - sheet.hand_size
    taken_up = (
        f": a hand and {extra} from the {'pass' if sheet.cards_passed else 'widow'}" if extra > 0 else ""
    )
    return f"{counted(len(cards), 'card')}{taken_up}{',' if taken_up else ':'} {fanned(cards)}"


def declared_lines(who: str, hand: Declared, trump: Suit | None, sheet: Sheet) -> Iterator[str]:
    """How one hand's declared meld was read. A lone figure needs no explaining."""
    melds = itemise(hand, trump, sheet)
    if hand.cards:
        yield f"{who}: {fanned(hand.cards)}"
        if trump:
            yield from ("  " + line for line in grid(_rows(melds), "<<>"))
    elif len(melds) > 1:
        yield f"{who}: {' + '.join(map(valued, melds))} = {sum(meld.points for meld in melds)}"
    elif melds[0].name != FIGURE:
        yield f"{who}: {valued(melds[0])}"


def valued(meld: Meld) -> str:
    return str(meld.points) if meld.name == FIGURE else f"{meld_name(meld.name, meld.times)} {meld.points}"


def _rows(melds: Sequence[Meld]) -> list[tuple[str, str, str]]:
    rows = [
        (meld_name(meld.name, meld.times).capitalize(), _cards_used(meld), str(meld.points)) for meld in melds
    ]
    return [*rows, (bold("Total"), "" if melds else "no meld", bold(str(sum(meld.points for meld in melds))))]


def _cards_used(meld: Meld) -> str:
    if len(meld.cards) <= 10:
        return laid_out(meld.cards)
    return f"{laid_out(dict.fromkeys(meld.cards))}, {meld.times} of each"
