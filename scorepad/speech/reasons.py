"""Everything that can count against a reading, and how readings are ranked and graded by that."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import islice, product
from typing import TypeVar

from scorepad.doubts import Grade

DOUBT = True  # a reading with one of these is at best a guess
PREFERENCE = False  # this only puts readings in order
_RIVALRY = 3  # two readings whose weights differ by less than this may each be what was meant
_MOST_COMBINATIONS = 12
MOST_GUESSES = 2


class Reason(Enum):
    """Each has an example in tests/speech/test_reasons.py, which is read wrongly without it."""

    # Words
    SECOND_SENSE = PREFERENCE, 1, "a word is taken in a sense that is a little less usual"
    RARE_SENSE = PREFERENCE, 4, "a word is taken in a sense that is much less usual"
    DOUBTFUL_SENSE = DOUBT, 0, "a word is taken in a sense that it seldom has"
    SPELLING = DOUBT, 0, "a word is respelt"
    LIKE_A_NAME = DOUBT, 3, "a word is only something like a player's name"
    PASSED_OVER = DOUBT, 4, "a word is unknown, or has no place in the line, so nothing is read from it"
    SPLIT_PHRASE = PREFERENCE, 4, "a known phrase is taken as separate words"
    SPLIT_SAYING = DOUBT, 0, "a phrase that seldom means anything else is taken as separate words"
    NAME_AS_WORD = DOUBT, 0, "what may be a player's name is taken as a word"
    WORD_AS_NAME = DOUBT, 2, "an everyday word is taken as the start of a name"
    DICTATED = PREFERENCE, 2, 'a word is taken as the number that it sounds like, as in "won fifty"'
    ODD_FIGURE = DOUBT, 0, "a figure has a sign, a point or a space in it"

    # The line, apart from the deal
    HEDGE = DOUBT, 0, "a word says that the speaker is not sure, or is speaking of something else"
    UNCLEAR_PHRASE = DOUBT, 0, "a phrase could be taken another way"
    SECOND_THOUGHT = DOUBT, 0, "the line takes back an amount of its own"
    BREAKS_OFF = DOUBT, 0, "the line ends as if more were to come"
    TWO_SUITS = DOUBT, 0, "trump is named twice"
    FIGURE_AFTER_ENDING = DOUBT, 0, "a figure follows straight on an ending, which may be only a verb"

    # The contract and the ending
    AUCTION = DOUBT, 0, "the highest of several bids is taken"
    EARLIER_FACT = PREFERENCE, 4, "a correction is taken to be about something entered earlier"
    NOT_THE_BID = DOUBT, 1, "a name, a figure and a suit are taken as something other than a bid"
    STUCK_UNSAID = DOUBT, 0, "the dealer is taken to be stuck, though the line does not quite say so"
    NOT_THE_BIDDERS = DOUBT, 0, "an ending that only the bidders can choose is said of others"

    # Amounts
    WRONG_SCALE = DOUBT, 0, "a figure is mended to fit the sheet"
    HOW_MANY = DOUBT, 0, "it is not plain how many of a meld there are, or in whose hands"
    MAY_BE_NO_SUM = DOUBT, 0, "amounts are added, though the line does not plainly add them"
    IDLE_CARDS = DOUBT, 0, "part of a hand is given, with cards in it that meld nothing"
    TRICKS_OR_POINTS = DOUBT, 0, "a figure may count tricks or counters, and not points"
    ONLY_THE_LAST = DOUBT, 0, "a side is taken to have won the last trick and nothing else"

    # Whose an amount is, and what it answers
    SECOND_CHOICE = PREFERENCE, 1, "the same words may as well mean another side or another amount"
    SOMEBODY = DOUBT, 0, "an amount belongs to somebody who is not named"
    WHOLE_SIDE = DOUBT, 1, "a player's amount is taken as the whole side's"
    THEY = DOUBT, 0, '"they" are taken as a side that was not asked'
    HALF_A_SIDE = DOUBT, 2, "one partner's meld is given out of turn, without the other's"
    BY_ORDER = DOUBT, 1, "an amount is placed only by where it stands in the line"
    NOT_ASKED = DOUBT, 0, "the line does not answer the question"
    PART_OF_A_BID = PREFERENCE, 2, "the bidder or the bid is still to be asked for"
    CORRECTION = DOUBT, 0, "something already entered is changed"
    UNUSED_CORRECTION = DOUBT, 3, "the line says that it corrects something, and nothing is changed"
    UNUSED_DENIAL = PREFERENCE, 4, "the figure that the line denies is not the one that is changed"
    UNUSED_TOPIC = DOUBT, 0, "the line speaks of the bid, the meld or the tricks, and gives nothing for it"
    WRONG_OUTCOME = DOUBT, 0, 'the figures do not bear out a "made it" or a "went set"'
    UNLIKELY_VALUE = DOUBT, 1, "notation would doubt the same answer"

    def __init__(self, is_a_doubt: bool, weight: int, _meaning: str) -> None:
        self.is_a_doubt = is_a_doubt
        self.weight = weight


Reasons = tuple[Reason, ...]
T = TypeVar("T")
Option = tuple[Reasons, T]  # one thing that some words may mean, and what counts against it


def doubts_in(reasons: Reasons) -> int:
    return sum(reason.is_a_doubt for reason in reasons)


def rank(reasons: Reasons) -> tuple[int, int]:
    """Fewer doubts come first, and then less weight."""
    return doubts_in(reasons), sum(reason.weight for reason in reasons)


def grade(ranked: Sequence[Reasons]) -> Grade:
    """The grade of the first of these readings, given the others."""
    first, *others = ranked
    doubts = {reason for reason in first if reason.is_a_doubt}
    if any(are_rivals(first, other) for other in others):
        return Grade.LOOSE
    if not doubts:
        return Grade.SURE
    if doubts == {Reason.SPELLING}:
        return Grade.CLOSE
    return Grade.LOOSE


def least_sure(one: Grade, other: Grade) -> Grade:
    return max(one, other, key=list(Grade).index)


def are_rivals(first: Reasons, other: Reasons) -> bool:
    """Whether the other reading is about as likely as the first."""
    its_doubts, its_weight = rank(other)
    doubts, weight = rank(first)
    return its_doubts == doubts and its_weight - weight < _RIVALRY


def combinations(choices: Iterable[Iterable[Option[T]]]) -> Iterator[Option[list[T]]]:
    """The first few ways of taking one option from each choice, each with all that counts against it."""
    for chosen in islice(product(*choices), _MOST_COMBINATIONS):
        reasons = tuple(reason for its_reasons, _ in chosen for reason in its_reasons)
        yield reasons, [meaning for _, meaning in chosen]
