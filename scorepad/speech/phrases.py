"""Joining neighbouring words into phrases: "Ann and Cal", "king and queen of spades", "double aces".

Each rule looks at the start of the words that are left. It gives them back rewritten, or None if it does not
apply there.
"""

from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import NamedTuple

from scorepad.rules.cards import RUN_RANKS, Rank, Suit
from scorepad.speech.lexicon import Sense

Senses = list[Sense]
UNCLEAR = Sense("unclear")  # it is added to a line where a phrase could be taken another way
AROUNDS = {Rank.ACE: "aces", Rank.TEN: "tens", Rank.KING: "kings", Rank.QUEEN: "queens", Rank.JACK: "jacks"}
_HAVE_A_SUIT = ("run", "marriage", "royal_marriage", "dix")


class Called(NamedTuple):
    """A meld as it was called."""

    name: str
    times: int = 1
    plural: bool = False
    suits: tuple[Suit | None, ...] = ()  # None is trump
    number: int | None = None  # said before it: how many, or its worth


def phrases_in(senses: Sequence[Sense]) -> Senses:
    """New kinds come out, too: `named` (a suit named as trump) and marks such as `denied`."""
    phrases = list(senses)
    with_suits = _suit_first if _suits_lead(phrases) else _suit_last
    for rule in _small_phrase, _ranks, with_suits:
        phrases = _rewritten(phrases, rule)
    kinds = {phrase.kind for phrase in phrases}
    if {"cards", "ranks"} <= kinds and "around" not in kinds:  # beside cards, a rank is never given a suit
        return phrases
    return _rewritten(_rewritten(phrases, _meld_name), _whole_meld)


def _suits_lead(senses: Senses) -> bool:
    """Whether each suit comes before its ranks, as in "spades K Q hearts A"."""
    places = [place for place, sense in enumerate(senses) if sense.kind == "ranks"]
    if not places or places[0] == 0:
        return False
    return senses[places[0] - 1].kind == "suit" and not _has_a_suit(senses[places[-1] + 1 :])


def _rewritten(senses: Senses, rule: Callable[[Senses], Senses | None]) -> Senses:
    done = []
    while senses:
        rewritten = rule(senses)
        if rewritten is None:
            done.append(senses[0])
            senses = senses[1:]
        else:
            senses = rewritten
    return done


def _has_a_suit(following: Senses) -> bool:
    """Whether a suit comes next. One that is marked as void, as in "C:-", has no ranks."""
    is_void = following[1:] in ([Sense("joiner", "comma")], [Sense("tally", "nothing")])
    return bool(following) and following[0].kind in ("suit", "trump") and not is_void


def _starts_a_meld(following: Senses) -> bool:
    return bool(following) and following[0].kind in ("meld", "melds", "ranks")


def _small_phrase(senses: Senses) -> Senses | None:
    for rule in _people, _not_an_amount, _trump, _arithmetic, _running_total, _tricks_and_denials:
        if (rewritten := rule(senses)) is not None:
            return rewritten
    return None


def _people(senses: Senses) -> Senses | None:
    match senses:
        case [("who", [int(seat)]), ("who", ["partner"]), *rest]:
            return [Sense("who", (seat, "partner of")), *rest]
        case [("who", ["dealer"]), ("who", [int(seat)])] | [("who", [int(seat)]), ("who", ["dealer"])]:
            return [Sense("who", (seat,)), Sense("event", "deals")]
        case [("who", _), ("joiner", "and" | "plus" | "slash"), ("who", _), *rest]:
            return [senses[0], senses[2], *rest]
        case [("who", one), ("who", other), *rest]:
            return [Sense("who", tuple(dict.fromkeys(one + other))), *rest]
        case [("by", _), ("who", _), *_]:
            return senses[1:]
    return None


def _not_an_amount(senses: Senses) -> Senses | None:
    """Figures and melds that are not there to be entered: "down 40", "needed 100", "deal 2", "no run"."""
    match senses:
        case (
            [("hedge", "relative"), ("number" | "meld" | "melds" | "plural" | "multiple", _), *rest]
            | [("hedge", "relative"), ("tally", "last" | "all"), *rest]
            | [("by", _), ("number", _), *rest]
            | [("number", _), ("hedge", "relative" | "lacking"), *rest]
            | [("number", _), ("hedge", "either"), ("number", _), *rest]
        ):
            return [Sense("difference"), *rest]
        case [("subject", "needs"), ("number", _), *rest]:
            return [senses[0], Sense("needed"), *rest]
        case [("event", "deals"), ("number", number), *rest] if number < 20:
            return [Sense("elsewhere", "earlier"), *rest]
        case [("correction", "no"), ("meld" | "melds" | "plural", _), *_]:
            return _denied(senses[1:])
    return None


