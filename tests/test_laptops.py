"""Synced folders, USB sticks, Windows and Macs: each is stood in for here, on whatever runs the tests."""

import errno
import os
import shutil
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path
from types import SimpleNamespace

import pytest

from scorepad.cli import console, streams
from scorepad.cli.prompt_words import split_command
from scorepad.storage import files
from scorepad.storage.home import home as home_folder
from tests.driving import finish, spawn

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
DEAL = "hand a 250 150 0 100"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: None)


def refusing(number, works=None, when=lambda *_: True):
    def call(*arguments, **options):
        if when(*arguments):
            raise OSError(number, os.strerror(number))
        return works(*arguments, **options)

    return call


def renames_onto(name):
    return refusing(errno.EACCES, os.replace, lambda _, target: Path(target).name.endswith(name))


@pytest.mark.parametrize("since", [DEAL, "bid b 300", "edit 1 --bid 260"])
def test_an_older_copy_put_back_is_noticed_and_the_fuller_one_kept(game, since):
    file = game(DEAL) and game.file
    older = file.read_bytes()
    fuller = game(since) and file.read_bytes()
    file.write_bytes(older)
    for command in (
        "standings",
        "games",
        "stats",
        "meld KQh",
        "export - --format md",
        f"resume {file.stem}",
        "play",
    ):
        assert "undo --restore" in game(command, stdin="").stderr, command
    assert "kept-1" in game("adjust Ann=5").stderr
    assert file.with_name(file.name + ".kept-1").read_bytes() == fuller
    assert game("standings").stderr == ""


def test_a_copy_that_went_another_way_is_noticed_too(game):
    file = game(DEAL) and game.file
    theirs = file.read_text().replace('bidder = "Ann"', 'bidder = "Bob"').replace("= 150", "= 40")
    file.write_text(theirs.replace('Cal" = 100', 'Cal" = 30'))
    assert "lacks 1 deal" in game("standings").stderr


def test_an_editor_can_still_delete_a_deal_or_change_one_quietly(game):
    file = game(DEAL, "hand b 300 150 0 100") and game.file
    file.write_text(file.read_text().replace("bid = 300", "bid = 310"))
    assert game("standings").stderr == ""
    head, _, second = file.read_text().split("[[deal]]")
    file.write_text(f"{head}[[deal]]{second}")
    game("adjust Ann=5")
    assert (game("standings").stderr, game.totals) == ("", [155, -310])


def test_a_refused_save_leaves_the_history_as_it_was(game, monkeypatch):
    game("adjust Ann=1", "adjust Ann=2", "adjust Ann=4", "undo", "undo")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", renames_onto(".toml"))
        assert "space" not in game.refuses("adjust Ann=100", "another program")
    assert [game.json("redo")["sides"][0]["total"] for _ in range(2)] == [3, 7]


def test_a_file_that_is_busy_for_a_moment_is_saved(game, monkeypatch):
    busy = iter([True] * 3)
    monkeypatch.setattr(os, "replace", refusing(errno.EACCES, os.replace, lambda *_: next(busy, False)))
    assert game("adjust Ann=1") and game.totals == [1, 0]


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
    assert game("adjust Ann=1", "adjust Ann=2", "undo") and game.totals == [1, 0]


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


def test_capital_endings_are_games_and_other_programs_droppings_are_not(game):
    shutil.copy(game.file, game.file.with_name("G.TOML"))
    for name in "._x.toml", ".#x.toml":
        game.file.with_name(name).write_bytes(b"\0")
    assert (game("games").stderr, len(game.json("games")["games"])) == ("", 2)
    game("resume g")


@posix
def test_a_relative_data_home_is_ignored(monkeypatch):
    monkeypatch.delenv("SCOREPAD_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", "data")
    monkeypatch.setattr(sys, "platform", "linux")
    assert home_folder() == Path.home() / ".local/share/scorepad"


@posix
def test_a_redirected_appdata_shows_its_real_path(monkeypatch, tmp_path):
    (tmp_path / "real").mkdir()
    (tmp_path / "roaming").symlink_to("real")
    monkeypatch.delenv("SCOREPAD_HOME")
    monkeypatch.setenv("APPDATA", str(tmp_path / "roaming"))
    monkeypatch.setattr(sys, "platform", "win32")
    assert home_folder() == tmp_path.resolve() / "real/scorepad"


def test_a_mac_is_told_to_flush_its_drive(monkeypatch):
    calls = []
    monkeypatch.setitem(
        sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, n: calls.append(n))
    )
    monkeypatch.setattr(sys, "platform", "darwin")
    files.write_whole(Path("game.toml"), b"x")
    assert 51 in calls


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


def test_an_empty_current_file_points_to_the_games_there_are(pad, home):
    pad("new --game friday")
    (home / "current").write_text("")
    assert "no game yet" not in pad.refuses("standings", "resume friday")
    assert "resume friday" in pad("play", stdin="quit\n").stderr


