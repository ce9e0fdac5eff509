"""A first bid on another sheet's scale offers that sheet."""

import pytest

from tests.driving import converse

PLAY, BID = "play Ann Bob Cal Dee", "how much, trump): "


def test_50_offers_the_double_deck_and_the_bid_stands(pad):
    offer = "You play double-deck, and Ann bid 50 in hearts? (y/n): ", "y"
    figures = ("cards): ", "20"), ("cards): ", "20"), ("(of 50), Ann & Cal: ", "30")
    said = converse(PLAY, (BID, "Ann 50 h"), offer, *figures, (BID, "quit"))
    assert said.count("(y/n)") == 1
    assert pad.json()["sheet"] == "double-deck"
    assert pad.totals == [50, 40]


def test_32_offers_320_and_then_the_simplified_sheet(pad):
    offers = ("Ann bid 320 in hearts? (y/n): ", "n"), ("You play simplified", "y")
    converse(PLAY, (BID, "Ann 32 h"), *offers, ("cards): ", "quit"))
    assert pad.json()["sheet"] == "simplified"
    assert pad.json()["open_deal"]["bid"] == 32


def test_one_back_takes_back_both_the_bid_and_the_sheet(pad):
    converse(PLAY, (BID, "Ann 50 h"), ("(y/n): ", "y"), ("cards): ", "back"), (BID, "quit"))
    assert pad.json()["sheet"] == "standard"
    assert pad.json()["open_deal"] is None


@pytest.mark.parametrize(
    ("done", "command"),
    [([], f"{PLAY} --sheet standard"), (["hand Ann 300 h 150 60 160"], "play")],
    ids=["the sheet was chosen", "a deal is finished"],
)
def test_no_sheet_is_offered_once_the_game_is_known(game, done, command):
    game("standings", *done)
    said = converse(command, (BID, "Ann 32 h"), ("(y/n): ", "n"), (": ", "quit"))
    assert "You play" not in said


def test_scores_from_paper_do_not_stop_a_sheet_being_offered(game):
    game("adjust Ann=60 Bob=40")
    converse("play", (BID, "Ann 50 h"), ("You play double-deck", "y"), ("cards): ", "quit"))
    assert game.json()["sheet"] == "double-deck"
