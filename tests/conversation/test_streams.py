"""Input and output work in any encoding, on an old console, or when closed."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from scorepad.conversation import console, streams
from tests.driving import environment, finish, refusing, spawn


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "cp437"])
def test_letters_stand_in_for_what_cannot_be_encoded(pad, encoding):
    pad("new Zoë 李明 Cal Dee", "hand z 250 h 150 0 100")
    for command, wanted in {"meld --trump h QS JD": "QS JD", "standings": "250H", "rules": "QS JD"}.items():
        status, out, err = finish(spawn(command, {"PYTHONIOENCODING": encoding}))
        assert status == 0
        assert err == b""
        assert wanted in out.decode(encoding)
        assert b"\x1b" not in out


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


@pytest.mark.parametrize("sent", ["utf-8", "utf-8-sig", "cp1252"])
def test_piped_text_is_utf_8_wherever_it_can_be(pad, sent):
    table = spawn("play", {"PYTHONIOENCODING": "cp1252"}, stdin=subprocess.PIPE)
    table.communicate(f"Zoë Bob Cal Dee\r\nzoë 250 {'♥' if 'utf' in sent else 'h'}\r\n".encode(sent))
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
    streams.turn_on_escape_codes()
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
        assert err[:22] == b"Error: could not print"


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


def test_a_pipe_in_the_systems_encoding_is_read_where_python_assumes_utf_8(pad):
    on_windows = "import locale; locale.getencoding = lambda: 'cp1252'; "
    on_windows += "import runpy; runpy.run_module('scorepad', run_name='__main__')"
    typed = "Zoë Bob Cal Dee\r\nzoë 250 h\r\n".encode("cp1252")
    subprocess.run([sys.executable, "-c", on_windows, "play"], input=typed, env=environment(), check=True)
    assert pad.json()["open_deal"]["bidder"] == "Zoë"
