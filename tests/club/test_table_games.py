"""A table's game gives its totals to the right pairs, and is not dropped unnoticed."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from tests.club.nights import night, points, tables
from tests.driving import converse, play, refusing

DEAL = "hand Ann 250 h 150 60 100"


@pytest.fixture
def seated(pad):
    """One table, whose game of one deal is open."""
    pad("club new Ann+Cal Bob+Dee --deals 1 --seed 5 --night fri", "club play Ann")
    return pad


@pytest.fixture
def part_way(pad):
    pad("club new Ann+Cal Bob+Dee --deals 2 --seed 5 --night fri", "club play Ann", DEAL)
    return pad


def test_pairs_that_change_sides_keep_their_own_totals(seated):
    seated("seat Ann=Bob", "seat Cal=Dee", DEAL)
    assert points(seated) == {"Ann & Cal": 250, "Bob & Dee": 210}
    assert seated.json("club season")["ranking"][0]["name"] == "Ann"
    assert seated("club").stderr == ""


def test_pairs_that_change_sides_are_known_despite_a_newcomer(seated):
    seated("seat Ann=Bob", "seat Cal=Dee", "seat Dee=Joe", DEAL)
    assert points(seated) == {"Ann & Cal": 250, "Bob & Dee": 210}


def test_a_game_with_mended_names_counts_by_position(seated):
    seated(DEAL, "edit --rename Ann=Anne", "edit --rename Cal=Carl", "edit --rename Bob=Rob")
    assert points(seated) == {"Ann & Cal": 250, "Bob & Dee": 210}
    assert seated("club").stderr == ""


@pytest.mark.parametrize(
    "command", ["club", "club standings", "club season", "club export - --format md", "club play Ann"]
)
def test_a_game_of_strangers_does_not_open(seated, monkeypatch, command):
    ours = seated.file
    with monkeypatch.context() as patch:
        patch.setenv("SCOREPAD_HOME", str(seated.folder / "other"))
        seated(
            "club new Eve+Gus Fay+Hal --deals 1 --seed 5 --night fri",
            "club play Eve",
            DEAL.replace("Ann", "Eve"),
        )
        shutil.copy(seated.file, ours)
    assert points(seated) == {"Ann & Cal": 0, "Bob & Dee": 0}
    assert "it is Eve & Gus against Fay & Hal" in seated.attempt(command).stderr


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_text("[[")], ids=["lost", "torn"])
def test_a_night_does_not_end_on_a_game_that_does_not_open(seated, damage):
    seated(DEAL)
    file = seated.file
    good = file.read_bytes()
    damage(file)
    seated.refuses("club end", "table 1", "does not open")
    file.write_bytes(good)
    seated("club end")
    assert points(seated) == {"Ann & Cal": 250, "Bob & Dee": 210}


def test_a_table_that_is_part_way_is_named_as_it_is_dropped(part_way):
    part_way.doubts("club end", "table 1 of round 1 (Ann & Cal against Bob & Dee) has no slip")
    assert night(part_way)["rounds"] == []
    assert part_way.totals == [250, 210]


def test_a_table_that_has_not_begun_is_dropped_quietly(seated):
    assert seated("club end").stderr == ""


@pytest.mark.parametrize(("answer", "over"), [("n", False), ("y", True)])
def test_a_terminal_is_asked_before_a_table_is_dropped(part_way, answer, over):
    converse("club end", ("End it now?", answer), status=0 if over else 1)
    assert night(part_way)["over"] == over


def test_a_night_that_cannot_be_saved_leaves_no_empty_game(pad, monkeypatch):
    pad("club new Ann+Cal Bob+Dee --seed 5 --night fri")
    with monkeypatch.context() as patch:
        full = refusing(errno.ENOSPC, os.replace, lambda _, to: Path(to).name == "fri.toml")
        patch.setattr(os, "replace", full)
        pad.refuses("club play Ann", "Nothing was changed")
    pad("club play Ann")
    assert pad.file.stem == "fri-round-1-table-1"


def test_a_night_whose_name_starts_with_a_space_finds_its_games(pad):
    pad("club new Ann+Cal Bob+Dee --deals 1 --seed 5 --night ' fri'")
    play(pad, "a250", "150", "60", "100", command="club play Ann")
    assert tables(pad)[0]["scores"] == [250, 210]


def test_a_game_that_a_typed_slip_overrides_does_not_claim_to_be_the_slip(pad):
    pad("club new Ann+Cal Bob+Dee --deals 1")
    play(pad, command="club play Ann")
    pad("club score Ann=5 Bob=6")
    assert "this table's slip" not in play(pad, "a250", "150", "100", "100", "", command="club play Ann")


def test_a_part_way_table_is_named_even_when_another_slip_is_in(pad):
    pad("club new Ann+Cal Bob+Dee Eve+Fay Gus+Hal --no-draw", "club score Eve=5 Gus=6")
    play(pad, "a250", "150", "100", "100", command="club play Ann Bob")
    pad.doubts("club end", "(Ann & Cal against Bob & Dee) has no slip")


def test_a_swap_says_how_to_reseat_a_tables_game(pad):
    pad("club new Ann Bob Cal Dee Eve --seed 1")
    [sitter], [[seated, _], _] = night(pad)["rounds"][0]["sitting_out"], tables(pad)[0]["pairs"]
    play(pad, command=f"club play {seated}")
    assert f"seat {seated}={sitter}" in pad(f"club swap {seated} {sitter}").stdout
