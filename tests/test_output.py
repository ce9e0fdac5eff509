"""The score pad's layout, and output that is not a friendly terminal."""

import os
import sys
from pathlib import Path

import pytest

from scorepad import __version__
from scorepad.report.layout import width
from tests.driving import SHEETS, finish, spawn


@pytest.mark.parametrize(
    "names",
    [
        ["Ann", "Bob", "Cal", "Dee"],
        ["Ann", "Bob", "Cal"],
        ["李明", "Zoe\u0308", "さくら", "Дима"],
        [letter * 40 for letter in "ABCD"],
        [letter * 40 for letter in "李王张"],
    ],
)
@pytest.mark.parametrize("carried", [0, 999_999])
def test_the_pad_fits_and_lines_up(pad, names, carried):
    others = [option for name in names[1:3] for option in ("-m", f"{name}=1500")][: 6 - len(names) // 4 * 4]
    pad(["new", *names, "--target", "1000000"], ["adjust", *(f"{name}=-{carried}" for name in names[:2])])
    pad(["hand", names[0], "1000", "h", *others, "--throw-in", "--note", "a long story " * 12])
    lines = pad(["bid", names[1], "250"], "standings").stdout.splitlines()
    assert max(map(width, lines)) <= 80
    assert len({width(line[: line.rindex("│")]) for line in lines if "│" in line}) == 1


@pytest.mark.parametrize("sheet", SHEETS)
def test_the_rules_page_fits(pad, sheet):
    assert max(map(len, pad(f"rules --sheet {sheet}").stdout.splitlines())) <= 80


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "cp437"])
def test_letters_stand_in_for_what_cannot_be_encoded(pad, encoding):
    pad("new Zoë 李明 Cal Dee", "hand z 250 h 150 0 100")
    for command, wanted in {"meld --trump h QS JD": "QS JD", "standings": "250H", "rules": "QS JD"}.items():
        status, out, err = finish(spawn(command, {"PYTHONIOENCODING": encoding}))
        assert (status, err) == (0, b"")
        assert wanted in out.decode(encoding)
        assert b"\x1b" not in out


def test_a_closed_pipe_still_saves_the_deal(game):
    reader, writer = os.pipe()
    os.close(reader)
    status, _, err = finish(spawn("hand Ann 250 150 0 100", stdout=writer))
    os.close(writer)
    assert (status, err, game.totals) == (0, b"", [250, 150])


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_that_cannot_be_written_is_an_error(game):
    with Path("/dev/full").open("wb") as full:
        status, _, err = finish(spawn("export - --format csv", stdout=full))
    assert status == 1
    assert err.startswith(b"Error: could not print")


def test_bare_scorepad_shows_how_to_start(pad):
    assert "scorepad play" in pad([]).stdout
    assert pad("--version").stdout == f"scorepad {__version__}\n"


def test_a_misspelt_command(pad):
    pad.refuses("standngs", "Did you mean standings?")


def test_exit_statuses(game):
    assert [game.attempt(command).exit_code for command in ("hand a 5", "hand --bogus", "bogus")] == [1, 2, 2]


def test_columns_sets_the_width_of_the_page(game, monkeypatch):
    game("hand a 320 h 210 60 160")
    monkeypatch.setenv("COLUMNS", "44")
    assert max(map(len, game("standings").stdout.splitlines())) <= 44
