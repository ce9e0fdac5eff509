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
    (MELD, "what's a run worth?", "single 150, double 1500."),
    (DOUBLE, "what's a run worth?", "single 15, double 150,"),
    ((*TWO, "h"), "how much is a pinochle?", "Pinochle (Q♠ J♦): single 40"),
    (MELD, "what's a royal marriage?", "Royal marriage (K Q of trump): single 40"),
    (MELD, "how much is the king and queen of hearts?", "Royal marriage (K Q of trump)"),
    (MELD, "what's an ace worth?", "An ace taken counts 10"),
    (MELD, "what are aces worth?", "Aces around"),
    (MELD, "do I get the marriage with my run?", "do not score again"),
    (MELD, "can partners combine their meld?", "Each hand melds alone"),
    (MELD, "must we take a trick to keep our meld?", "A side must take a trick"),
    (MELD, "who wins if we both go out?", "the bidders win"),
    (MELD, "what happens if we go set?", "lose the amount of the bid"),
    (MELD, "who has the highest bid?", "Ann bid 300"),
    (TRICKS, "did we get the last trick?", "nothing was entered"),
    (MELD, "what's for dinner?", "nothing was entered"),
    (MELD, "is it 150?", "nothing was entered"),
    (TRICKS, "140?", "nothing was entered"),
]


@pytest.mark.parametrize(("at", "line", "reply"), QUESTIONS, ids=[case[1] for case in QUESTIONS])
def test_a_question(pad, at, line, reply):
    sit(pad, at)
    before = pad.saved()
    assert reply in play(pad, line).partition(line + "\n")[2]
    assert pad.saved() == before
