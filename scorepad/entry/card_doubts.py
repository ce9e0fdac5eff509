"""Cards that are legal as typed, but often not what was meant."""

from collections.abc import Iterator
from itertools import groupby

from scorepad.rules.cards import Card, Suit
from scorepad.rules.meld import count_meld
from scorepad.rules.sheet import Sheet


def repeated_cards(cards: tuple[Card, ...], trump: Suit, sheet: Sheet) -> Iterator[str]:
    """People list a card once for each meld it is in, which looks like holding two."""
    if len(cards) >= sheet.hand_size:
        return
    runs = [(card, len(list(run))) for card, run in groupby(cards)]
    first_runs = dict(reversed(runs))
    once = [card for card, count in first_runs.items() for _ in range(count)]
    total, without = count_meld(cards, trump, sheet).total, count_meld(once, trump, sheet).total
    if total > without:
        twice = " ".join(str(card) for card in dict.fromkeys(cards) if cards.count(card) > first_runs[card])
        yield (
            f"{twice} typed twice, apart, raised the meld from {without} to {total}. "
            "Type a card twice only if you hold two."
        )
