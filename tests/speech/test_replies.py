"""A question is answered, and saves nothing."""

import pytest

from tests.driving import play
from tests.speech.tables import BID, DOUBLE, MELD, SCORED, THREE, TRICKS, TWO, WON, sit

QUESTIONS = [
    (BID, "who deals?", "Ann deals."),
    (SCORED, "whose deal is it", "Bob deals."),
    (SCORED, "what's the score?", "Ann & Cal 350, Bob & Dee 160."),
    (WON, "what's the score?", "Ann & Cal win."),
    (MELD, "what is trump?", "hearts"),
    (THREE, "what was the bid", "Ann bid 300"),
    (TRICKS, "what do we need?", "Ann & Cal need 100"),
    (MELD, "what's a run worth?", "Run 150."),
    (DOUBLE, "what's a run worth?", "Run 15."),
    ((*TWO, "h"), "how much is a pinochle?", "Pinochle 40."),
    (MELD, "is it 150?", "nothing was entered"),
    (TRICKS, "140?", "nothing was entered"),
]


@pytest.mark.parametrize(("at", "line", "reply"), QUESTIONS, ids=[case[1] for case in QUESTIONS])
def test_a_question(pad, at, line, reply):
    sit(pad, at)
    before = pad.saved()
    assert reply in play(pad, line).partition(line + "\n")[2]
    assert pad.saved() == before