def test_a_backslash_at_the_prompt_is_a_folders_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert split_command('export sub\\out.csv --game "a b"') == ["export", "sub\\out.csv", "--game", "a b"]


def test_suggested_commands_use_quotes_that_every_shell_takes(pad):
    pad("new 'Mary Jo' Bob Cal Dee")
    pad.refuses("hand m 250", '-m "Mary Jo+Cal"=MELD')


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
    assert (modes, bool(os.environ["NO_COLOR"])) == ([4, 4], plain)


@pytest.mark.parametrize("command", ["--help", "--version", "hand --help"])
def test_help_into_a_closed_pipe_or_a_full_device(command):
    reader, writer = os.pipe()
    os.close(reader)
    assert finish(spawn(command, stdout=writer))[::2] == (0, b"")
    os.close(writer)
    if sys.platform == "linux":
        with Path("/dev/full").open("wb") as full:
            status, _, err = finish(spawn(command, stdout=full))
        assert (status, err[:22]) == (1, b"Error: could not print")


@pytest.mark.parametrize(
    ("shell", "line", "offered"),
    [
        ("bash", "hand m", 'plain,"Mary Jo"'),
        ("bash", "hand 'Mary J", "plain,Mary Jo"),
        ("bash", "hand o", 'plain,"O\'Brien"'),
        ("zsh", "hand o", "O'Brien"),
        ("bash", "resume ../", "file,../"),
        ("bash", "rules --sheet lo", "plain,lodge.toml"),
        ("bash", "standings --game sub", "file,sub"),
    ],
)
def test_completing_paths_and_awkward_names(pad, shell, line, offered):
    pad(["new", "Mary Jo", "O'Brien"])
    Path("lodge.toml").touch()
    at = str(len(line.replace("y J", "").split()))
    asking = {"_SCOREPAD_COMPLETE": f"{shell}_complete", "COMP_WORDS": f"scorepad {line}", "COMP_CWORD": at}
    assert offered in finish(spawn([], asking))[1].decode().splitlines()


def test_no_message_needs_the_man_command(game):
    file = game.file
    file.write_text(file.read_text().replace("first_dealer", "# "))
    assert "`man" not in game.refuses("standings", "first_dealer") + game([]).stdout


@posix
def test_escape_codes_in_a_files_name_are_never_printed(game):
    game(DEAL)
    game.file.with_name("a\x1b]0;x\x07\x1b[2J.toml").write_bytes(game.file.read_bytes())
    game.file.with_name("b\x1b]0;x\x07.toml").write_text("damaged")
    game.file.unlink()
    for command in "games", "stats":
        assert not set(b"\x1b\x07") & set(b"".join(finish(spawn(command))[1:]))


def test_csv_is_safe_where_a_spreadsheet_splits_on_semicolons(game):
    game(["adjust", "a=1", "--note", 'a;=1+1; @b;"-c;d'])
    cells = game("export - --format csv").stdout.split(";")
    assert [cell for cell in cells if cell.lstrip(' "')[0] in "=+-@"] == []


def test_markdown_keeps_a_url_and_does_not_pad_to_the_longest_note(game):
    game("adjust a=1 --note 'see https://example.org/a_b_c?x=1&y=2 _so_'", f"adjust a=1 --note {'n' * 2000}")
    text = game("export - --format md").stdout
    assert ("https://example.org/a_b_c?x=1&y=2 \\_so\\_" in text, len(text) < 3500) == (True, True)


def test_a_key_that_looks_like_the_parsers_own_words(pad):
    Path("odd.toml").write_text('["at line 0"]\n' * 2)
    pad.refuses("rules --sheet odd.toml", "not valid TOML")


@pytest.mark.parametrize("line", ["[t{}.a.b.c]", "t{}.a.b.c=1", "t{}={{a={{}}}}", "k{}=[1,1]"])
def test_a_flood_of_tables_is_refused_before_it_is_parsed(pad, monkeypatch, line):
    Path("flood.toml").write_text("".join(line.format(n) + "\n" for n in range(110_000)))
    monkeypatch.setattr("tomllib.loads", None)
    pad.refuses("standings --game flood.toml", "far more")


def test_a_rename_is_held_to_the_length_of_any_value(game):
    game.refuses(["edit", "--rename", "Ann" + "=" * 5000], "Ann===", "too long")


def test_listing_games_keeps_none_of_them(pad):
    def peak():
        tracemalloc.start()
        pad("games")
        return (tracemalloc.get_traced_memory()[1], tracemalloc.stop())[0]

    pad("new --target 0", *["hand us 250 150 0 100"] * 20, "games")
    for number in range(60):
        pad.file.with_name(f"{number}.toml").write_text(f"# {number}\n{pad.file.read_text()}")
    assert peak() < 1_200_000
