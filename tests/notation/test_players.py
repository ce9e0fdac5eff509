"""The players' names are read however they are separated."""

import pytest


@pytest.mark.parametrize(
    "names",
    [
        "Ann Bob Cal Dee",
        "Ann+Cal Bob+Dee",
        "'Ann & Cal' 'Bob&Dee'",
        "Ann, Bob, Cal and Dee",
        "Ann + Cal, Bob + Dee",
        "Ann and Cal vs Bob and Dee",
    ],
)
def test_ways_to_seat_one_table(pad, names):
    assert [side["players"] for side in pad.json(f"new {names}")["sides"]] == [["Ann", "Cal"], ["Bob", "Dee"]]


@pytest.mark.parametrize(
    ("names", "sides"),
    [
        ("Mary Jo and Cal, Bob and Dee", ["Mary Jo & Cal", "Bob & Dee"]),
        ("Ann \\& Cal, Bob and Dee", ["Ann & Cal", "Bob & Dee"]),
        ("'Ann, Cal; Bob, Dee'", ["Ann & Cal", "Bob & Dee"]),
        ("'Ann; Bob; Cal; Dee'", ["Ann & Cal", "Bob & Dee"]),
        ("Ann，Bob，Cal，Dee", ["Ann & Cal", "Bob & Dee"]),
        ("Ann Cal / Bob Dee", ["Ann & Cal", "Bob & Dee"]),
        ("Ann and Cal versus Bob and Dee", ["Ann & Cal", "Bob & Dee"]),
        ("'New York' v. Boston", ["New York", "Boston"]),
        ("Us - Them", ["Us", "Them"]),
        ("Ann V Bob", ["Ann", "V", "Bob"]),
        ("Ann v Bob Cal", ["Ann & Bob", "v & Cal"]),
    ],
)
def test_ways_to_part_names(pad, names, sides):
    assert [side["name"] for side in pad.json(f"new {names}")["sides"]] == sides


def test_names_that_could_pair_two_ways_are_refused(pad):
    pad.refuses("new Ann, Cal and Bob, Dee", "pairs")
