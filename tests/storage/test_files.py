"""Whatever happens during a save, the game is the old one or the new one, whole."""

import errno
import os
import random
import stat
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from scorepad.storage import files
from tests.driving import finish, says_yes, spawn
from tests.tools import stress

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def test_24_writers_at_once_keep_24_deals(pad):
    assert stress.race(pad) == 24


def test_games_started_at_once_each_get_a_file(pad):
    starters = [spawn("new") for _ in range(6)]
    assert [finish(starter)[0] for starter in starters] == [0] * 6
    assert len(pad.json("games")["games"]) == 6


@says_yes
def test_a_kill_leaves_the_old_game_or_the_new(pad):
    rng = random.Random(1)
    assert {stress.kill(pad, rng) for _ in range(4)} <= {"old game", "new game"}


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("failing", [1, 2, 3, 4])
def test_a_full_disk_at_each_step_reports_the_truth(game, monkeypatch, call, failing):
    game("adjust Ann=1")
    works, calls = getattr(os, call), []

    def fills_up(*arguments):
        calls.append(call)
        if len(calls) >= failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        works(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(os, call, fills_up)
        result = game.attempt("adjust Ann=10")
    saved = result.exit_code == 0
    assert game.totals[0] == 1 + 10 * saved
    assert bool(result.stdout) == saved
    assert ("No space" in result.stderr) == (not saved)
    assert not list(game.folder.rglob("*.tmp"))
    assert game.json("undo")["sides"][0]["total"] == saved


@posix
def test_a_write_that_the_system_cuts_short(game):
    import resource

    game("adjust Ann=7", "undo")
    before = game.saved()
    writer = spawn("adjust Ann=1", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
    status, out, err = finish(writer)
    assert status == 1
    assert out == b""
    assert game.saved() == before
    assert b"could not save" in err
    assert game.json("redo")["sides"][0]["total"] == 7


@posix
@pytest.mark.parametrize("locked", ["folder", "file"])
def test_a_read_only_game_can_be_read_but_not_changed(game, monkeypatch, locked):
    file = game.file
    (file if locked == "file" else file.parent).chmod(0o555)
    if os.geteuid() == 0:  # root ignores modes, so answer as the system would for anyone else
        monkeypatch.setattr(os, "access", lambda *_: locked == "folder")
        monkeypatch.setattr(os, "replace", lambda *_: os.open("/", os.O_WRONLY))
    game.refuses("adjust Ann=1", "could not save")
    assert game.totals == [0, 0]
    file.parent.chmod(0o755)


@posix
def test_links_and_modes_survive(game):
    file, link = game.file, Path("link.toml")
    file.chmod(0o600)
    link.symlink_to(file)
    game("adjust Ann=1 --game link.toml", "adjust Ann=2", "undo --game link.toml")
    assert link.is_symlink()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert game.totals == [1, 0]


def test_a_lost_position_does_not_mislead_undo(game):
    game("adjust Ann=1", "adjust Ann=2", "adjust Ann=4", "undo")
    [position] = game.folder.rglob("position")
    position.write_text("")
    assert game.json("undo")["sides"][0]["total"] == 1


def test_the_windows_lock_against_a_stand_in(monkeypatch):
    calls = []
    msvcrt = SimpleNamespace(
        LK_LOCK="lock", LK_UNLCK="unlock", locking=lambda _, mode, size: calls.append(mode)
    )
    monkeypatch.setitem(sys.modules, "msvcrt", msvcrt)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    with files.locked(Path("lock")):
        calls.append("save")
    assert calls == ["lock", "save", "unlock"]


@says_yes
def test_a_kept_version_is_never_written_over(game):
    file = game.file
    for remark in "# first", "# second":
        file.write_text(f"{remark}\n{file.read_text()}")
        game("adjust Ann=1")
    kept = [path.read_text().split("\n")[0] for path in sorted(file.parent.glob("*.kept-*"))]
    assert kept == ["# first", "# second"]


def test_a_file_is_on_the_disk_before_it_takes_the_games_name(monkeypatch):
    steps, rename = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda descriptor: steps.append(os.fstat(descriptor).st_size))
    monkeypatch.setattr(os, "replace", lambda *paths: (steps.append("renamed"), rename(*paths)))
    files.write_whole(Path("game.toml"), b"12345")
    assert steps[:2] == [5, "renamed"]


def test_a_mac_is_told_to_flush_its_drive(monkeypatch):
    calls = []
    monkeypatch.setitem(
        sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, n: calls.append(n))
    )
    monkeypatch.setattr(sys, "platform", "darwin")
    files.write_whole(Path("game.toml"), b"x")
    assert 51 in calls


@posix
@pytest.mark.parametrize(
    "commands",
    [
        ("new --game shared/fri.toml", "adjust us=1"),
        ("club new Ann+Cal Bob+Dee --night shared/fri.toml", "club score Ann=1 Bob=2"),
    ],
)
@pytest.mark.parametrize("mode", [0o700, 0o770, 0o777], ids=oct)
def test_the_undo_folder_is_as_open_as_the_folder_it_is_in(pad, commands, mode):
    Path("shared").mkdir()
    Path("shared").chmod(mode)
    umask = os.umask(0o077)
    try:
        pad(*commands)
    finally:
        os.umask(umask)
    history = Path("shared/.fri.toml.undo")
    assert stat.S_IMODE(history.stat().st_mode) == mode
    assert stat.S_IMODE((history / "lock").stat().st_mode) == mode & 0o666
    assert stat.S_IMODE((history / "position").stat().st_mode) == mode & 0o666


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
def test_the_history_and_a_restored_file_are_as_private_as_the_game(game):
    file = game.file
    file.chmod(0o600)
    game("adjust Ann=5", "adjust Ann=6")
    file.unlink()
    game(f"undo --restore --game {file}")
    history = file.with_name(f".{file.name}.undo")
    holding_the_game = [path for path in history.iterdir() if b"[sheet]" in path.read_bytes()]
    assert len(holding_the_game) >= 2
    assert {path.stat().st_mode & 0o777 for path in (file, *holding_the_game)} == {0o600}


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs the use of another group")
def test_a_save_keeps_the_files_group(game):
    os.chown(game.file, -1, 1234)
    game("adjust Ann=5")
    assert game.file.stat().st_gid == 1234


def test_a_read_only_sheet_is_never_replaced(pad, home):
    pad("rules --save ours")
    (home / "sheets/ours.toml").chmod(0o444)
    pad.refuses("rules --rule dix=20 --save ours", "read-only")
