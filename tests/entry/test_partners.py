"""Typing in everybody's cards: a partner is not lost, and nor is a card."""

import pytest

from tests.driving import converse, play

ANN, BOB = "ATKQJ9h KQs AJd ATc", "AT9s T9h TT99d KQ9c"
CAL, DEE = "ATKs AJh AKQd AQJ9c", "QJJ9s KQh KQJd TKc"


def test_a_fourth_players_meld_is_not_lost_in_silence(game):
    game.doubts("hand a 250 h -m Ann=150 -m Cal=20 -m Bob=20 -t 150", "If Dee has meld too")


@pytest.mark.parametrize("bobs", [f"Bob={BOB}", BOB], ids=["named", "unnamed"])
def test_a_whole_hand_is_one_players(game, bobs):
    anns = "Ann=170" if "=" in bobs else "170"
    game.doubts(["hand", "a250h", "-m", anns, "-m", bobs, "-t", "150"], "If Dee has meld too")


@pytest.mark.parametrize(
    "meld", ["-m Ann=170 -m Bob=20", "-m Ann=150 -m Cal=20 -m Bob+Dee=20", "-m ATKQJh -m 0"]
)
def test_a_sides_meld_is_no_doubt(game, meld):
    assert game(f"hand a 250 h {meld} -t 150").stderr == ""


def test_a_terminal_asks_for_the_partners(game):
    converse("hand a 250 h -m Ann=150 -m Cal=20 -m Bob=20 -t 150", ("Meld, Dee: ", "40"))
    assert game.last["meld"] == [170, 60]


def test_a_hand_that_is_a_card_short_is_a_doubt_however_it_is_entered(game):
    doubt = "the hand of Dee has 11 cards"
    hands = {"Ann": ANN, "Cal": CAL, "Bob": BOB, "Dee": DEE}
    melds = [word for name, cards in hands.items() for word in ("-m", f"{name}={cards}")]
    game.doubts(["hand", "a250h", *melds, "-t", "150"], doubt)
    game("bid a250h", f"meld --player Ann {ANN}")
    game.doubts(f"meld --player Dee {DEE}", doubt)
    game("undo")
    game.doubts("play", doubt, stdin=f"Dee={DEE}\n")


def test_laid_down_cards_beside_a_whole_hand_are_no_doubt(game):
    play(game, "a250h", f"Ann={ANN}")
    assert game("meld --player Cal KQd").stderr == ""


@pytest.mark.parametrize(
    ("cards", "is_a_doubt"), [("'KH / QH'", True), ("KH/QH", False), ("'KQh / KQs'", False)]
)
def test_the_calculator_doubts_a_slash_that_may_part_two_hands(pad, cards, is_a_doubt):
    assert pad.is_doubted(f"meld --trump h {cards}", "one hand") == is_a_doubt


@pytest.mark.parametrize(
    ("cards", "is_a_doubt"), [("KD K QS", True), ("ATKQJ KQs", True), ("K Q of spades", False)]
)
def test_a_rank_that_borrows_the_next_cards_suit_is_a_doubt(pad, cards, is_a_doubt):
    assert pad.is_doubted(f"meld --trump h {cards}", "no suit of its own") == is_a_doubt


@pytest.mark.parametrize(("meld", "is_a_doubt"), [("aces", True), ("aces+run", False), ("aces+20", False)])
def test_named_meld_without_the_marriage_that_trump_needs(pad, meld, is_a_doubt):
    pad("new Ann Bob Cal Dee --sheet double-deck")
    assert pad.is_doubted(f"hand a 50 h -m {meld} -m 10 -t 45", "no marriage") == is_a_doubt
