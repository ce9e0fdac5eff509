"""Each game has a file of its own, and other programs' files are ignored."""

import shutil


def test_capital_endings_are_games_and_other_programs_droppings_are_not(game):
    shutil.copy(game.file, game.file.with_name("G.TOML"))
    for name in "._x.toml", ".#x.toml":
        game.file.with_name(name).write_bytes(b"\0")
    assert game("games").stderr == ""
    assert len(game.json("games")["games"]) == 2
    game("resume g")


def test_an_empty_current_file_points_to_the_games_there_are(pad, home):
    pad("new --game friday")
    (home / "current").write_text("")
    assert "no game yet" not in pad.refuses("standings", "resume friday")
    assert "resume friday" in pad("play", stdin="quit\n").stderr


def test_games_started_on_one_day_get_their_own_files(pad):
    assert len({pad.json("new")["file"] for _ in range(3)}) == 3
