"""Each reason earns its place: it has a line that is read rightly with it, and otherwise without it."""

import pytest

from scorepad.speech.reasons import Reason
from tests.speech.tables import BID, DEFENDERS, DOUBLE, MELD, TRICKS, heard

SOPHIE = ("Ann Bob Sophie Dee", "a300h")
DIX = ("Roy Bob Dix Dee", "r300h")
TWO_DECKS = (*DOUBLE, "a52h")
ANN_AND_CAL = (0, 2)

# fmt: off
EXAMPLES = {  # the question, the line, its grade and its first reading
    Reason.SECOND_SENSE: (DEFENDERS, "Cal missed a dix, add 10", "loose",
        "change meld of Ann & Cal from 200 to 200 + dix"),
    Reason.RARE_SENSE: (DEFENDERS, "our pile is 150", "loose", "Bob & Dee take 150 in tricks"),
    Reason.DOUBTFUL_SENSE: (MELD, "a couple of dixes", "loose", "Ann & Cal meld dix 10 + dix 10 = 20"),
    Reason.SPELLING: (BID, "Bob 310 spaeds", "close", "Bob bid 310 in spades"),
    Reason.LIKE_A_NAME: (("Bernadette Bob Cal Dee",), "Bernie 310", "loose", "Bernadette bid 310"),
    Reason.SPLIT_PHRASE: (MELD, "we put down 60", "sure", "Ann & Cal meld 60"),
    Reason.SPLIT_SAYING: (MELD, "make that 180", "loose", "Ann & Cal meld 180"),
    Reason.NAME_AS_WORD: (DIX, "we have 150 and dix", "loose", "Roy & Dix meld 150 + dix 10 = 160"),
    Reason.WORD_AS_NAME: (SOPHIE, "and so 40", "sure", "Ann & Sophie meld 40"),
    Reason.DICTATED: (MELD, "we are in for fifty", "loose", "Ann & Cal meld 50"),
    Reason.ODD_FIGURE: (MELD, "-40", "loose", "Ann & Cal meld 40"),
    Reason.HEDGE: (MELD, "maybe 180", "loose", "Ann & Cal meld 180"),
    Reason.UNCLEAR_PHRASE: (MELD, "200 minus 20", "loose", "Ann & Cal meld 180"),
    Reason.SECOND_THOUGHT: (MELD, "120 no wait 140", "loose", "Ann & Cal meld 140"),
    Reason.BREAKS_OFF: (MELD, "a run and", "loose", "Ann & Cal meld run 150"),
    Reason.TWO_SUITS: (BID, "Bob bid 300 clubs clubs", "loose", "Bob bid 300 in clubs"),
    Reason.FIGURE_AFTER_ENDING: (MELD, "we tossed 60", "loose",
        "Ann & Cal meld 60, the deal ends as thrown in"),
    Reason.AUCTION: (BID, "Ann bid 280, Bob bid 290", "loose", "Bob bid 290"),
    Reason.EARLIER_FACT: (DEFENDERS, "no, 320", "loose", "change meld of Ann & Cal from 200 to 320"),
    Reason.NOT_THE_BID: (MELD, "Ann 320 hearts", "loose", "Ann melds 320"),
    Reason.STUCK_UNSAID: (BID, "we pass", "loose", "Ann bid 250"),
    Reason.NOT_THE_BIDDERS: (MELD, "Bob throws it in", "loose", "the deal ends as thrown in"),
    Reason.WRONG_SCALE: (BID, "Bob 31 spades", "loose", "Bob bid 310 in spades"),
    Reason.HOW_MANY: (MELD, "two pinochles", "loose", "Ann & Cal meld double pinochle 300"),
    Reason.MAY_BE_NO_SUM: (MELD, "a run with 40", "loose", "Ann & Cal meld run 150 + 40 = 190"),
    Reason.IDLE_CARDS: (MELD, "we have KS QS JS", "loose", "Ann & Cal meld KS QS JS"),
    Reason.TRICKS_OR_POINTS: ((*TWO_DECKS, "30", "30"), "12 tricks", "loose", "Ann & Cal take 12 in tricks"),
    Reason.ONLY_THE_LAST: (TRICKS, "Bob took the last trick", "loose", "Bob & Dee take 10 in tricks"),
    Reason.SECOND_CHOICE: (MELD, "Bob plus 20", "loose", "Bob & Dee meld 20"),
    Reason.SOMEBODY: (TRICKS, "she took 150", "loose", "Ann & Cal take 150 in tricks"),
    Reason.WHOLE_SIDE: (MELD, "Cal has 40", "sure", "Cal melds 40"),
    Reason.THEY: (MELD, "they have 60", "loose", "Bob & Dee meld 60"),
    Reason.HALF_A_SIDE: (MELD, "Bob has 60", "loose", "Bob & Dee meld 60"),
    Reason.BY_ORDER: (DEFENDERS, "60, 150", "loose", "Bob & Dee meld 60 + 150 = 210"),
    Reason.NOT_ASKED: (MELD, "150 in tricks", "loose", "Ann & Cal take 150 in tricks"),
    Reason.PART_OF_A_BID: (BID, "d went 300", "loose", "Dee bid 300"),
    Reason.CORRECTION: (MELD, "the bid was 320", "loose", "change bid from 300 to 320"),
    Reason.UNUSED_CORRECTION: (MELD, "sorry, 180", "loose", "Ann & Cal meld 180"),
    Reason.UNUSED_DENIAL: (TRICKS, "220, not 200", "loose", "change meld of Ann & Cal from 200 to 220"),
    Reason.UNUSED_TOPIC: (BID, "Bob bid 300 and the meld", "loose", "Bob bid 300"),
    Reason.WRONG_OUTCOME: (TRICKS, "went set with 150", "loose", "Ann & Cal take 150 in tricks"),
    Reason.UNLIKELY_VALUE: (MELD, "we have 1200", "loose", "Ann & Cal meld 120"),
}
# fmt: on


@pytest.mark.parametrize("reason", EXAMPLES, ids=lambda reason: reason.name)
def test_a_line_is_read_otherwise_without_its_reason(pad, monkeypatch, reason):
    at, line, *expected = EXAMPLES[reason]
    we = ANN_AND_CAL if reason is Reason.THEY else ()
    assert heard(pad, at, line, we)[:2] == expected
    monkeypatch.setattr(reason, "is_a_doubt", False)
    monkeypatch.setattr(reason, "weight", 0)
    assert heard(pad, at, line, we)[:2] != expected


def test_every_reason_has_an_example_unless_it_rules_a_reading_out():
    assert set(Reason) - set(EXAMPLES) == {Reason.PASSED_OVER}
