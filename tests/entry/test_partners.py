"""Typing in everybody's cards: a partner is not lost, and nor is a card."""

import sys

import pytest

from tests.driving import converse, play

ANN, BOB = "ATKQJ9h KQs AJd ATc", "AT9s T9h TT99d KQ9c"
CAL, DEE = "ATKs AJh AKQd AQJ9c", "QJJ9s KQh KQJd TKc"


def test_a_fourth_players_meld_is_not_lost_in_silence(game):
    assert "If Dee has meld too" in game("hand a 250 h -m Ann=150 -m Cal=20 -m Bob=20 -t 150").stderr


@pytest.mark.parametrize("bobs", [f"Bob={BOB}", BOB], ids=["named", "unnamed"])
def test_a_whole_hand_is_one_players(game, bobs):
    anns = "Ann=170" if "=" in bobs else "170"
    assert "If Dee has meld too" in game(["hand", "a250h", "-m", anns, "-m", bobs, "-t", "150"]).stderr


@pytest.mark.parametrize(
    "meld", ["-m Ann=170 -m Bob=20", "-m Ann=150 -m Cal=20 -m Bob+Dee=20", "-m ATKQJh -m 0"]
)
def test_a_sides_meld_is_no_doubt(game, meld):
    assert game(f"hand a 250 h {meld} -t 150").stderr == ""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_asks_for_the_partners(game):
    converse("hand a 250 h -m Ann=150 -m Cal=20 -m Bob=20 -t 150", ("Meld, Dee: ", "40"))
    assert game.last["meld"] == [170, 60]


def test_a_hand_that_is_a_card_short_is_counted_aloud_however_it_is_entered(game):
    warning = "the hand of Dee has 11 cards"
    hands = {"Ann": ANN, "Cal": CAL, "Bob": BOB, "Dee": DEE}
    melds = [word for name, cards in hands.items() for word in ("-m", f"{name}={cards}")]
    assert warning in game(["hand", "a250h", *melds, "-t", "150"]).stderr
    game("bid a250h", f"meld --player Ann {ANN}")
    assert warning in game(f"meld --player Dee {DEE}").stderr
    game("undo")
    assert warning in game("play", stdin=f"Dee={DEE}\n").stderr


def test_laid_down_cards_beside_a_whole_hand_are_no_doubt(game):
    play(game, "a250h", f"Ann={ANN}")
    assert game("meld --player Cal KQd").stderr == ""


@pytest.mark.parametrize(("cards", "warns"), [("'KH / QH'", True), ("KH/QH", False), ("'KQh / KQs'", False)])
def test_the_calculator_warns_of_a_slash_that_may_part_two_hands(pad, cards, warns):
    assert ("one hand" in pad(f"meld --trump h {cards}").stderr) == warns


@pytest.mark.parametrize(
    ("cards", "warns"), [("KD K QS", True), ("ATKQJ KQs", True), ("K Q of spades", False)]
)
def test_a_rank_that_borrows_the_next_cards_suit_is_a_doubt(pad, cards, warns):
    assert ("no suit of its own" in pad(f"meld --trump h {cards}").stderr) == warns


@pytest.mark.parametrize(("meld", "warns"), [("aces", True), ("aces+run", False), ("aces+20", False)])
def test_named_meld_without_the_marriage_that_trump_needs(pad, meld, warns):
    pad("new Ann Bob Cal Dee --sheet double-deck")
    assert ("no marriage" in pad(f"hand a 50 h -m {meld} -m 10 -t 45").stderr) == warns
