"""`stats` and `club season` count a copied game or night once, and say which file they passed over."""

import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.club.nights import EIGHT


class Kind(NamedTuple):
    start: str
    entries: tuple[str, str, str]  # no two hold the same figures
    show: str
    total: str
    noun: str


GAME = Kind(
    "new Ann Bob Cal Dee --game",
    ("hand Ann 250 h 150 60 100", "hand Bob 300 s 200 40 120", "hand Cal 260 d 180 20 90"),
    "standings",
    "stats",
    "games",
)
NIGHT = Kind(
    f"club new {EIGHT} --no-draw --seed 1 --night",
    tuple(
        f"club score {slip}"
        for slip in ("Ann+Cal=310 Bob+Dee=220", "Eve+Gus=430 Fay+Hal=140", "Eve+Gus=50 Fay+Hal=60")
    ),
    "club",
    "club season",
    "nights",
)
both = pytest.mark.parametrize("kind", [GAME, NIGHT], ids=["game", "night"])


def begun(pad, kind, name="fri"):
    pad(f"{kind.start} {name}", kind.entries[0])
    return Path(pad.json(kind.show)["file"])


def copied(file, name="fri 2"):
    return Path(shutil.copy(file, file.with_stem(name)))


def gone_another_way(pad, kind, file):
    """A copy with an entry that the file lacks, and lacking one that the file has."""
    pad(kind.entries[2])
    copy = copied(file)
    pad("undo" if kind is GAME else "club undo", kind.entries[1])
    return copy


def passed_over(pad, kind):
    return [Path(name) for name in re.findall(r"passed over (.*?\.toml)", pad(kind.total).stderr)]


@both
@pytest.mark.parametrize(
    "name", ["fri (conflicted copy)", "fri 2", "fri(1)", "fri[1]", "fri.sync-conflict-20260131-ABC"]
)
def test_a_copy_counts_once(pad, kind, name):
    file = begun(pad, kind)
    alone = pad.json(kind.total)
    copy = copied(file, name)
    assert pad.json(kind.total) == alone
    assert passed_over(pad, kind) == [copy]


@both
def test_a_copy_of_a_copy_counts_once_too(pad, kind):
    file = begun(pad, kind)
    copies = {copied(file, name) for name in ("fri 2", "fri 3", "fri 2 (1)")}
    assert pad.json(kind.total)[kind.noun] == 1
    assert set(passed_over(pad, kind)) == copies


@both
def test_one_on_a_stick_and_at_home_counts_once(pad, kind):
    Path("stick").mkdir()
    file = begun(pad, kind, "stick/fri.toml")
    shelf = pad.folder / "home" / kind.noun
    shelf.mkdir(exist_ok=True)
    shutil.copy(file, shelf)
    assert pad.json(kind.total)[kind.noun] == 1
    assert len(passed_over(pad, kind)) == 1


@both
@pytest.mark.parametrize("fuller", ["fri", "fri 2"])
def test_the_fuller_is_counted_even_if_the_other_was_saved_later(pad, kind, fuller):
    file = begun(pad, kind, f"'{fuller}'")
    less = copied(file, "fri 2" if fuller == "fri" else "fri")
    early = less.read_bytes()
    less.unlink()
    pad(kind.entries[1])
    alone = pad.json(kind.total)
    less.write_bytes(early)
    os.utime(file, (1e9, 1e9))
    assert pad.json(kind.total) == alone
    assert passed_over(pad, kind) == [less]


def test_a_night_copied_before_a_latecomer_joined_is_a_copy(pad):
    copy = copied(begun(pad, NIGHT))
    pad("club join Ida")
    assert passed_over(pad, NIGHT) == [copy]


def test_a_game_copied_before_a_newcomer_sat_down_is_a_copy(pad):
    copy = copied(begun(pad, GAME))
    pad("seat Dee=Joe", GAME.entries[1])
    assert passed_over(pad, GAME) == [copy]


@pytest.mark.parametrize("older", [0, 1])
def test_of_two_nights_with_one_seed_the_one_saved_last_is_counted(pad, older):
    file = begun(pad, NIGHT)
    versions = file, gone_another_way(pad, NIGHT, file)
    os.utime(versions[older], (1e9, 1e9))
    points = {place["name"]: place["points"] for place in pad.json("club season")["ranking"]}
    assert points["Eve"] == (50, 430)[older]
    assert passed_over(pad, NIGHT) == [versions[older]]


@both
def test_two_that_went_different_ways_from_different_starts_are_two(pad, kind):
    copy = gone_another_way(pad, kind, begun(pad, kind))
    copy.write_text(copy.read_text().replace("seed = 1", "seed = 2").replace("\nbid = 250", "\nbid = 270"))
    assert pad.json(kind.total)[kind.noun] == 2
    assert passed_over(pad, kind) == []


@both
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("friday", "", ""),
        ("fri-2", "", ""),
        ("fri 2", r"date = \S+", "date = 2020-01-31"),
        ("fri 2", "Dee", "Joe"),
    ],
)
def test_another_name_date_or_player_makes_two(pad, kind, name, old, new):
    copy = copied(begun(pad, kind), name)
    copy.write_text(re.sub(old, new, copy.read_text()))
    assert pad.json(kind.total)[kind.noun] == 2
    assert passed_over(pad, kind) == []


@both
def test_a_damaged_copy_does_not_hide_the_original(pad, kind):
    copied(begun(pad, kind)).write_text("[[")
    assert pad.json(kind.total)[kind.noun] == 1
    assert "skipped" in pad(kind.total).stderr


@both
@pytest.mark.parametrize("name", ["fri-DESKTOP-4F7K2", "Copy of fri", "fri - Copy", "old_fri_1", "fri-2B"])
def test_a_name_that_holds_the_others_is_compared(pad, kind, name):
    copy = copied(begun(pad, kind), name)
    assert pad.json(kind.total)[kind.noun] == 1
    assert passed_over(pad, kind) == [copy]


@both
@pytest.mark.parametrize("name", ["fri2", "2fri", "Copy of fri-2"])
def test_a_letter_or_a_number_of_scorepads_own_makes_another_name(pad, kind, name):
    copied(begun(pad, kind), name)
    assert pad.json(kind.total)[kind.noun] == 2


@pytest.mark.parametrize(
    ("kind", "one_more", "lost"),
    [
        (GAME, ["hand Dee 250 c 100 20 160"], "deal 2 (a bid of 260)"),
        (NIGHT, ["club next", "club score Ann+Bob=5 Cal+Dee=6"], "Eve & Gus against Fay & Hal, 50 to 60"),
    ],
    ids=["game", "night"],
)
def test_of_two_that_disagree_the_fuller_is_counted_and_the_rest_is_named(pad, kind, one_more, lost):
    file = begun(pad, kind)
    copy = gone_another_way(pad, kind, file)
    pad(*one_more)
    os.utime(file, (1e9, 1e9))
    said = pad(kind.total).stderr
    assert passed_over(pad, kind) == [copy]
    assert "disagrees" in said
    assert "a copy" not in said
    assert lost in said


@both
def test_a_copy_whose_names_differ_is_counted_too_but_not_in_silence(pad, kind):
    copy = copied(begun(pad, kind))
    copy.write_text(copy.read_text().replace("Dee", "Deanna"))
    assert "both are counted" in pad(kind.total).stderr
