"""A new game seats the names on a sheet that fits their number."""

import pytest


@pytest.mark.parametrize(
    ("table", "rules"),
    [
        ("A B C --sheet double-deck", {"players": 3, "widow": 5}),
        ("A B C --sheet simplified --rule widow=0", {"players": 3, "widow": 0}),
        ("A B C D --sheet five-hand", {"players": 4, "widow": 0, "called_partner": False}),
        ("A B C D E --sheet standard", {"players": 5, "widow": 3, "called_partner": True}),
        ("A B C D E F --sheet double-deck", {"players": 6, "widow": 2, "sides": 0}),
        ("A+C+E B+D+F", {"players": 6, "sides": 0, "deck": "triple"}),
        ("A and D, B and E, C and F", {"players": 6, "sides": 3}),
        ("Us Them --sheet triple-deck", {"players": 6}),
        ("X Y Z --sheet triple-deck --rule sides=3", {"players": 6, "sides": 3}),
        ("'Al&Jo' 'Bo&Di' 'Cy&Em'", {"players": 3}),
        ("A+E B+F C+G D+H", {"players": 4}),
    ],
)
def test_a_sheet_fits_itself_to_the_names(pad, table, rules):
    pad(f"new {table}")
    assert rules.items() <= pad.json("rules")["rules"].items()


def test_it_says_how_it_seated_them(pad):
    assert "takes a widow of 3" in pad("new A B C --sheet simplified").stdout
    assert ["two-hand" in pad(f"new {names}").stdout for names in ("Ann Bob", "Us Them")] == [True, False]


@pytest.mark.parametrize(
    "table",
    [
        "A B C --sheet two-hand",
        "A B C D E --rule players=4",
        "A+D B+E C+F --rule sides=2",
        "A+B+C D+E",
        "A B C D E F --rule sides=4",
        "--rule called_partner=true --rule sides=2",
        "--rule stock=24",
        "--rule declare_out=true",
    ],
)
def test_a_table_that_cannot_be(pad, table):
    pad.refuses(f"new {table}")


def test_a_tables_own_two_hand_sheet_wins(pad, home):
    pad("rules --rule target=700 --save two-hand")
    assert pad.json("new --sheet two-hand")["target"] == 700
    (home / "sheets/two-hand.toml").write_text('extends = "two-hand"\ntarget = 900')
    assert pad.json("new A B --sheet two-hand")["target"] == 900
