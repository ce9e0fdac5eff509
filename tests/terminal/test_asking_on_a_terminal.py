"""A terminal offers a line's likely readings, and saves one only when told to."""

import sys

import pytest

from tests.driving import converse, converse_on_a_terminal, play
from tests.speech.tables import BID, DEFENDERS, MELD, SCORED, WON, sit

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

MISSPELT, OFFER = ("trump): ", "Bob 310 spaeds"), "Bob bid 310 in spades? (Y/n): "


def talk(*turns):
    return converse("play", *turns)


@pytest.mark.parametrize("yes", ["y", ""])
def test_enter_accepts_a_guess_that_only_respells(game, yes):
    talk(MISSPELT, (OFFER, yes), ("Meld, Bob & Dee", "quit"))
    assert 'trump = "spades"' in game.file.read_text()


def test_enter_only_repeats_a_loose_guess(pad):
    deals = sit(pad, MELD)
    before = deals()
    offer = "Ann & Cal meld 180? (y/n): "
    talk(("cards): ", "maybe 180"), (offer, ""), (offer, "n"), ("cards): ", "quit"))
    assert deals() == before


def test_where_the_line_is_legal_enter_settles_nothing_and_the_line_comes_next(pad):
    deals = sit(pad, ("Irene Bob Cal Dee",))
    guess = "Somebody bid 300? (y/n): "
    talk(
        ("trump): ", "I bid 300"), (guess, ""), (guess, "n"), ("Keep it as typed?", "y"), ("cards): ", "quit")
    )
    assert deals()[0].bidder == (0,)


def test_enter_does_not_settle_a_doubt_about_notation(pad):
    deals = sit(pad, BID)
    asked = ("trump): ", "a1010h")
    offer = "Ann bid 1010 in hearts. Keep it as typed? (y/n): "
    talk(asked, (offer, ""), (offer, "n"), ("trump): ", "quit"))
    assert deals() == ()
    assert talk(asked, (offer, "y"), ("cards): ", "quit")).count("Warning") == 1
    assert deals()[0].bid == 1010


def test_no_gives_the_next_reading(pad):
    deals = sit(pad, MELD)
    talk(("cards): ", "they have 60"), ("Cal meld 60?", "n"), ("Dee meld 60?", "y"), ("cards): ", "quit"))
    assert list(deals()[0].meld) == [(1, 3)]


def test_after_two_offers_the_question_is_asked_again(pad):
    deals = sit(pad, ("Marla Marty Marge Marco",))
    said = talk(("trump): ", "Mar 300 hearts"), *[("(y/n): ", "n")] * 2, ("trump): ", "quit"))
    assert said.count("(y/n)") == 2
    assert deals() == ()


def test_a_line_typed_ahead_repeats_the_offer_and_saves_nothing(pad):
    deals = sit(pad, BID)
    ahead = ("trump): ", "Bob 310 spaeds\n180"), ('"180" was not entered', "help")
    said = converse_on_a_terminal("play", *ahead, ("Type y or n", "quit"))
    assert said.count(OFFER) == 3
    assert deals() == ()


def test_back_drops_the_offer_and_no_earlier_answer(pad):
    deals = sit(pad, DEFENDERS)
    before = deals()
    talk(("cards): ", "6o"), ("meld 60? (Y/n): ", "back"), ("Meld, Bob & Dee", "quit"))
    assert deals() == before


def test_quit_at_an_offer_leaves_with_nothing_saved(game):
    before = game.saved()
    assert "comes back here" in talk(MISSPELT, (OFFER, "quit"))
    assert game.saved() == before


@pytest.mark.parametrize(
    ("at", "question"), [(SCORED, "trump): "), (WON, "Rematch? (y/n): ")], ids=["scored", "won"]
)
def test_a_correction_changes_the_deal_just_scored_and_is_one_back(pad, at, question):
    sit(pad, at[:-1])
    correction = (question, "I meant 160"), ("from 150 to 160? (y/n): ", "y")
    talk(("(of 250), Ann & Cal: ", at[-1]), *correction, (question, "quit"))
    assert pad.totals == [360, 150]
    play(pad, "back")
    assert pad.totals == [350, 160]


def test_yeah_starts_a_game_where_there_is_none(pad):
    converse("bid Ann 300 h", ("Start one? (Y/n): ", "yeah"), ("Us and Them): ", "Ann Bob Cal Dee"))
    assert pad.json()["open_deal"]["bid"] == 300


def test_a_correction_at_the_moons_question_is_to_the_deal_being_entered(pad):
    sit(pad, ("Ann Bob Cal Dee --rule moon=500", *SCORED[1:]))
    talk(
        ("trump): ", "Bob 360 spades and shoots the moon"),
        ("(made or failed): ", "no, the bid was 330"),
        ("Change bid from 360 to 330? (y/n): ", "y"),
        ("(made or failed): ", "made"),
        (": ", "quit"),
    )
    assert "bid = 300" in pad.file.read_text()
    assert "bid = 330" in pad.file.read_text()


def test_an_offer_says_all_that_it_saves(pad):
    deals = sit(pad, BID)
    offer = "Change bid from 300 to 320, Bob bid 320? (y/n): "
    talk(("trump): ", "300"), ("trump): ", "no, Bob bid 320"), (offer, "y"), ("cards): ", "quit"))
    assert deals()[0].contract == ((1,), 320, None)
