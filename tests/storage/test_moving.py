"""Renaming, deleting and bringing back a game overwrite nothing."""

import os
from pathlib import Path

import pytest

from tests.driving import says_yes


@says_yes
def test_renaming_and_deleting_overwrite_nothing(pad):
    pad("new --game one", "adjust us=1", "new --game two", "adjust us=2")
    pad.refuses("games --rename two=one", "exists")
    pad("games --rename two=three", "adjust us=2", "undo", "undo")
    assert pad.file.stem == "three"
    assert pad.totals == [0, 0]
    pad("games --delete one", "new --game one", "adjust us=5")
    pad.refuses("games --undelete one", "exists")
    pad("games --delete one")
    pad.refuses("standings", "resume three")
    pad("games --undelete one")
    assert pad.totals == [5, 0]
    pad("games --rename one=five", "games --undelete one", "resume one", "undo")
    pad.refuses("games --undelete one", "no deleted game")


def test_a_game_kept_elsewhere_is_renamed_and_deleted_where_it_is(pad):
    pad("new --game ./here.toml", "games --rename here=there", "games --delete there")
    assert pad.json("games")["games"] == []
    pad("games --undelete there")
    assert pad.file == Path("there.toml").absolute()


class Killed(BaseException):
    """Stops a command where it stands: nothing in scorepad catches it to tidy up."""


def test_renaming_onto_a_lost_game_keeps_its_deals(pad):
    pad("new --game g", "adjust us=70")
    lost, last = pad.file, pad.file.read_bytes()
    lost.unlink()
    pad("new --game k", "adjust us=5")
    assert f"{lost}.kept-1" in pad("games --rename k=g").stderr
    assert Path(f"{lost}.kept-1").read_bytes() == last
    pad("undo")
    assert pad.totals == [0, 0]


def test_bringing_a_game_back_onto_a_lost_one_keeps_its_deals(pad):
    pad("new --game g", "games --delete g", "new --game g", "adjust us=70")
    lost, last = pad.file, pad.file.read_bytes()
    lost.unlink()
    pad("games --undelete g")
    assert Path(f"{lost}.kept-1").read_bytes() == last


@pytest.mark.parametrize("moved", [False, True])
def test_a_rename_that_is_cut_short_leaves_the_history_with_the_game(pad, monkeypatch, moved):
    pad("new --game old", "adjust us=5", "adjust us=2")
    replace = os.replace

    def dies(path, to):
        if moved or Path(to).name != "new.toml":
            replace(path, to)
        if Path(to).name == "new.toml":
            raise Killed

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(os, "replace", dies)
        pad("games --rename old=new")
    pad(f"resume {'new' if moved else 'old'}", "undo")
    assert pad.totals == [5, 0]


@pytest.mark.parametrize("command", ["--delete ./{}", "--rename ./{}=other"])
@pytest.mark.parametrize(("name", "text"), [("notes.txt", "Buy cards."), ("tool.toml", "[tool]\nsize = 1")])
def test_a_file_that_is_no_game_is_not_moved(pad, command, name, text):
    Path(name).write_text(text)
    pad.refuses(f"games {command.format(name)}", "no scorepad game")
    assert Path(name).read_text() == text


def test_a_night_is_not_deleted_as_a_game(pad):
    pad("club new Ann+Cal Bob+Dee --night ./fri.toml")
    pad.refuses("games --delete ./fri.toml", "no scorepad game")


@pytest.mark.parametrize("length", [0, 200])
def test_a_damaged_game_is_still_put_aside(game, file, length):
    torn = file.read_bytes()[:length]
    file.write_bytes(torn)
    game(f"games --delete {file.stem}")
    assert Path(f"{file}.deleted-1").read_bytes() == torn
