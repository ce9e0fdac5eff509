"""A save that the system delays or refuses is tried again or explained."""

import errno
import os
import shutil
import sys
import time
from pathlib import Path

import pytest

from tests.driving import refusing

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)


def renames_onto(name):
    return refusing(errno.EACCES, os.replace, lambda _, target: Path(target).name.endswith(name))


def test_a_refused_save_leaves_the_history_as_it_was(game, monkeypatch):
    game("adjust Ann=1", "adjust Ann=2", "adjust Ann=4", "undo", "undo")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", renames_onto(".toml"))
        assert "space" not in game.refuses("adjust Ann=100", "another program")
    assert [game.json("redo")["sides"][0]["total"] for _ in range(2)] == [3, 7]


def test_a_file_that_is_busy_for_a_moment_is_saved(game, monkeypatch):
    busy = iter([True] * 3)
    monkeypatch.setattr(os, "replace", refusing(errno.EACCES, os.replace, lambda *_: next(busy, False)))
    game("adjust Ann=1")
    assert game.totals == [1, 0]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses to replace an open file")
def test_a_game_held_open_on_windows(game):
    game("adjust Ann=1", "adjust Ann=2", "undo")
    with game.file.open():
        game.refuses("adjust Ann=100", "another program")
    assert game.json("redo")["sides"][0]["total"] == 3


def test_a_new_game_that_cannot_be_made_current_is_not_left_behind(game, monkeypatch):
    monkeypatch.setattr(os, "replace", renames_onto("current"))
    game.refuses("new", "current", "Nothing was changed")


def test_a_renamed_game_that_cannot_be_made_current_gets_its_name_back(pad, monkeypatch):
    pad("new --game old", "adjust us=5")
    monkeypatch.setattr(os, "replace", renames_onto("current"))
    pad.refuses("games --rename old=new", "current")
    assert pad.file.stem == "old"
    pad("undo")
    assert pad.totals == [0, 0]


@pytest.mark.parametrize(("call", "number"), [("chmod", errno.EPERM), ("fsync", errno.EINVAL)])
def test_a_share_that_refuses_the_niceties(game, monkeypatch, call, number):
    monkeypatch.setattr(os, call, refusing(number))
    game("adjust Ann=1", "adjust Ann=2", "undo")
    assert game.totals == [1, 0]


@pytest.mark.parametrize("name", ["what?", "fri 7:30", "con", "Aux.1"])
def test_a_name_that_windows_forbids(pad, monkeypatch, name):
    monkeypatch.setattr(sys, "platform", "win32")
    assert "space" not in pad.refuses(["new", "--game", name], name, "another name")


@posix
def test_a_lock_that_cannot_be_had(game, monkeypatch):
    monkeypatch.setattr("fcntl.flock", refusing(errno.ENOLCK))
    assert "space" not in game.refuses("adjust Ann=1", "could not lock")


def test_a_damaged_history_folder_is_named(game):
    [folder] = game.folder.rglob("*.undo")
    shutil.rmtree(folder)
    folder.write_text("")
    assert "space" not in game.refuses("adjust Ann=1", str(folder), "Delete")
