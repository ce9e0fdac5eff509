"""A terminal asks about a doubtful answer, but not about a doubtful argument."""

import sys

import pytest

from tests.driving import converse

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_a_doubt_is_asked_before_anything_is_saved(game):
    game("bid a 250 h")
    turns = ("cards): ", "QS/JD"), ("Keep it as typed?", ""), ("cards): ", "A's"), ("Keep it as typed?", "y")
    said = converse("play", *turns, ("Meld, Cal", "quit"))
    assert 'Ann = "AS"' in game.file.read_text()
    assert said.count("Warning") == 2


def test_a_doubt_in_the_arguments_asks_nothing_even_on_a_terminal(game):
    assert "Warning" in converse("hand a 250 h -m Ann=QS/JD", ("Meld, Bob", "0"), ("Trick points", "220"))
