"""A counted hand, meld by meld."""

from collections.abc import Iterator, Sequence

from click import unstyle

from scorepad.messages import counted
from scorepad.report.layout import bold, dim, page_width, wrapped
from scorepad.report.words import fanned, laid_out, meld_name
from scorepad.rules.cards import Card
from scorepad.rules.chart import Meld
from scorepad.rules.deal import Deal, Hands
from scorepad.rules.declared import FIGURE, Declared, itemise
from scorepad.rules.meld import ROUNDHOUSE, MeldCount, points_in
from scorepad.rules.sheet import Sheet
from scorepad.rules.two_hand import Spread


def calculator_lines(
    cards: Sequence[Card], counts: Sequence[MeldCount], sheet: Sheet, sheet_words: str
) -> Iterator[str]:
    """The first count meld by meld, and a line for each other trump."""
    best, *others = counts
    yield from (hand_line(cards, sheet), "")
    yield bold(f"{best.trump.capitalize()} trump{' (the best)' if others else ''}, {sheet_words}")
    yield from _table(_rows(best.melds))
    if others:
        yield ""
        yield from _other_trumps(others, best)
    if sheet.stock:
        yield ""
        yield from wrapped("That is what the cards would meld at once, which two-hand does not allow.")


def _other_trumps(others: Sequence[MeldCount], best: MeldCount) -> Iterator[str]:
    """A line for each, with what it melds that the best does not, if there is room."""
    longest = max(len(count.trump) for count in others)
    digits = max(len(str(count.total)) for count in others)
    for count in others:
        line = f"With {count.trump + ' trump':<{longest + 6}}  {count.total:>{digits}}"
        gained = [meld_name(meld.name, meld.times) for meld in count.melds if meld not in best.melds]
        names = ", ".join(dict.fromkeys(gained))
        yield f"{line}  {dim(names)}" if names and len(f"{line}  {names}") <= page_width() else line


def named_lines(melds: Sequence[Meld], sheet_words: str) -> list[str]:
    return [bold(sheet_words.capitalize()), *_table([(name, "", points) for name, _, points in _rows(melds)])]


def hand_line(cards: Sequence[Card], sheet: Sheet) -> str:
    """A line that shows how many cards were read, and which."""
    extra = len(cards) - sheet.hand_size
    source = "pass" if sheet.cards_passed else "widow"
    taken_up = f": a hand and {extra} from the {source}" if extra > 0 else ""
    return f"{counted(len(cards), 'card')}{taken_up}{',' if taken_up else ':'} {fanned(cards)}"


def declared_lines(who: str, hand: Declared, deal: Deal, sheet: Sheet) -> Iterator[str]:
    """How one hand's declared meld was read. A lone figure needs no explaining."""
    melds = itemise(hand, deal.trump, sheet)
    if hand.cards:
        yield f"{who}: {fanned(hand.cards)}"
        if deal.trump_is_known:
            yield from _table([("  " + name, cards, points) for name, cards, points in _rows(melds)])
    elif len(melds) > 1 or melds[0].name != FIGURE:
        yield f"{who}: {meld_sum(melds)}"


def spread_lines(who: str, entries: Hands, seen: int, deal: Deal, sheet: Sheet) -> Iterator[str]:
    """A two-hand player's declarations after the first `seen`, a line each."""
    if deal.trump or not any(entry.cards for entry in entries):
        for melds in Spread(entries, deal.trump, sheet).paid[seen:]:
            first = melds[0]
            less = first.name in sheet.chart and first.points < sheet.chart[first.name].worth(first.times)
            yield f"{who}: {meld_sum(melds)}{' more' if less else ''}"


def meld_sum(melds: Sequence[Meld]) -> str:
    return " + ".join(map(valued, melds)) + (f" = {points_in(melds)}" if len(melds) > 1 else "")


def valued(meld: Meld) -> str:
    return str(meld.points) if meld.name == FIGURE else f"{meld_name(meld.name, meld.times)} {meld.points}"


def _table(rows: Sequence[tuple[str, str, str]]) -> Iterator[str]:
    """Each meld's name, cards and points, in columns. The cards are left out of a narrow page."""
    columns = zip(*rows, strict=True)
    name_room, card_room, digits = (max(len(unstyle(cell)) for cell in column) for column in columns)
    shows_cards = card_room > 0 and name_room + card_room + digits + 4 <= page_width()
    for name, cards, points in rows:
        cells = [name + _filling(name, name_room), _filling(points, digits) + points]
        if shows_cards:
            cells.insert(1, cards + _filling(cards, card_room))
        yield "  ".join(cells)


def _filling(cell: str, room: int) -> str:
    return " " * (room - len(unstyle(cell)))


def _rows(melds: Sequence[Meld]) -> list[tuple[str, str, str]]:
    rows = [
        (meld_name(meld.name, meld.times).capitalize(), _cards_used(meld), str(meld.points)) for meld in melds
    ]
    return [*rows, (bold("Total"), "" if melds else "no meld", bold(str(points_in(melds))))]


def _cards_used(meld: Meld) -> str:
    if meld.name == ROUNDHOUSE:
        return ""
    if len(meld.cards) <= 10:
        return laid_out(meld.cards)
    return f"{laid_out(dict.fromkeys(meld.cards))}, {meld.times} of each"
