"""A deal that is legal but often mistaken is saved with a warning."""

import os
import time

import pytest


@pytest.mark.parametrize(
    ("sheet", "commands", "warning"),
    [
        ("standard", ["hand a 250 150 60 160"] * 2, "identical"),
        ("standard", ["bid a 500", "edit 1 -m a=100"], "out of reach"),
        ("standard", ["meld --trump h KQs QS JD QH KQh"], None),
        (
            "standard",
            ["meld --trump h ATKQJh KQh"],
            "KH QH typed twice, apart, raised the meld from 150 to 190",
        ),
        ("standard", ["meld --trump h ATKKQQJh"], None),
        ("standard", ["meld --trump h ATKQJh KQh 99s 99d 9c"], None),
        ("standard", ["hand a 250 h 'QS JD QS JD' 0 100"], "typed twice"),
        ("pagat", ["hand a 250 150 30 250"], "20+dix"),
        ("pagat", ["hand a 250 150 20+dix 250"], None),
        ("classic", ["hand a 50 40 4 16"], "simplified"),
        ("classic", ["hand a 50 40 4 '1A 1K'"], None),
        ("simplified", ["hand a 25 150 6 16"], "wrong scale"),
        ("simplified", ["hand a 25 'double run' 6 16"], None),
        ("standard", ["hand a 250 150 60 160", "edit 1 --bidder b"], "other side"),
        ("standard", ["hand a 250 150 60 160", "edit 1 --bidder c"], None),
        ("standard", ["hand a 250 150 60 160", "edit 1 --bidder b -m 150 -m 60 -t 160"], None),
        ("double-deck", ["bid a 50 h", "meld --player a KQs"], "--no-marriage"),
        ("standard", ["bid a 500", "edit 1 -m a=100", "edit 1 -m b=20"], None),
    ],
)
def test_doubts(pad, sheet, commands, warning):
    said = pad(f"new Ann Bob Cal Dee --sheet {sheet}", *commands).stderr
    assert warning in said if warning else not said


def test_a_game_left_overnight(game):
    last_night = time.time() - 13 * 3600
    os.utime(game.file, (last_night, last_night))
    assert "13 hours" in game("standings").stderr
    assert "13 hours" in game("bid Ann 250").stderr
    assert not game("bid Ann 260").stderr
