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
    sit,
)

# fmt: off
LIKELY = [  # the question, the line, and the reading that is named
    # Misspellings and hedges
    (BID, "Bob 310 spaeds", "Bob bid 310 in spades"),
    (BID, "Bob 31o spades", "Bob bid 310 in spades"),
    (BID, "maybe Bob 310", "Bob bid 310"),
    (MELD, "18o", "Ann & Cal meld 180"),
    (MELD, "*180", "Ann & Cal meld 180"),
    (US, "about 180", "Us meld 180"),
    (THREE, "Ann has 18o", "Ann melds 180"),
    (FIVE, "Eve 60 clbus", "Eve bid 60 in clubs"),
    ((*TWO, "h"), "Bob has a pinochel", "Bob melds pinochle 40"),
    # The wrong scale
    (BID, "Bob 31 spades", "Bob bid 310 in spades"),
    ((*DOUBLE, "a52h"), "Ann and Cal have 310", "Ann & Cal meld 31"),
    # Two readings
    (MELD, "150 40", "Ann & Cal meld 150 + 40 = 190"),
    (MELD, "they have 60", "Ann & Cal meld 60"),
    (MELD, "a 140", "Ann & Cal meld 140"),
    (DEFENDERS, "a250", "Bob & Dee meld 250"),
    ((*US, "200", "60"), "we skunked them", "Us take 250 in tricks, Them take no trick"),
    (MELD, "can I go back?", "take back the last answer"),
    (TRICKS, "15 counters, they got last", "Ann & Cal take 150 in tricks"),
    (TRICKS, "Bob took the last trick", "Bob & Dee take 10 in tricks"),
    (("Ann Bob Cal Dee Eve Fay", "a100h"), "Ann and Cal have 40", "Ann & Cal & Eve meld 40"),
    # Corrections
    (MELD, "marriage in clubs, spades are trump",
        "change trump from hearts to spades, Ann & Cal meld marriage 20"),
    (SCORED, "trump was spades", "in the last deal, change trump from hearts to spades"),
    (SCORED, "Ann's bid was 330", "in the last deal, change bid from 300 to 330"),
    ((*TWO, "h", "a 40"), "Ann forgot jacks", "Ann melds jacks around 40"),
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
    (MELD, "we gave up 60"), (TRICKS, "we gave up 60"), (MELD, "150 or 160"), (MELD, "no marriage"),
    (TRICKS, "Bob lost the last trick"), (MELD, "no run"), (MELD, "we don't have aces"),
    (BID, "Bob didn't bid 300"), (TRICKS, "100 to go"), (DEFENDERS, "100 to make it"),
    (MELD, "150 + 40 = 200"),
]
NEVER_SAVED = [
    (MELD, "we tossed 60"),
    (SCORED, "Ann made her 300"),
    (SCORED, "Ann is at 350"),
    (MELD, "run 140 dix 10"),
]
ELSEWHERE = [  # the question, a line about something that it cannot change, and the way there
    ((*SCORED, "b250s"), "the bid last hand was 320", "`edit 1`"),
    ((*SCORED, "b250s"), "we had 220 meld in the first deal", "`edit 1`"),
    ((*SCORED, "b250s", "100", "100", "150"), "deal 1 tricks were 160", "`edit 1`"),
    (SCORED, "Eve takes over for Bob", "seat"),
    (SCORED, "text the score", "export"),
    (TRICKS, "took 8 tricks", "says nothing of their points"),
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


@pytest.mark.parametrize(("at", "line", "way"), ELSEWHERE, ids=[case[1] for case in ELSEWHERE])
def test_a_line_about_something_else_is_shown_the_way_there(pad, at, line, way):
    assert way in refusal(pad, at, line)


@pytest.mark.parametrize("line", ["them has 60", "I meant 60", "we have 40, them 60", "spades are trump"])
def test_only_the_other_hand_is_heard_where_that_is_asked_for(pad, line):
    sit(pad, US)
    assert "It may mean" not in pad.refuses("play", stdin=f"each\n150\n{line}\n")


def test_two_piles_that_miss_the_total_are_told_by_how_much(pad):
    assert "10 too few" in refusal(pad, TRICKS, "140 100")


def test_cards_are_not_mentioned_where_none_were_typed(pad):
    assert "card" not in refusal(pad, MELD, "lovely weather")


def test_a_line_of_more_than_eighty_words_is_not_heard(pad):
    assert "may mean" not in refusal(pad, MELD, "um " * 80 + "180")


def test_may_i_asks_even_with_a_player_called_may(pad):
    deals = sit(pad, ("Don May Frank June",))
    pad("play", stdin="may I have 300 in spades\n")
    assert deals() == ()


def test_the_other_sides_last_trick_is_not_added(pad):
    sit(pad, TRICKS)
    pad("play", stdin="Ann took 15 counters and Bob took the last trick\n")
    assert pad.last["tricks"] == [150, 100]


def test_one_pass_does_not_stick_the_dealer(pad):
    assert "Ann bid 250" not in refusal(pad, BID, "Bob passes")


def test_an_ending_just_after_a_deal_is_about_that_deal(pad):
    assert "It may mean: in the last deal" in refusal(pad, SCORED, "Ann threw it in")


@pytest.mark.parametrize(
    ("at", "line", "word"), [(BID, "put the oven on 350", "oven"), (MELD, "180 wombats", "wombats")]
)
def test_a_line_with_an_unknown_word_gets_one_short_refusal(pad, at, line, word):
    message, _where = refusal(pad, at, line).splitlines()
    assert message.startswith(f'Error: cannot read "{word}". Type it as in')
