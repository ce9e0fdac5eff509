"""A terminal asks for a side's cards one hand at a time."""

import sys

import pytest

from tests.driving import converse

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_cards_at_a_sides_question_are_one_partners(game):
    turns = ("trump): ", "c250h"), ("(or Cal's cards): ", "KQh KQs"), ("Meld, Ann: ", "KQd KQc")
    converse("play", *turns, ("Meld, Bob", "quit"))
    assert game.json()["open_deal"]["meld"] == [100, None]


def test_unnamed_partners_hands_are_saved_together(pad):
    pad("new", "bid us 250 h")
    converse("play", ("bidder's cards): ", "KQh KQs"), ("other hand: ", "quit"))
    assert pad.json()["open_deal"]["meld"] == [None, None]
    converse("play", ("cards): ", "KQh KQs"), ("other hand: ", "40"), ("Meld, Them", "quit"))
    assert pad.json()["open_deal"]["meld"] == [100, None]


def test_a_guided_edit_takes_cards_one_hand_at_a_time(game):
    game("hand a 250 h 150 60 100")
    turns = ("[Ann 250 hearts]: ", "255"), ("hearts]: ", ""), ("[150]: ", "ATKQJh"), ("Meld, Cal: ", "20")
    converse("edit 1", *turns, ("[60]: ", ""), ("[100]: ", ""))
    assert game.totals == [270, 210]
