"""`stats` and `club season` count a copied game or night once, whatever its files are called."""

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


def as_an_earlier_release_saved_it(file):
    file.write_text(re.sub(r"format = 5\nid = .*", "format = 4", file.read_text()))
    shutil.rmtree(file.with_name(f".{file.name}.undo"), ignore_errors=True)
    return file


@both
@pytest.mark.parametrize("name", ["fri (conflicted copy)", "fri-2", "marge"])
@pytest.mark.parametrize("is_old", [False, True])
def test_a_copy_counts_once_under_any_name(pad, kind, name, is_old):
    file = begun(pad, kind)
    if is_old:
        as_an_earlier_release_saved_it(file)
    alone = pad.json(kind.total)
    copied(file, name)
    assert pad.json(kind.total) == alone


@both
def test_one_on_a_stick_and_at_home_counts_once(pad, kind):
    Path("stick").mkdir()
    file = begun(pad, kind, "stick/fri.toml")
    shelf = pad.folder / "home" / kind.noun
    shelf.mkdir(exist_ok=True)
    shutil.copy(file, shelf)
    assert pad.json(kind.total)[kind.noun] == 1


@both
@pytest.mark.parametrize("is_old", [False, True])
def test_the_fuller_is_counted_even_if_the_other_was_saved_later(pad, kind, is_old):
    file = begun(pad, kind)
    early = (as_an_earlier_release_saved_it(file) if is_old else file).read_bytes()
    pad(kind.entries[1])
    alone = pad.json(kind.total)
    file.with_stem("a").write_bytes(early)
    os.utime(file, (1e9, 1e9))
    assert pad.json(kind.total) == alone


@pytest.mark.parametrize(("kind", "change"), [(NIGHT, "club join Ida"), (GAME, "seat Dee=Joe")])
def test_a_copy_from_before_a_newcomer_came_is_a_copy(pad, kind, change):
    copied(begun(pad, kind))
    pad(change, kind.entries[1])
    assert pad.json(kind.total)[kind.noun] == 1


@pytest.mark.parametrize(
    ("kind", "one_more", "lost"),
    [
        (GAME, ["hand Dee 250 c 100 20 160"], "deal 2 (a bid of 260)"),
        (NIGHT, ["club next", "club score Ann+Bob=5 Cal+Dee=6"], "Eve & Gus 50 against Fay & Hal 60"),
    ],
    ids=["game", "night"],
)
def test_copies_that_went_different_ways_are_a_doubt_and_yes_counts_the_fuller(pad, kind, one_more, lost):
    file = begun(pad, kind)
    copy = gone_another_way(pad, kind, file)
    pad(*one_more)
    pad.refuses(kind.total, "--yes", str(file), str(copy), lost, '--delete "fri 2"', "another id")
    [left_out] = pad.json(f"{kind.total} --yes")["left_out"]
    assert left_out.startswith("The file fri 2.toml is not counted")
    assert lost in left_out


@both
def test_another_id_keeps_both(pad, kind):
    copy = gone_another_way(pad, kind, begun(pad, kind))
    copy.write_text(re.sub("(?m)^id = .*", 'id = "b"', copy.read_text()))
    assert pad.json(kind.total)[kind.noun] == 2


@both
def test_players_are_compared_by_name(pad, kind):
    copy = copied(begun(pad, kind))
    copy.write_text(copy.read_text().replace("Dee", "Deanna"))
    pad.refuses(kind.total, "--yes", "Deanna")


@both
def test_two_that_were_started_apart_are_two_however_alike(pad, kind):
    begun(pad, kind)
    begun(pad, kind, "sat")
    assert pad.json(kind.total)[kind.noun] == 2


@pytest.mark.parametrize(
    ("kind", "exports"), [(GAME, "stats --export - --format"), (NIGHT, "club export - --season --format")]
)
@pytest.mark.parametrize("form", ["html", "md", "txt"])
def test_a_file_that_does_not_open_is_a_doubt_and_is_named_on_every_page(pad, kind, exports, form):
    copied(begun(pad, kind), "torn").write_text("[[")
    assert "torn.toml does not open" in " ".join(pad.doubts(f"{exports} {form}", "torn").stdout.split())
    assert "torn.toml does not open" in pad.doubts(kind.total).stdout


@both
def test_an_older_file_keeps_its_id_once_it_is_saved(pad, kind):
    file = as_an_earlier_release_saved_it(begun(pad, kind))
    copied(file)
    pad("edit 1 --bid 260" if kind is GAME else "club rename Ann=Anna")
    assert list(file.parent.glob("*.kept-*")) == []
    pad.refuses(kind.total, "different ways")


def test_older_games_with_no_scored_deal_are_nobodys_copy(pad):
    for name, deals in {"a": [], "b": [], "c": ["hand Ann 250 h 150 60 100"], "d": [GAME.entries[1]]}.items():
        pad(f"new Ann Bob Cal Dee --game {name} --rule dealer_stuck=false", "hand --passed-out", *deals)
        as_an_earlier_release_saved_it(pad.file)
    assert pad.json("stats")["games"] == 4


def test_older_nights_of_one_date_and_seed_are_told_apart_by_their_players(pad):
    for name, players in {"early": "Ann Bob Cal Dee", "late": "Ann Bob Cal Eve"}.items():
        pad(f"club new {players} --seed 1 --night {name}", "club score --table 1 600 400")
        as_an_earlier_release_saved_it(Path(pad.json("club")["file"]))
    assert pad.json("club season")["nights"] == 2


def test_older_imported_nights_of_one_date_are_told_apart_by_their_totals(pad):
    Path("weeks.csv").write_text("Name,2025-10-02,2025-10-02\nAnn,2000,2100\nBob,1900,1800\n")
    for night in pad.json("club import weeks.csv --yes")["nights"]:
        as_an_earlier_release_saved_it(Path(night["file"]))
    assert pad.json("club season")["nights"] == 2


@pytest.mark.parametrize(
    ("kind", "correction"), [(GAME, "edit 1 --bid 260"), (NIGHT, "club score Ann=130 Bob=220 --yes")]
)
def test_a_figure_that_has_gone_back_counts_as_lost(pad, kind, correction):
    file = begun(pad, kind)
    pad(kind.entries[1])
    from_another_laptop = file.read_text()
    pad("undo" if kind is GAME else "club undo", correction)
    file.write_text(from_another_laptop)
    pad.refuses(kind.entries[2], "lacks a correction")
