"""Counting the meld in one hand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from scorepad.messages import ScorepadError, WrongSheet, quoted
from scorepad.rules.cards import SUITS, Card, Rank, Suit
from scorepad.rules.chart import Meld
from scorepad.rules.sheet import Sheet

ROUNDHOUSE = "roundhouse"
COUPLES = tuple(Card(rank, suit) for suit in SUITS for rank in (Rank.KING, Rank.QUEEN))


@dataclass(frozen=True)
class MeldCount:
    """Everything one hand melds with `trump` named."""

    trump: Suit
    melds: tuple[Meld, ...]
    total: int


def count_meld(cards: Iterable[Card], trump: Suit, sheet: Sheet) -> MeldCount:
    """Count one player's cards, meld by meld. Cards the deck could not supply are refused."""
    if not trump or trump not in sheet.patterns:
        raise ScorepadError(f"trump must be a Suit, not {quoted(trump)}.")
    melds = melds_in(cards, trump, sheet)
    return MeldCount(trump, melds, sum([meld.points for meld in melds]))


def melds_in(cards: Iterable[Card], trump: Suit | None, sheet: Sheet) -> tuple[Meld, ...]:
    """The melds that these cards score. With no trump there is no run or dix, and marriages are plain."""
    held = Counter(cards)
    check_deck(held, sheet)
    faces, copies = set(held), held.__getitem__
    melds = [
        way.melds[min(map(copies, way.cards)) - 1] for way in sheet.patterns[trump] if way.faces <= faces
    ]
    if trump and melds and melds[0].name == "run":
        others = [meld for meld in melds if meld.name not in ("run", "royal_marriage")]
        melds = [melds[0], *_beside_a_run(melds[0].times, held, trump, sheet), *others]
    if sheet.roundhouse and trump:
        times = min(map(copies, COUPLES))
        melds.append(Meld(ROUNDHOUSE, times, COUPLES * times, sheet.roundhouse_extra(times)))
    for way in sheet.house_patterns:
        melds += way.melds[: way.times_in(held)][-1:]
    return tuple([meld for meld in melds if meld.points])


def count_every_trump(cards: Iterable[Card], sheet: Sheet) -> list[MeldCount]:
    """The hand's meld under each trump, best first."""
    hand = tuple(cards)
    return sorted((count_meld(hand, trump, sheet) for trump in SUITS), key=lambda count: -count.total)


def holds_marriage(cards: tuple[Card, ...], suit: Suit) -> bool:
    return Card(Rank.KING, suit) in cards and Card(Rank.QUEEN, suit) in cards


def _beside_a_run(runs: int, held: Counter[Card], trump: Suit, sheet: Sheet) -> list[Meld]:
    """The best score for the trump kings and queens left over from runs: as marriages, or as extras."""
    royal, couple = sheet.chart["royal_marriage"], (Card(Rank.KING, trump), Card(Rank.QUEEN, trump))

    def spares(pairs: int) -> list[Meld]:
        single = tuple(card for card in couple for _ in range(held[card] - runs - pairs))
        return [
            royal.meld(pairs + runs if pairs and sheet.run_in_double_marriage else pairs, couple),
            Meld("run_extra", len(single), single, sheet.run_extra * len(single)),
        ]

    best = max(spares(min(held[card] for card in couple) - runs), spares(0), key=points_in)
    return [royal.meld(runs, couple), *best] if sheet.run_adds_marriage else best


def points_in(melds: Iterable[Meld]) -> int:
    return sum([meld.points for meld in melds])


def check_deck(held: Counter[Card], sheet: Sheet) -> None:
    """Refuse cards that one deck could not supply."""
    if sheet.faces.issuperset(held) and (not held or max(held.values()) <= sheet.copies):
        return
    for card, count in held.items():
        if card not in sheet.faces:
            raise WrongSheet(
                f"there is no {card} in the {sheet.deck_size}-card deck {sheet.under('deck')}, "
                f"whose ranks are {' '.join(sheet.ranks)}.\nCheck the card, or the sheet.",
                fits=partial(_has_the_cards, held),
            )
        if count > sheet.copies:
            raise WrongSheet(
                f"{card} is there {count} times, but the deck {sheet.under('deck')} has {sheet.copies}.\n"
                "Type each card once, even if it serves in several melds.",
                fits=partial(_has_the_cards, held),
            )


def check_hand_size(cards: tuple[Card, ...], sheet: Sheet, extra: int = 0) -> None:
    if len(cards) > sheet.hand_size + extra:
        taken_up = f" ({sheet.hand_size + extra} with the pass or widow)" if extra else ""
        raise WrongSheet(
            f"that is {len(cards)} cards, but a hand {sheet.under('deck', 'players', 'widow')} holds "
            f"{sheet.hand_size}"
            f"{taken_up}.\nType one player's cards, each card once.",
            fits=lambda other: len(cards) <= other.hand_size and _has_the_cards(Counter(cards), other),
        )


def _has_the_cards(held: Counter[Card], sheet: Sheet) -> bool:
    return sheet.faces.issuperset(held) and max(held.values()) <= sheet.copies
