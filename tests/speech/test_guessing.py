"""When there is no guess, and the lines that are easily taken for what they are not."""

import random

import pytest

from scorepad.doubts import Grade
from scorepad.messages import Remark, ScorepadError
from scorepad.speech.readings import hear
from tests.driving import play
from tests.speech.tables import BID, DEFENDERS, DOUBLE, MELD, SCORED, THREE, TRICKS, US, heard, refusal, sit
from tests.tools import speech

TWO_DECKS = (*DOUBLE, "a52h")
MARK = ("Ann Mark Cal Will", "a300h")

# fmt: off
NO_GUESS = [
    # A value would be dropped or invented
    (MELD, "wanted 200 and ended with 90"), (MELD, "a run and aces, wombats"), (MELD, "KH QH 8S"),
    (MELD, "we have KH QH KG"), (MELD, "a run and the king of spades"), (MELD, "A 10 K Q J K Q J"),
    (TWO_DECKS, "can you see it"), (TWO_DECKS, "kind of"), (TRICKS, "we took 390"),
    # A word that is passed over may hide a "not"
    (MELD, "almost a run"), (MELD, "apparently Bob has 60"),
    (MELD, "nobody would throw it in"), (BID, "Bob is fetching coffee"), (TRICKS, "after all that fuss"),
    (DEFENDERS, "I reckon the bid was 320"),
    # What is entered would change
    (MELD, "Bob 320 spades"), (TRICKS, "a run and aces"),
    # Small talk
    (TRICKS, "all right"), (TRICKS, "that's all"), (TRICKS, "all good"), (TRICKS, "we're all good"),
    (TRICKS, "thanks all"), (TRICKS, "everything ok"), (MELD, "ok ladies"), (TWO_DECKS, "oh one"),
    # "Each" that is not each partner
    (MELD, "two marriages, 20 each"), (THREE, "40 each"), (TRICKS, "70 each"),
]
GRADED = [
    (BID, "Bob 310 haerts", "close", "Bob bid 310 in hearts"),
    (("Tyler Bob Cal Dee",), "tyelr 310 clubs", "close", "Tyler bid 310 in clubs"),
    (MELD, "run and a pinocle", "close", "Ann & Cal meld run 150 + pinochle 40 = 190"),
    (MELD, "l8o", "close", "Ann & Cal meld 180"),
    (BID, "Bob 31 haerts", "loose", "Bob bid 310 in hearts"),
    (("Marla Marta Cal Dee",), "Marra 310", "loose", "Marta bid 310"),
    (TRICKS, "90, sorry partner", "loose", "Ann & Cal take 90 in tricks"),
    (MELD, "both of us have aces around", "loose", "Ann melds aces around 100, Cal melds aces around 100"),
    (MELD, "we both have a pinochle", "loose", "Ann melds pinochle 40, Cal melds pinochle 40"),
    (MELD, "Ann and Cal both have 40", "loose", "Ann melds 40, Cal melds 40"),
    (MARK, "Mark has 60", "loose", "Mark & Will meld 60"),
    (MARK, "Will has 60", "loose", "Mark & Will meld 60"),
    (MARK, "Mark down 60", "loose"),
    (("Ann Bob 'Mary Ann' Dee", "b300h", "100"), "Ann has 60", "sure", "Ann melds 60"),
    (("'Mary Ann' Bob Ann Dee", "b300h", "100"), "Ann has 60", "sure", "Ann melds 60"),
    (BID, "ok dealer Bob", "sure", "change dealer from Ann to Bob"),
    (SCORED, "no, the bid was 330", "loose", "in the last deal, change bid from 300 to 330"),
]
UNDERSTOOD = [  # the question, the line, and the bidders' meld afterwards
    (MELD, "run is 150, plus kings 230, plus a dix 240", 240),
    (MELD, "jacks 40, marriage 60, pinochle 100", 100),
    (MELD, "100 plus 40 is 140, plus 20 is 160", 160),
    (MELD, "40 apiece", 80), (US, "we each have a pinochle", 80), (US, "sixty each", 120),
    (("Ann Bob Cal Dee Eve Fay", "a100h"), "20 each", 60),
    (MELD, "roundtable", 240), (MELD, "a double set of jacks", 400), (MELD, "ace's and a dix", 110),
    (TWO_DECKS, "no board", 0),
]
TOLD = [  # the question, the line, and what its refusal says
    (TWO_DECKS, "a pinochle worth 15", "the sheet gives pinochle 4, not 15"),
    (MELD, "run is 150, plus aces 260, plus a dix 270", "the sheet gives"),
    (MELD, "150 + 40 = 200", "adds up to 190, not 200"),
    (MELD, "we have a run in spades", "hearts are trump"),
    (TWO_DECKS, "a run and the nine of hearts", "there is no 9H"),
    (TWO_DECKS, "we have a run and the nine", "no nines"),
    (DEFENDERS, "Ann and Cal have 220", "would change what is already entered"),
]
# fmt: on


