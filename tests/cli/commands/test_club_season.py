"""`club nights` lists the nights, finds a player in them, and puts one aside."""

import pytest

from tests.club.nights import season


@pytest.fixture
def two(pad):
    pad("club new Ann+Cal Bob+Dee --night first --date 2025-09-04 --rounds 1", "club score Ann=640 Bob=90")
    pad("club new Ann 'Zoë Lunt' Bob Dee Eve --night second --date 2025-09-11 --sheet pagat")
    return pad


def names(pad, options=""):
    return [each["name"] for each in pad.json(f"club nights {options}")["nights"]]


def test_with_no_nights_the_list_is_empty(pad):
    assert names(pad) == []
    assert "No club night yet" in pad("club nights").stdout


def test_the_nights_are_listed_latest_first(two, home):
    keys = "name", "file", "date", "sheet", "players", "over"
    assert [[each[key] for key in keys] for each in two.json("club nights")["nights"]] == [
        ["second", str(home / "nights" / "second.toml"), "2025-09-11", "pagat", 5, False],
        ["first", str(home / "nights" / "first.toml"), "2025-09-04", "standard", 4, True],
    ]


@pytest.mark.parametrize(
    ("who", "found"), [("lunt", ["second"]), ("Zoe", ["second"]), ("Ann", ["second", "first"]), ("Lund", [])]
)
def test_a_player_finds_the_nights_with_that_spelling(two, who, found):
    assert names(two, f"--player {who}") == found


def test_a_deleted_night_is_out_of_the_list_and_the_season_until_it_is_undeleted(two):
    assert "--undelete first" in two("club nights --delete first").stdout
    assert names(two) == ["second"]
    assert season(two) == {}
    two("club nights --undelete first")
    assert season(two)["Ann"] == 640


def test_deleting_the_current_night_leaves_the_one_before(two):
    two("club nights --delete second")
    assert two.json("club")["date"] == "2025-09-04"


@pytest.mark.parametrize("options", ["--delete third", "--undelete first", "--delete first --player Ann"])
def test_a_move_that_cannot_be_changes_nothing(two, options):
    two.refuses(f"club nights {options}")


def test_a_night_that_does_not_open_is_named_and_the_rest_are_listed(two, home):
    (home / "nights" / "first.toml").write_text("[[")
    assert "first.toml" in two("club nights").stderr
    assert names(two) == ["second"]
