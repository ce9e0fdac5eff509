"""A terminal asks once which side "we" are, and only when a line's meaning hangs on it."""

import pytest

from tests.driving import converse
from tests.speech.tables import DEFENDERS, MELD, TRICKS, US, WON, sit

WE = 'Which side is "we"? (1 Ann & Cal, 2 Bob & Dee): '
CARDS, POINTS, BID = "cards): ", "(of 250), Ann & Cal: ", "trump): "


def talk(*turns):
    return converse("play", *turns)


@pytest.mark.parametrize("answer", ["2", "Dee", "b", "Bob and Dee"])
def test_we_keep_our_side_whoever_is_asked(pad, answer):
    sit(pad, MELD)
    turns = (CARDS, "we have 60"), (WE, answer), (CARDS, "they have 200"), (POINTS, "we took 90")
    assert talk(*turns, (BID, "quit")).count('"we"') == 1
    assert (pad.last["meld"], pad.last["tricks"]) == ([200, 60], [160, 90])


def test_you_are_the_other_side_once_we_are_known(pad):
    sit(pad, MELD)
    talk((CARDS, "we have 200 and you have 60"), (WE, "Ann"), (POINTS, "quit"))
    assert pad.json()["open_deal"]["meld"] == [200, 60]


def test_they_are_only_a_guess_where_our_side_was_asked(pad):
    sit(pad, DEFENDERS[:-1])
    turns = (CARDS, "we have 200"), (WE, "1"), (CARDS, "60"), (POINTS, "they got 90")
    talk(*turns, ("Bob & Dee take 90 in tricks? (y/n): ", "y"), (BID, "quit"))
    assert pad.last["tricks"] == [160, 90]


def test_the_answer_holds_for_a_rematch(pad):
    sit(pad, WON[:-1])
    turns = (POINTS, "we took 100"), (WE, "Bob"), ("Rematch? (y/n): ", "y"), (BID, "a300h")
    talk(*turns, (CARDS, "we have 60"), (CARDS, "quit"))
    assert pad.json()["open_deal"]["meld"] == [None, 60]


def test_defenders_who_throw_it_in_are_doubted(pad):
    deals = sit(pad, TRICKS)
    talk((POINTS, "we throw it in"), (WE, "Bob"), ("thrown in? (y/n): ", "n"), (POINTS, "quit"))
    assert deals()[0].ending is None


def test_back_drops_the_line_and_enter_asks_again(pad):
    deals = sit(pad, MELD)
    talk((CARDS, "we have 60"), (WE, ""), (WE, "7"), (WE, "back"), (CARDS, "quit"))
    assert not deals()[0].meld


@pytest.mark.parametrize(
    ("at", "line"),
    [
        (US, "we have 60"),
        (MELD, "what do we need?"),
        (MELD, "Ann and Cal have our 60"),
        (MELD, "let us see, 60"),
    ],
)
def test_nothing_is_asked_where_the_meaning_does_not_hang_on_it(pad, at, line):
    sit(pad, at)
    assert '"we"' not in talk((CARDS, line), (CARDS, "quit"))


@pytest.mark.parametrize("command", ["play", "play --yes"])
def test_on_a_pipe_we_is_never_assumed(pad, command):
    sit(pad, DEFENDERS)
    pad.refuses(command, 'which side is "we"?', stdin="we have 60\n")


def test_sides_called_us_and_them_are_always_just_that(pad):
    pad("new", 'hand Them 300 h -m 200 -m 60 -t "we took 90"')
    assert pad.last["tricks"] == [90, 160]


def test_our_opponents_are_not_us(game):
    game("bid Bob 300 s")
    converse("play", ("cards): ", "our opponents have 200"), ('"we"?', "Ann"), ("cards): ", "quit"))
    assert game.json()["open_deal"]["meld"] == [None, 200]
