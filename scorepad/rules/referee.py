"""The play of one trick: who takes it, and what may be played to it."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from scorepad.messages import ScorepadError
from scorepad.rules.cards import Card, Suit, in_order
from scorepad.rules.meld import check_deck, check_hand_size
from scorepad.rules.sheet import Sheet
from scorepad.rules.tricks import rank_points


class Duty(Enum):
    """What the rules ask of the next player."""

    HEAD = auto()
    FOLLOW = auto()  # cannot beat the winning card
    FOLLOW_TRUMPED = auto()
    TRUMP = auto()
    OVERTRUMP = auto()
    UNDERTRUMP = auto()
    FREE = auto()
    FOLLOW_FREELY = auto()  # at a table with no duty to beat
    TRUMP_FREELY = auto()


class Verdict(NamedTuple):
    played: tuple[Card, ...]
    trump: Suit
    winner: int  # an index into `played`
    points: int
    duty: Duty | None = None  # for the next player, if their cards are known
    legal: tuple[Card, ...] = ()


def judge(played: tuple[Card, ...], holding: tuple[Card, ...], trump: Suit, sheet: Sheet) -> Verdict:
    """Rule on a trick, whole or so far, and on what the next player may do with `holding`."""
    check_deck(Counter(played + holding), sheet)
    check_hand_size(holding, sheet)
    if len(played) > sheet.players:
        raise ScorepadError(
            f"that is {len(played)} cards, but a trick on the {sheet.name} sheet has {sheet.players}.\n"
            "Put the next player's hand after the word `holding`."
        )
    if holding and len(played) == sheet.players:
        raise ScorepadError(f"all {sheet.players} have played. Leave off the card in question, and hold it.")
    led = played[0].suit
    # max keeps the first of equals, as the rule for identical cards does.
    best = max(played, key=lambda card: (card.suit == trump, card.suit == led, card.height))
    points = sum(rank_points(card.rank, sheet) for card in played)
    verdict = Verdict(played, trump, played.index(best), points)
    if not holding:
        return verdict
    must_beat = sheet.must_beat == "always" or (sheet.must_beat == "trump" and led == trump)
    duty, legal = _duty(in_order(set(holding)), led, best, trump, must_beat)
    return verdict._replace(duty=duty, legal=tuple(legal))


def _duty(hand: list[Card], led: Suit, best: Card, trump: Suit, must_beat: bool) -> tuple[Duty, list[Card]]:
    following = [card for card in hand if card.suit == led]
    trumps = [card for card in hand if card.suit == trump]
    beating = [card for card in hand if card.suit == best.suit and card.height > best.height]
    if (following or trumps) and not must_beat:
        return (Duty.FOLLOW_FREELY, following) if following else (Duty.TRUMP_FREELY, trumps)
    if following and best.suit != led:
        return Duty.FOLLOW_TRUMPED, following
    if following:
        return (Duty.HEAD, beating) if beating else (Duty.FOLLOW, following)
    if trumps and best.suit != trump:
        return Duty.TRUMP, trumps
    if trumps:
        return (Duty.OVERTRUMP, beating) if beating else (Duty.UNDERTRUMP, trumps)
    return Duty.FREE, hand
