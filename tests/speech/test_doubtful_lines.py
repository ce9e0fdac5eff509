"""A pipe gets no offers: a likely reading is named and refused, and a groundless one is not even named."""

import pytest

from tests.speech.tables import (
    BID,
    DEFENDERS,
    DOUBLE,
    FIVE,
    MELD,
    SCORED,
    THREE,
    TRICKS,
    TWO,
    US,
    WON,
    refusal,
)

# fmt: off
LIKELY = [  # the question, the line, and the reading that is named
    # Misspellings, unknown words and hedges
    (BID, "Bob 310 spaeds", "Bob bid 310 in spades"),
    (BID, "Bob 31o spades", "Bob bid 310 in spades"),
    (BID, "maybe Bob 310", "Bob bid 310"),
    (MELD, "18o", "Ann & Cal meld 180"),
    (MELD, "*180", "Ann & Cal meld 180"),
    (MELD, "180 wombats", "Ann & Cal meld 180"),
    (US, "about 180", "Us meld 180"),
    (THREE, "Ann has 18o", "Ann melds 180"),
    (FIVE, "Eve 60 clbus", "Eve bid 60 in clubs"),
    ((*TWO, "h"), "Bob has a pinochel", "Bob melds pinochle 40"),
    # The wrong scale, and a total that is out
    (BID, "Bob 31 spades", "Bob bid 310 in spades"),
    ((*DOUBLE, "a52h"), "we have 310", "Ann & Cal meld 31"),
    (MELD, "150 + 40 = 200", "Ann & Cal meld 150 + 40 = 190"),
    # Two readings
    (MELD, "150 40", "Ann & Cal meld 150 + 40 = 190"),
    (MELD, "they have 60", "Ann & Cal meld 60"),
    (DEFENDERS, "a250", "Bob & Dee meld 250"),
    # Corrections
    (MELD, "bid was 320", "change bid from 300 to 320"),
    (DEFENDERS, "bid was 320", "change bid from 300 to 320"),
    (DEFENDERS, "make that 210", "change meld of Ann & Cal from 200 to 210"),
    (DEFENDERS, "I meant 230", "change meld of Ann & Cal from 200 to 230"),
    (DEFENDERS, "Cal forgot a dix", "change meld of Ann & Cal from 200 to 200 + dix"),
    (SCORED, "I meant 160", "in the last deal, change tricks of Ann & Cal from 150 to 160"),
    (SCORED, "no, the bid was 330", "in the last deal, change bid from 300 to 330"),
    (SCORED, "Ann forgot her dix", "in the last deal, change meld of Ann & Cal from 200 to 200 + dix"),
    (WON, "I meant 160", "in the last deal, change tricks of Ann & Cal from 150 to 160"),
    (WON, "no, the bid was 330", "in the last deal, change bid from 300 to 330"),
]
GROUNDLESS = [
    (MELD, "down 40"), (MELD, "under 100"), (MELD, "not 180"), (MELD, "wombat"),
    (TRICKS, "7 tricks"), (TRICKS, "down 40"), (WON, "wombat"),
]
NEVER_SAVED = [
    (TRICKS, "we gave up 60"),
    (TRICKS, "we skunked them"),
    (("Will Rose Cal Dee", "w300h", "200", "60"), "Rose lost the last trick"),
    (MELD, "150 or 160"),
    (MELD, "run 140 dix 10"),
]
# fmt: on


@pytest.mark.parametrize(("at", "line", "reading"), LIKELY, ids=[case[1] for case in LIKELY])
def test_a_likely_reading_is_named(pad, at, line, reading):
    assert f"It may mean: {reading}." in refusal(pad, at, line)


@pytest.mark.parametrize(("at", "line"), GROUNDLESS, ids=[line for _, line in GROUNDLESS])
def test_no_guess_is_made_without_ground(pad, at, line):
    assert "may mean" not in refusal(pad, at, line)


@pytest.mark.parametrize(("at", "line"), NEVER_SAVED, ids=[line for _, line in NEVER_SAVED])
def test_a_line_that_is_easily_misread_is_not_saved(pad, at, line):
    assert refusal(pad, at, line)


def test_two_piles_that_miss_the_total_are_told_by_how_much(pad):
    assert "10 too few" in refusal(pad, TRICKS, "140 100")


def test_cards_are_not_mentioned_where_none_were_typed(pad):
    assert "card" not in refusal(pad, MELD, "lovely weather")


def test_a_line_of_more_than_eighty_words_is_not_heard(pad):
    assert "may mean" not in refusal(pad, MELD, "um " * 80 + "180")
