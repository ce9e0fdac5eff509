"""The home folder and the games in it are found on every kind of system."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from scorepad.storage.home import home as home_folder

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def test_the_home_folder_can_move(game, home, monkeypatch):
    game("adjust Ann=5")
    monkeypatch.setenv("SCOREPAD_HOME", str(shutil.move(home, home.with_name("moved"))))
    assert game.json("undo")["deals"] == []


def test_without_inode_numbers_every_game_is_listed(pad, monkeypatch):
    pad("new", "new", "new")
    stat = os.stat
    monkeypatch.setattr(os, "stat", lambda *a, **k: os.stat_result(((s := stat(*a, **k))[0], 0, *s[2:])))
    assert [game["current"] for game in pad.json("games")["games"]].count(False) == 2
    assert pad.json("stats")["games"] == 3


def test_where_case_is_ignored_a_game_is_resumed_by_its_own_spelling(pad, monkeypatch):
    pad("new --game Friday", "new --game other")
    lexists = os.path.lexists
    monkeypatch.setattr(os.path, "lexists", lambda path: lexists(str(path).replace("friday", "Friday")))
    pad("resume friday")
    assert [game["name"] for game in pad.json("games")["games"] if game["current"]] == ["Friday"]


@posix
def test_a_relative_data_home_is_ignored(monkeypatch):
    monkeypatch.delenv("SCOREPAD_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", "data")
    monkeypatch.setattr(sys, "platform", "linux")
    assert home_folder() == Path.home() / ".local/share/scorepad"


def test_on_windows_the_home_is_in_the_users_own_folder(monkeypatch):
    monkeypatch.delenv("SCOREPAD_HOME")
    monkeypatch.setattr(sys, "platform", "win32")
    assert home_folder() == Path.home() / "scorepad"


@posix
def test_a_home_that_scorepad_makes_is_its_owners_alone(game, home):
    assert home.stat().st_mode & 0o077 == 0
