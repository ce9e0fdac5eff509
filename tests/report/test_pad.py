"""The score pad lines up and fits the page."""

import pytest

from scorepad.report.layout import width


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


def test_columns_sets_the_width_of_the_page(game, monkeypatch):
    game("hand a 320 h 210 60 160")
    monkeypatch.setenv("COLUMNS", "44")
    assert max(map(len, game("standings").stdout.splitlines())) <= 44
