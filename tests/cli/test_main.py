"""The `scorepad` command's messages and exit statuses work in any shell."""

import sys

import pytest

from scorepad import __version__
from tests.driving import finish, spawn

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")
DEAL = "hand a 250 150 0 100"


def test_bare_scorepad_shows_how_to_start(pad):
    assert "scorepad play" in pad([]).stdout
    assert pad("--version").stdout == f"scorepad {__version__}\n"


def test_a_misspelt_command(pad):
    pad.refuses("standngs", "Did you mean standings?")


def test_exit_statuses(game):
    assert [game.attempt(command).exit_code for command in ("hand a 5", "hand --bogus", "bogus")] == [1, 2, 2]


def test_suggested_commands_use_quotes_that_every_shell_takes(pad):
    pad("new 'Mary Jo' Bob Cal Dee")
    pad.refuses("hand m 250", '-m "Mary Jo+Cal"=MELD')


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


def test_scorepad_alone_says_where_the_game_stands(pad):
    assert "game:" not in pad([]).stdout
    pad("new Ann Bob Cal Dee", DEAL)
    assert "The current game: Ann & Cal 250, Bob & Dee 150" in pad([]).stdout
    assert "The last game: Ann & Cal 250" in pad("edit --end", []).stdout
