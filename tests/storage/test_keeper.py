"""A game survives being edited by a person, or replaced by an older copy."""

import os
import tomllib
from pathlib import Path

import pytest
import tomli_w

from scorepad.storage import files
from scorepad.storage.game_format import FOOT
from scorepad.storage.games import games
from tests.driving import converse


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return [backwards(item) for item in value] if isinstance(value, list) else value


RESAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip().encode(),
}
REWORDED = {
    "comments": lambda text: text.replace("bid = 300", "bid = 300  # Ann was brave") + "# the end\n",
    "reordered": lambda text: tomli_w.dumps(backwards(tomllib.loads(text))),
    "case": lambda text: (
        text.replace('bidder = "Ann"', 'Bidder = "ANN"')
        .replace('"Bob & Dee"', '"bob & dee"')
        .replace('"hearts"', '"Hearts"')
        .replace('"thrown-in"', '"Thrown-In"')
        .replace('"trick"', '"TRICK"')
    ),
}
DEAL = "hand a 250 150 0 100"


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_file_is_the_same_game_with_the_same_history(game, file, how):
    before = game.json()
    file.write_bytes(RESAVED[how](file.read_text()))
    assert game.json() == before
    assert not game("undo", "adjust Ann=5").stderr


@pytest.mark.parametrize("how", REWORDED)
def test_a_persons_version_reads_the_same_and_is_kept(game, file, how):
    before, theirs = game.json(), REWORDED[how](file.read_text())
    file.write_text(theirs)
    assert game.json() == before
    game.refuses("undo", "edited")
    kept = file.with_name(file.name + ".kept-1")
    assert str(kept) in game("adjust Ann=5").stdout
    assert kept.read_text() == theirs
    game("undo")
    assert file.read_text() == theirs
    game.refuses("undo", "nothing to undo")


def test_a_corrected_value_is_quiet_until_the_next_save_and_redo_leaves_it_alone(game, file):
    game("undo")
    file.write_text(file.read_text().replace("bid = 300", "bid = 360"))
    game.refuses("redo", "edited")
    assert game("standings").stderr == ""
    assert "kept-1" in game("adjust Bob=5").stdout
    assert game.totals == [-360, 155]


def test_a_deal_deleted_in_an_editor_is_not_put_back(game, file):
    text = file.read_text()
    file.write_text(text[: text.rindex("[[deal]]")] + FOOT + "\n")
    game.refuses("redo --yes", "edited")
    game.refuses("undo --yes", "edited")


@pytest.mark.parametrize("damage", [b"", b"\xff\xfe\x00", b"players = '\xe9'", None])
def test_restore_brings_back_the_last_good_version(game, file, damage):
    good = file.read_bytes()
    file.unlink()
    if damage is not None:
        file.write_bytes(damage)
    game.refuses("standings", "undo --restore")
    game("undo --restore")
    assert file.read_bytes() == good
    assert [kept.read_bytes() for kept in file.parent.glob("*.kept-*")] == [damage] * (damage is not None)


def test_a_huge_file_is_refused_unread(game, file):
    os.truncate(file, 2**31)
    assert "2 MB" in game.attempt("standings").stderr
    file.unlink()


def test_a_game_is_not_saved_too_large_to_load(game):
    file, note = game.file, "é" * 2000
    entry = f'[[deal]]\nnote = "{note}"\nadjustment.Ann = 0\n'
    file.write_text(file.read_text() + entry * 494, encoding="utf-8")
    game.refuses(["adjust", "Ann=1", "--note", note], "too large")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_only_ordinary_files_are_read(pad):
    os.mkfifo("pipe.toml")
    pad.refuses("standings --game pipe.toml", "not an ordinary file")
    pad.refuses("hand --game ./", "not an ordinary file")


@pytest.mark.parametrize("since", [DEAL, "bid b 300", "edit 1 --bid 260"])
def test_an_older_copy_put_back_is_noticed_and_the_fuller_one_kept(game, since):
    game(DEAL)
    file = game.file
    older = file.read_bytes()
    game(f"{since} --yes")
    fuller = file.read_bytes()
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
        assert "undo --restore" in game.attempt(command, stdin="").stderr, command
    assert "kept-1" in game.doubts("adjust Ann=5", "undo --restore").stdout
    assert file.with_name(file.name + ".kept-1").read_bytes() == fuller
    assert game("standings").stderr == ""


def test_a_copy_that_went_another_way_is_noticed_too(game):
    game(DEAL)
    file = game.file
    theirs = file.read_text().replace('bidder = "Ann"', 'bidder = "Bob"').replace("= 150", "= 40")
    file.write_text(theirs.replace('Cal" = 100', 'Cal" = 30'))
    assert "lacks 1 deal" in game("standings").stderr


def test_an_editor_can_still_delete_a_deal_or_change_one_quietly(game):
    game(DEAL, "hand b 300 150 0 100")
    file = game.file
    file.write_text(file.read_text().replace("bid = 300", "bid = 310"))
    assert game("standings").stderr == ""
    head, _, second = file.read_text().split("[[deal]]")
    file.write_text(f"{head}[[deal]]{second}")
    game.doubts("adjust Ann=5", "lacks 1 deal")
    assert game("standings").stderr == ""
    assert game.totals == [155, -310]


def test_a_person_is_offered_the_fuller_copy_and_the_change_goes_there(game):
    game(DEAL)
    older = game.file.read_bytes()
    game("hand b 300 200 0 100")
    game.file.write_bytes(older)
    converse("adjust Ann=5", ("Go back to the fuller one? (y/n)", "y"))
    assert len(game.json()["deals"]) == 3


def test_a_new_game_never_takes_the_name_of_a_lost_one(game):
    game(DEAL)
    lost = game.file
    lost.unlink()
    game.refuses(f"new --game {lost.stem}", "undo --restore")
    assert Path(game.json("new")["file"]) != lost
    assert len(game.json(f"undo --restore --game {lost.stem}")["deals"]) == 1


def test_a_save_by_another_window_in_mid_look_is_no_loss(game, monkeypatch):
    file = game.file
    stale = [file.read_bytes()]
    game(DEAL)
    monkeypatch.setattr(files, "read_bytes", lambda path: stale.pop() if stale else path.read_bytes())
    assert games.losses(file) == []
