"""`resume` alone asks which unfinished game."""

import os
import sys

import pytest

from tests.driving import Terminal, converse

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.mark.parametrize(("answer", "name"), [("", "tuesday"), ("2", "monday")])
def test_the_unfinished_games_are_listed_latest_first(pad, answer, name):
    for day, game in enumerate(["monday", "tuesday", "finished"], 1):
        pad(f"new Ann Bob Cal Dee --game {game}", f"adjust Ann={day}00")
        os.utime(pad.file, (day * 86400, day * 86400))
    pad("edit --end --yes")
    said = converse("resume", ("Number [1]: ", answer))
    assert "2  monday: Ann & Cal 100, Bob & Dee 0" in said
    assert "finished" not in said
    assert pad.file.stem == name


def test_with_no_unfinished_game_it_says_so():
    terminal = Terminal("resume")
    assert terminal.status() == 1
    assert "no game is unfinished" in terminal.text
