"""Renaming, deleting and bringing back a game overwrite nothing."""

from pathlib import Path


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