@pytest.mark.parametrize(("at", "line"), NO_GUESS, ids=[line for _, line in NO_GUESS])
def test_there_is_no_guess(pad, at, line):
    grade, *readings = heard(pad, at, line)
    assert grade == "reply" or readings == []


@pytest.mark.parametrize("case", GRADED, ids=[case[1] for case in GRADED])
def test_the_grade_and_the_first_reading(pad, case):
    at, line, *expected = case
    assert heard(pad, at, line)[:2] == expected


@pytest.mark.parametrize(("at", "line", "meld"), UNDERSTOOD, ids=[case[1] for case in UNDERSTOOD])
def test_a_way_of_calling_meld(pad, at, line, meld):
    sit(pad, at)
    play(pad, line)
    assert pad.json()["open_deal"]["meld"][0] == meld


@pytest.mark.parametrize(("line", "tricks"), [("went bate with 60", [60, 190]), ("opp took 90", [160, 90])])
def test_a_way_of_calling_tricks(pad, line, tricks):
    sit(pad, TRICKS)
    play(pad, line)
    assert pad.last["tricks"] == tricks


@pytest.mark.parametrize(("at", "line", "words"), TOLD, ids=[case[1] for case in TOLD])
def test_a_refusal_says_what_is_wrong(pad, at, line, words):
    assert words in refusal(pad, at, line)


@pytest.mark.parametrize(
    ("at", "line", "doubt"), [(("Ann Bob Cal Sheila",), "she bid 300 spades", '"she" was taken as Sheila')]
)
def test_notation_doubts_a_name_that_may_be_a_word(pad, at, line, doubt):
    sit(pad, at)
    pad.doubts("play", doubt, stdin=line + "\n")


FILLERS = ["ok", "um", "well", "so", "yeah", "please", "thanks", "now", "just", "right", "then", "oh"]
NOTATION = [
    *["dealer Bob", "Bob deals", "dealer is Cal", "partner Dee", "renege Bob", "claim Ann", "throw in"],
    *["Bob 300 h", "b300h", "300 h Bob", "stuck", "stuck h", "250 260 pass pass pass", "moon made"],
    *["160", "0", "150+40", "run+dix", "aces", "2 marriages", "100 aces", "KQs", "KS QS JS", "ATKQJh KQs"],
    *["H:ATKQJ", "AS AH AD AC", "9h", "c40", "Cal 40", "Cal=40", "Bob=60", "run / 40", "Ann=+20"],
    *[
        "none",
        "empty",
        "all",
        "b70",
        "5A 4T 3K last",
        "12 counters last",
        "150+last",
        "hearts",
        "no marriage",
    ],
]


def outcome(statement, at):
    """What a statement leaves in the game, or the question that it leads to."""
    result = speech.attempt(*at[:4], (at.question, statement))
    if isinstance(result, speech.Question):
        return result.missing
    line = speech.replay(result).line(1)
    return line.deal.dealer, line.deal.contract, line.deal.partner, line.deal.ending, line.tally


@pytest.mark.parametrize("notation", NOTATION)
def test_filler_beside_notation_is_never_surely_something_else(notation):
    rng = random.Random(notation)
    tried = 0
    for at in rng.sample(speech.situations(), len(speech.situations()) // 2):
        try:
            expected = outcome(at.question.read(notation), at)
            line = rng.choice(["{} {}", "{}, {}", "{1} {0}"]).format(rng.choice(FILLERS), notation)
            tried += 1
            said = hear(line, at.question, at.standings)
        except (Remark, ScorepadError):
            continue
        if said.grade is Grade.SURE:
            assert outcome(said.readings[0].meaning, at) == expected, f"{line!r} at {at}"
    assert tried