def _trump(senses: Senses) -> Senses | None:
    match senses:
        case (
            [("suit", suit), ("trump", _), *rest]
            | [("suit", suit), ("joiner", "equals"), ("trump", _), *rest]
            | [("trump", _), ("suit", suit), *rest]
            | [("trump", _), ("joiner", "equals"), ("suit", suit), *rest]
        ):
            return [Sense("named", suit), *rest]
        case [("number", 9 | 10 as rank), ("suit", _), *_]:  # it is a card, even one that the deck lacks
            return [Sense("ranks", (Rank(str(rank)),)), *senses[1:]]
        case [("number", bid), ("suit", suit), *rest] if bid > 20 and rest[:1] != [Sense("trump", "trump")]:
            return [senses[0], Sense("named", suit), *rest]
    return None


def _arithmetic(senses: Senses) -> Senses | None:
    match senses:
        case [("number", count), ("arithmetic", "times"), ("number", figure), *rest]:
            return [Sense("number", count * figure), *rest]
        case [("number", _), ("arithmetic", "times"), *rest]:
            return [senses[0], *rest]
        case [("meld" | "melds", _), ("arithmetic", "times"), ("number", _), *rest]:
            return [senses[2], senses[0], *rest]
        case [("number", figure), ("arithmetic", "minus"), ("number", less), *rest] if less <= figure:
            return [Sense("number", figure - less), *rest, UNCLEAR]
        case [("arithmetic", "each"), *rest]:
            return [Sense("each"), *rest]
    return None


def _running_total(senses: Senses) -> Senses | None:
    """In "100 plus 40 is 140, plus 20", the 140 stands for all that came before it."""
    match senses:
        case [("number", one), ("joiner", "plus" | "and"), ("number", other), ("joiner", "equals"), *rest]:
            match [sense for sense in rest if sense != ("joiner", "comma")]:
                case [("number", total), ("joiner", "plus" | "and"), *more] if total == one + other:
                    return [Sense("number", total), Sense("joiner", "plus"), *more]
    return None


def _tricks_and_denials(senses: Senses) -> Senses | None:
    """The word "tricks" gives the topic, and after a figure it may be counting them."""
    tricks = Sense("topic", "tricks")
    match senses:
        case [("number", _), ("unit", _), *rest]:
            return [senses[0], tricks, *rest, Sense("trick count")]
        case [("unit", _), *rest]:
            return [tricks, *rest]
        case [("deny", _), ("unit", _), *rest]:
            return [senses[0], tricks, *rest]
        case [("deny", _), *rest] if rest:
            return _denied(rest)
    return None


def _denied(senses: Senses) -> Senses | None:
    """What is left of the words that follow a "not" or a "no"."""
    match senses:
        case [("topic", "meld"), *rest]:
            return [senses[0], Sense("tally", "nothing"), *rest]
        case [("tally", "any"), *rest]:
            return [Sense("tally", "nothing"), *rest, UNCLEAR]
        case [("topic", "tricks"), ("tally", "any") | ("unit", _), *rest] | [("topic", "tricks"), *rest]:
            return [senses[0], Sense("tally", "nothing"), *rest, UNCLEAR]
        case [("outcome", "made"), *rest]:
            return [Sense("outcome", "set"), *rest, UNCLEAR]
        case [("number", figure), *rest] | [("topic", "bid"), ("number", figure), *rest]:
            return [Sense("denied", figure), *rest]
        case [("who" | "suit" | "meld" | "melds" | "ranks" | "plural", _), *rest]:
            return [Sense("denied", None), *rest]
    return None


def _ranks(senses: Senses) -> Senses | None:
    match senses:
        case [("number", count), ("plural", rank), ("suit" | "trump", _), *rest] if (
            count <= 6 and not _starts_a_meld(rest)
        ):
            return [Sense("ranks", (Rank(rank),) * count), *senses[2:]]
        case [("cards", [_]), ("number", count), ("cards", [one]), *rest] if 0 < count <= 6:
            return [senses[0], Sense("cards", (one,) * count), *rest, UNCLEAR]  # it may count either card
        case [("number" | "multiple", count), ("ranks" | "cards" as kind, [one]), *rest] if 0 < count <= 6:
            return [Sense(kind, (one,) * count), *rest]
        case [("plural", rank), ("suit" | "trump", _), *rest] if not _starts_a_meld(rest):
            return [Sense("ranks", (Rank(rank),) * 2), *senses[1:], UNCLEAR]
    return None


def _more_ranks(senses: Senses) -> Senses | None:
    match senses:
        case (
            [("ranks", some), ("ranks", more), *rest]
            | [("ranks", some), ("joiner", "and" | "comma" | "slash" | "plus"), ("ranks", more), *rest]
            | [("ranks", some), ("joiner", "comma"), ("joiner", "and"), ("ranks", more), *rest]
        ):
            if _may_be_two_suits(some, more):
                rest.append(UNCLEAR)
            return [Sense("ranks", some + more), *rest]
    return None


def _may_be_two_suits(some: Sequence[Rank], more: Sequence[Rank]) -> bool:
    """In "ATKQJ KQ9", each group is a suit of its own. But "ATKQJ ATKQJ" is a double run."""
    is_more_of_a_run = _are_runs(some) and (_are_runs(more) or set(more) == {Rank.NINE})
    return len(some) > 1 and len(more) > 1 and not is_more_of_a_run


