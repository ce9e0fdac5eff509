"""Output suits a real terminal's size and colours, and a watched page stays up to date."""

import sys

import pytest

from tests.driving import Terminal, converse_on_a_terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour(game, environment, coloured):
    game("hand Ann 300 h 0 0 100")
    terminal = Terminal("standings", **environment)
    assert terminal.status() == 0
    assert (b"\x1b[" in terminal.raw) == coloured


@pytest.mark.parametrize("columns", [40, 60])
def test_everything_fits_the_terminal(pad, columns):
    pad(
        "new Alexandria Bartholomew Cal --rule pinochle=40,80",
        "adjust a=-1200 --note 'from the paper we began on'",
    )
    pad("hand a 250 h -m a=AATTKKQQJJh -m b=run -m c=0 -t a=100 -t b=100", "bid b 300 s")
    commands = (
        "standings",
        "standings --big",
        "standings 2",
        "rules",
        "rules --keys",
        "sheets",
        "games",
        "stats",
    )
    commands += "hint AATKQ9h AKQs AQJd A9c", "meld AATTKKQQJJh", "help hand", "hand -m a=QS1", "help"
    lines = converse_on_a_terminal(
        "play", *(("Meld, Bartholomew: ", c) for c in (*commands, "quit")), columns=columns
    )
    typed = "Meld, Bartholomew: ", "    scorepad "  # a command stays on one line, so that it can be copied
    assert [line for line in lines.split("\n") if len(line) > columns and not line.startswith(typed)] == []
    lines = converse_on_a_terminal("--help", columns=columns).split("\n")
    assert [line for line in lines if len(line) > columns and not line.startswith(typed)] == []


def test_help_fits_a_screen(game):
    said = converse_on_a_terminal("play", ("trump): ", "help"), ("trump): ", "quit"), columns=40)
    assert said[said.index("help\n") : said.rindex("Deal 1")].count("\n") <= 24


def test_watching_follows_the_file(game):
    terminal = Terminal("standings --watch")
    terminal.expect("1500 to go")
    game("adjust Ann=100")
    terminal.expect("1400 to go")
    terminal.press_until_it_exits("\x03")
    assert terminal.status() == 0


def test_a_watched_club_night_keeps_its_top_on_the_screen(pad):
    pad(
        ["club", "new", "--no-draw", *(f"P{number:02}" for number in range(40))],
        "club score P38+P39=9 P00+P01=1",
    )
    terminal = Terminal("club --watch")
    terminal.expect("P38")
    terminal.press_until_it_exits("\x03")
    assert terminal.status() == 0
    assert terminal.text.count("\n") <= 24


@pytest.mark.parametrize("command", ["standings --watch", "club standings --watch"])
def test_watching_sends_a_dumb_terminal_no_escape_codes(game, command):
    game("club new Ann+Cal Bob+Dee")
    terminal = Terminal(command, TERM="dumb")
    terminal.expect("Ann")
    terminal.press_until_it_exits("\x03")
    assert terminal.status() == 0
    assert b"\x1b" not in terminal.raw
