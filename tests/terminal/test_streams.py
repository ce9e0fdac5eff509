"""Input and output work in any encoding, on an old console, or when closed."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from scorepad.terminal import console
from tests.driving import finish, refusing, spawn


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_output_is_utf_8_whatever_the_system_uses(pad, encoding):
    pad("new Zoë 李明 Cal Dee", "hand z 250 h 150 0 100")
    status, out, err = finish(spawn("standings", {"PYTHONIOENCODING": encoding}))
    assert (status, err) == (0, b"")
    assert "Zoë 250♥" in out.decode()
    assert b"\x1b" not in out


def test_input_that_is_not_utf_8_is_refused_with_the_cause(pad):
    table = spawn("play", stdin=subprocess.PIPE)
    _, err = table.communicate("Zoë Bob Cal Dee\n".encode("cp1252"))
    assert (table.returncode, pad.saved()) == (1, {})
    assert b"not UTF-8" in err


def test_a_closed_pipe_still_saves_the_deal(game):
    reader, writer = os.pipe()
    os.close(reader)
    status, _, err = finish(spawn("hand Ann 250 150 0 100", stdout=writer))
    os.close(writer)
    assert status == 0
    assert err == b""
    assert game.totals == [250, 150]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_that_cannot_be_written_is_an_error(game):
    with Path("/dev/full").open("wb") as full:
        status, _, err = finish(spawn("export - --format csv", stdout=full))
    assert status == 1
    assert err.startswith(b"Error: could not print")


@pytest.mark.parametrize("sent", ["utf-8", "utf-8-sig"])
def test_piped_text_is_utf_8_whatever_the_system_uses(pad, sent):
    table = spawn("play", {"PYTHONIOENCODING": "cp1252"}, stdin=subprocess.PIPE)
    table.communicate("Zoë Bob Cal Dee\r\nzoë 250 ♥\r\n".encode(sent))
    assert [pad.json()["open_deal"][key] for key in ("bidder", "trump")] == ["Zoë", "hearts"]


def test_windows_way_of_saying_that_the_pipe_is_closed(monkeypatch, tmp_path):
    with (tmp_path / "out").open("w") as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", out)
        patch.setattr("click.echo", refusing(errno.EINVAL))
        console.say(["nobody is reading"])
        print("nor this")
    assert (tmp_path / "out").read_text() == ""


@pytest.mark.parametrize(("modern", "plain"), [(True, False), (False, True)])
def test_a_windows_console_has_its_escape_codes_turned_on_or_gets_none(monkeypatch, modern, plain):
    modes = []
    kernel = SimpleNamespace(
        GetStdHandle=int,
        GetConsoleMode=lambda *_: 1,
        SetConsoleMode=lambda _, mode: modes.append(mode) or modern,
    )
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setenv("NO_COLOR", "")
    console.turn_on_escape_codes()
    assert modes == [4, 4]
    assert bool(os.environ["NO_COLOR"]) == plain


@pytest.mark.parametrize("command", ["--help", "--version", "hand --help"])
def test_help_into_a_closed_pipe_or_a_full_device(command):
    reader, writer = os.pipe()
    os.close(reader)
    assert finish(spawn(command, stdout=writer))[::2] == (0, b"")
    os.close(writer)
    if sys.platform == "linux":
        with Path("/dev/full").open("wb") as full:
            status, _, err = finish(spawn(command, stdout=full))
        assert status == 1
        assert err.startswith(b"Error: ")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows tells of a closed pipe only at the next write")
@pytest.mark.parametrize("command", ["standings --watch", "club standings --watch"])
def test_watching_ends_when_its_reader_does(game, command):
    game("club new Ann+Cal Bob+Dee")
    with spawn(command) as watcher:
        try:
            watcher.stdout.readline()
            watcher.stdout.close()
            assert watcher.wait(timeout=30) == 0
        finally:
            watcher.kill()
