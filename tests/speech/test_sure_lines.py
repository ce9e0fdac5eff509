"""A line with one reading is saved as its notation would be, is said back, and is one change."""

import pytest

from tests.driving import play
from tests.speech.tables import BID, DOUBLE, FIVE, MELD, SCORED, THEM, THREE, TRICKS, TWO, US, WON, sit

# fmt: off
SURE = [  # the question; the line; the same in notation, an answer to each comma; what is said back
    # Punctuation and small words
    (BID, "Dee - 280 - clubs", "d280c", "Dee bid 280 in clubs"),
    (BID, "Bob won the bid with 310 and called spades", "b310s", "Bob bid 310 in spades"),
    (MELD, "180.", "180", "Heard: Ann & Cal meld 180"),
    (MELD, "um, 170 points", "170", "Heard: Ann & Cal meld 170"),
    (TRICKS, "took 140", "140", "Heard: Ann & Cal take 140"),
    # Figures
    (BID, "Cal bid two seventy in diamonds", "c270d", "Cal bid 270 in diamonds"),
    (MELD, "a hundred and ninety", "190", "meld 190"),
    (MELD, "1:30", "130", "meld 130"),
    (MELD, "won fifty", "150", "meld 150"),
    (MELD, "3 x 20 + 40", "60+40", "meld 60 + 40 = 100"),
    (MELD, "150 + 60 = 210", "150+60", "meld 150 + 60 = 210"),
    (TRICKS, "fourteen counters", "140", "take 140"),
    # Players
    (("'Aunt Flo' Bob Cal Dee",), "Flo bid 300 in clubs", "a300c", "Aunt Flo bid 300"),
    (BID, "it's Cal's at 290", "c290", "Cal bid 290"),
    (("Will Rose Cal Dee",), "Will's partner got it for 330", "c330", "Cal bid 330"),
    (MELD, "Cal has 40", "Cal 40", "Cal melds 40"),
    (MELD, "Ann and Cal have 180", "180", "Ann & Cal meld 180"),
    (US, "we have 180", "180", "Us meld 180"),
    (MELD, "the other side has 60", "Bob+Dee=60", "Bob & Dee meld 60"),
    (TRICKS, "the other side got 90", "Bob=90", "Bob & Dee take 90"),
    # Meld
    (MELD, "marriage in hearts", "royal marriage", "royal marriage 40"),
    (MELD, "a marriage in spades", "marriage", "meld marriage 20"),
    (MELD, "two nines", "dix+dix", "dix 10 + dix 10"),
    (MELD, "4 queens", "queens", "queens around 60"),
    (MELD, "8 aces", "double aces", "double aces around 1000"),
    (MELD, "kings abound", "double kings", "double kings around 800"),
    (MELD, "marriages around", "roundhouse", "kings around 80 + queens around 60"),
    (MELD, "run in trump", "run", "run 150"),
    (MELD, "run 150 dix 10", "run+dix", "run 150 + dix 10 = 160"),
    # Cards
    (MELD, "two jacks of diamonds and two queens of spades", "JJd QQs", "JD JD QS QS"),
    (MELD, "A 10 K Q J of trump", "ATKQJh", "AH 10H KH QH JH"),
    (MELD, "AH XH KH QH JH", "ATKQJh", "AH 10H KH QH JH"),
    # Both piles, and more than was asked
    (TRICKS, "140 110", "hand -t Ann=140 -t Bob=110", "Bob & Dee take 110"),
    (BID, "Bob 310 spades 180 40 160", "b310s, 180, 40, 160", "Bob & Dee make 310"),
    ((*MELD, "Bob+Dee=60"), "190 meld and 130 in tricks", "190, 130", "meld 190, Ann & Cal take 130"),
    # Endings
    (BID, "everybody passed", "stuck", "Ann bid 250"),
    (TRICKS, "Ann throws it in", "throw in", "-300"),
    # Other tables
    (US, "they have 60", "Them=60", "Them meld 60"),
    (THEM, "we have 60 points", "Us=60", "Us meld 60"),
    (THEM, "they have 180 points", "180", "Them meld 180"),
    (THREE, "Ann has one eighty", "180", "Ann melds 180"),
    (THREE, "Cal has forty", "Cal=40", "Cal melds 40"),
    (FIVE, "Eve took it for sixty in clubs", "e60c", "Eve bid 60 in clubs"),
    ((*FIVE, "a60h"), "Dee is my partner", "Dee", "Ann's partner is Dee"),
    (TWO, "clubs are trump", "c", "Clubs are trump"),
    ((*TWO, "h"), "Bob has four kings", "Bob kings", "Bob melds kings around 80"),
    ((*TWO, "c"), "Bob melds a marriage in clubs", "Bob royal marriage", "royal marriage 40"),
    (DOUBLE, "Bob bid fifty-two in clubs", "b52c", "Bob bid 52 in clubs"),
    ((*DOUBLE, "a52h"), "thirty-one points", "31", "Ann & Cal meld 31"),
]
# fmt: on


@pytest.mark.parametrize(("at", "line", "notation", "said_back"), SURE, ids=[case[1] for case in SURE])
def test_a_sure_line(pad, at, line, notation, said_back):
    deals = sit(pad, at)
    before = deals()
    assert said_back in play(pad, line).partition(line + "\n")[2]
    heard = deals()
    play(pad, "back")
    assert deals() == before
    play(pad, *notation.split(", "))
    assert deals() == heard


@pytest.mark.parametrize(
    ("part", "question", "rest"),
    [("Dee", "Dee's bid (how much, trump)", "two ninety in clubs"), ("290", "Who bid 290", "Dee, in clubs")],
)
def test_part_of_a_bid_is_asked_for_the_rest(game, part, question, rest):
    before = game.saved()
    assert question in play(game, part)
    assert game.saved() == before
    assert "Dee bid 290 in clubs" in play(game, part, rest)


@pytest.mark.parametrize("at", [TRICKS, SCORED, WON], ids=["in a deal", "after it", "after the game"])
@pytest.mark.parametrize("line", ["oops", "go back"])
def test_a_way_of_saying_back(pad, at, line):
    deals = sit(pad, at[:-1])
    before = deals()
    play(pad, at[-1], line)
    assert deals() == before


def test_a_way_of_leaving(game):
    before = game.saved()
    play(game, "we're done for tonight", "a300h")
    assert game.saved() == before