def _cards(ranks: Sequence[Rank], suit: str | None) -> Sense:
    return Sense("cards", tuple((rank, Suit(suit) if suit else None) for rank in ranks))


def _suit_last(senses: Senses) -> Senses | None:
    match senses:
        case [("ranks", ranks), ("suit", suit), *rest]:
            return [_cards(ranks, suit), *rest]
        case [("ranks", ranks), ("trump", _), *rest] | [("trump", _), ("ranks", ranks), *rest]:
            return [_cards(ranks, None), *rest]
        case [("ranks", ranks), ("named", suit), *_]:
            return [_cards(ranks, suit), *senses[1:]]
    return _more_ranks(senses)


def _suit_first(senses: Senses) -> Senses | None:
    match senses:
        case [("suit", suit), ("ranks", ranks), *rest]:
            longer = _more_ranks(senses[1:])
            return [senses[0], *longer] if longer else [_cards(ranks, suit), *rest]
        case [("suit", _), ("joiner", "comma") | ("tally", "nothing"), *rest]:  # a void
            return rest
    return None


def _meld_name(senses: Senses) -> Senses | None:
    """Every way of naming a meld becomes a `Called`. Ranks with no suit are the one meld that they fit."""
    match senses:
        case [("royal", _), ("meld" | "melds" as kind, "marriage"), *rest]:
            return [Sense(kind, "royal_marriage"), *rest]
        case [("meld", "marriage"), ("joiner", "comma"), ("royal", _), *rest]:
            return [Sense("meld", "royal_marriage"), *rest, UNCLEAR]
        case [("royal", _), *rest]:
            if _starts_a_meld(rest) or (rest and rest[0].kind == "plural"):  # it may be only an adjective
                rest.append(UNCLEAR)
            return [Sense("meld", "royal_marriage"), *rest]
        case [("meld" | "melds" as kind, str(name)), *rest]:
            return [Sense("meld", Called(name, plural=kind == "melds")), *rest]
        case [("plural", Rank.NINE), *rest]:
            return [Sense("meld", Called("dix", plural=True)), *rest]
        case [("plural", rank), *rest] | [("ranks", [rank]), ("around", _), *rest] if rank in AROUNDS:
            return [Sense("meld", Called(AROUNDS[rank])), *rest]
        case [("ranks", ranks), *rest] if set(ranks) == {Rank.NINE}:
            return [*[Sense("meld", Called("dix"))] * len(ranks), *rest]
        case [("ranks", ranks), *rest] if _are_runs(ranks):
            return [_cards(ranks, None), *rest]
        case [("ranks", ranks), *rest] if sorted(ranks) == [Rank.KING, Rank.QUEEN]:
            return [Sense("meld", Called("marriage")), *rest, UNCLEAR]
    return None


def _are_runs(ranks: Sequence[Rank]) -> bool:
    """Only trump makes a run, so these ranks need no suit. Beside any but a nine, they would."""
    counts = {ranks.count(rank) for rank in RUN_RANKS}
    return len(counts) == 1 and 0 not in counts


def _whole_meld(senses: Senses) -> Senses | None:
    match senses:
        case [("multiple", _), ("around", _), ("meld", _), *rest]:  # "a double set of jacks"
            return [senses[0], senses[2], senses[1], *rest]
        case [("multiple", times), ("meld", called), *rest]:
            return [Sense("meld", called._replace(times=times, plural=False)), *rest]
        case [("multiple", _), ("suit" | "trump", _), ("meld", _), *rest]:
            return [senses[0], senses[2], senses[1], *rest]
        case [("meld", called), ("multiple", times), *rest] if not _starts_a_meld(rest):
            return [Sense("meld", called._replace(times=times)), *rest]
        case [("meld", called), ("around", _), *rest] | [("around", _), ("meld", called), *rest] if (
            called.name in AROUNDS.values()
        ):
            return [Sense("meld", called), *rest]
        case [("suit" | "trump", _) as suit, ("meld", called), *rest] | [
            ("meld", called),
            ("suit" | "trump", _) as suit,
            *rest,
        ] if called.name in _HAVE_A_SUIT and not called.suits:
            return [_in_suit(called, suit), *rest]
        case [("meld", called), *rest] if called.name == "marriage" and (called.plural or called.suits):
            return _another_marriage(called, rest)
    return None


def _another_marriage(called: Called, following: Senses) -> Senses | None:
    """The next suit in "two marriages, spades and clubs", or "a marriage in spades and one in clubs"."""
    match list(dropwhile(lambda sense: sense.kind == "joiner" or sense == ("number", 1), following)):
        case [("suit" | "trump", _) as suit, *rest] if not _starts_a_meld(rest):
            return [_in_suit(called, suit), *rest]
    return None


def _in_suit(called: Called, suit: Sense) -> Sense:
    named = Suit(suit.value) if suit.kind == "suit" else None
    return Sense("meld", called._replace(suits=(*called.suits, named)))
