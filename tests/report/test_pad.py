"""The score pad lines up and fits the page."""

import re

import pytest

from scorepad.report.tables import width
from tests.driving import says_yes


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
@says_yes
def test_the_pad_fits_and_lines_up(pad, names, carried):
    others = [option for name in names[1:3] for option in ("-m", f"{name}=1500")][: 6 - len(names) // 4 * 4]
    pad(["new", *names, "--target", "1000000"], ["adjust", *(f"{name}=-{carried}" for name in names[:2])])
    pad(["hand", names[0], "1000", "h", *others, "--throw-in", "--note", "a long story " * 12])
    lines = pad(["bid", names[1], "250"], "standings").stdout.splitlines()
    assert max(map(width, lines)) <= 80
    assert len({width(line[: line.rindex("│")]) for line in lines if "│" in line}) == 1


def test_columns_sets_the_width_of_the_page(game, monkeypatch):
    game("hand a 320 h 210 60 160")
    monkeypatch.setenv("COLUMNS", "44")
    assert max(map(len, game("standings").stdout.splitlines())) <= 44


@pytest.mark.parametrize("columns", [40, 80])
def test_names_that_look_like_numbers_stay_as_typed_and_lined_up(pad, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    pad("new 007 1e3 李", "adjust 007=250 1e3=40 李=1200", "club new 007 1e3 李 Dee")
    totals = [line for line in pad("standings").stdout.splitlines() if line.endswith("to go")]
    assert [line.split()[0] for line in totals] == ["007", "1e3", "李"]
    assert len({width(re.match(r"\S+ +[0-9]+", line)[0]) for line in totals}) == 1
    ranking = pad("club score --table 1 600 400").stdout + pad("club").stdout
    rows = [line for line in ranking.splitlines() if re.match(r" +[1-4]  ", line)]
    assert {row.split()[1] for row in rows} == {"007", "1e3", "李", "Dee"}
    assert len(set(map(width, rows))) == 1
