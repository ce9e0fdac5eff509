"""What a side took is read from points, a counted pile or a word."""

import pytest

from tests.driving import play, says_yes


@pytest.mark.parametrize(
    ("sheet", "tricks", "points"),
    [
        ("standard", "150+10", 160),
        ("standard", "5 aces, 4 tens and 3 kings, last trick", 130),
        ("standard", "last", 10),
        ("classic", "2a3t1k4q2j", 72),
        ("classic", "4x10 2x9", 40),
        ("double-deck", "12A 9T 7K last", 30),
    ],
)
@says_yes
def test_ways_to_give_tricks(pad, sheet, tricks, points):
    pad(f"new --sheet {sheet}", ["hand", "us", "250", "200", "0", tricks])
    assert pad.last["tricks"][0] == points


@pytest.mark.parametrize("points", [1, 249, 251])
def test_classic_tricks_that_no_pile_comes_to(pad, points):
    pad("new --sheet classic")
    pad.refuses(f"hand us 50 10 0 {points}", f"cannot come to {points}")


@pytest.mark.parametrize(
    ("answers", "totals"),
    [
        (["c all"], [350, 0]),
        (["Bob=all"], [-250, 310]),
        (["15 counters"], [250, 160]),
        (["bob got 90+last"], [250, 160]),
        (["throw it in"], [-250, 60]),
        (["we went set", "100"], [-250, 210]),
        (["moon", "f"], [-500, 0]),
        (["moon", "back", "moon made"], [500, 0]),
    ],
)
def test_tricks_and_endings(pad, answers, totals):
    play(pad, "a250", "100", "60", *answers, command="play Ann Bob Cal Dee --rule moon=500")
    assert pad.totals == totals


@pytest.mark.parametrize(
    ("sheet", "answer"), [("standard", "call"), ("standard", "25 counters"), ("classic", "12 counters")]
)
@says_yes
def test_not_tricks(pad, sheet, answer):
    play(pad, "a250", "100", "60", command=f"play Ann Bob Cal Dee --sheet {sheet}")
    pad.refuses("play", stdin=answer + "\n")
