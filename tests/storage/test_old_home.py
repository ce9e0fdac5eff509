"""On Windows, games move out of AppData once, whole, and with a word."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from scorepad.storage.old_home import leave_app_data
from tests.driving import finish, spawn


@pytest.fixture
def old(pad, tmp_path, monkeypatch):
    """The old folder, with two games, a night and a sheet. The new one is `home`."""
    folder = tmp_path / "AppData/scorepad"
    with monkeypatch.context() as patch:
        patch.setenv("SCOREPAD_HOME", str(folder))
        pad("new --game first", "adjust Us=5", "club new A+B C+D", "rules --save ours")
        pad("new Ann Bob Cal Dee --game second", "hand Ann 250 h 150 60 160")
    monkeypatch.setenv("APPDATA", str(folder.parent))
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".moving")
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_everything_moves_once(pad, old, home):
    before, played = contents(old), (old / "games/first.toml").stat().st_mtime
    assert "have moved" in leave_app_data()
    assert contents(home) == before
    assert (home / "games/first.toml").stat().st_mtime == pytest.approx(played, abs=0.01)
    assert not old.exists()
    assert leave_app_data() is None
    assert pad.totals == [310, 150]
    assert pad.json("undo")["deals"] == []


@pytest.mark.parametrize("step", ["replace", "unlink"])
def test_a_move_that_is_cut_off_at_any_file_carries_on_the_next_time(old, home, monkeypatch, step):
    before, works = contents(old), getattr(Path, step)
    for _ in before:
        calls = count()

        def cut_off(*arguments, calls=calls):
            if next(calls) == 1:
                raise KeyboardInterrupt
            return works(*arguments)

        with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
            patch.setattr(Path, step, cut_off)
            leave_app_data()
        assert contents(home) | contents(old) == before
    leave_app_data()
    assert (contents(home), old.exists()) == (before, False)


def test_nothing_is_written_over_and_what_stays_behind_is_said_every_time(pad, old, home):
    pad("new --game first", "adjust Us=70")
    before = contents(old), contents(home)
    for _ in range(2):
        assert f"still in {old}" in leave_app_data()
    assert (contents(old), contents(home)) == before


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has the old folder")
@pytest.mark.parametrize("files_copied", [0, 1, 5, 1000])
def test_a_real_command_moves_it_even_after_one_was_killed(old, tmp_path, monkeypatch, files_copied):
    before, new = contents(old), tmp_path / "user/scorepad"
    monkeypatch.delenv("SCOREPAD_HOME")
    monkeypatch.setenv("USERPROFILE", str(new.parent))
    mover = spawn("standings")
    while mover.poll() is None and sum(len(names) for *_, names in os.walk(new)) < files_copied:
        pass
    mover.kill()
    finish(mover)
    status, out, _ = finish(spawn("standings"))
    assert (status, old.exists()) == (0, False)
    assert b"310" in out
    assert before.items() <= contents(new).items()
