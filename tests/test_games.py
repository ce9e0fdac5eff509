"""Finding, listing and resuming games, and the records over them."""

import os
import shutil

import pytest


def test_no_game_yet(pad):
    pad.refuses("standings", "scorepad new")
    assert "No saved games" in pad("games").stdout
    assert pad.json("stats")["players"] == []


def test_games_are_listed_last_played_first_wherever_they_are(pad):
    for age, name in enumerate(["friday", "away/saturday.toml", "sunday"]):
        os.utime(pad.json(f"new --game {name}")["file"], (1000 - age, 1000 - age))
    listed = [(game["name"], game["current"]) for game in pad.json("games")["games"]]
    assert listed == [("friday", False), ("saturday", False), ("sunday", True)]
    pad("resume Saturday")
    assert pad.file == pad.folder / "away/saturday.toml"
    pad.refuses("resume fridy", "Did you mean friday?")
    pad.refuses("new --game friday", "never overwritten")
    pad.refuses(["new", "--game", "two\nlines"], "cannot be the name")


def test_games_started_on_one_day_get_their_own_files(pad):
    assert len({pad.json("new")["file"] for _ in range(3)}) == 3


def test_the_environment_names_the_game(pad, monkeypatch):
    pad("new --game first", "new --game second")
    monkeypatch.setenv("SCOREPAD_GAME", "first")
    assert (pad.file.stem, "SCOREPAD_GAME" in pad("resume second").stderr) == ("first", True)
    assert "SCOREPAD_GAME" in pad("new --rematch").stderr


def test_the_home_folder_can_move(game, home, monkeypatch):
    game("adjust Ann=5")
    monkeypatch.setenv("SCOREPAD_HOME", str(shutil.move(home, home.with_name("moved"))))
    assert game.json("undo")["deals"] == []


def test_a_rematch_keeps_the_rules_and_moves_the_deal_on(pad):
    pad("new Ann Bob Cal Dee --rule moon=500 --dealer Dee", "hand a 250 --moon made")
    rematch = pad.json("new --rematch --target 400")
    assert (rematch["dealer"], rematch["deals"], pad.json("rules")["rules"]["moon"]) == ("Ann", [], 500)
    pad.refuses("new --rematch Eve Fay", "--rematch")


@pytest.fixture
def season(pad):
    pad(
        "new Ann Bob Cal Dee --target 500 --game one",
        "hand a 300 200 40 150",
        "hand b 400 -m a=200 --throw-in",
    )
    pad("new CAL dee ann bob --game two", "hand ann 260 100 0 100")
    pad("new Ann Bob Eve Fay --sheet simplified --game three", "hand ann 30 20 4 15")
    return pad


def test_stats_match_names_in_any_case_and_order(season):
    stats = season.json("stats")
    assert stats["players"][0] == {"name": "Ann", "games": 1, "wins": 1, "bids": 3, "made": 2, "set": 1}
    assert stats["partnerships"][0] == {
        "name": "Ann & Cal",
        "games": 1,
        "wins": 1,
        "bids": 2,
        "made": 1,
        "set": 1,
    }
    assert next(player for player in stats["players"] if player["name"] == "Bob")["set"] == 1
    assert (len(stats["players"]), len(stats["partnerships"])) == (6, 4)


def test_stats_never_mix_sheets(season):
    standard, simplified = season.json("stats")["sheets"]
    assert standard["players"][0] == {
        "name": "Ann",
        "points": 290,
        "average_bid": 280,
        "average_meld": pytest.approx(500 / 3),
    }
    assert simplified["players"][0] == {"name": "Ann", "average_bid": 30, "average_meld": 20, "points": 35}
    assert standard["records"]["highest_bid_made"] == {"points": 300, "name": "Ann", "game": "one", "deal": 1}
    season("edit --game two --rule run=250,1500")
    assert "On the standard sheet with run=250,1500, 1 game" in season("stats").stdout


def test_stats_over_named_games_counts_each_once(season):
    assert season.json("stats two two three")["games"] == 2
    season.refuses("stats two four", "no game")


def test_one_bad_file_stops_neither_games_nor_stats_nor_the_calculator(season):
    season.file.write_text("nonsense")
    for command, wanted in {"games": "two", "stats": "2 saved games", "meld QS JD": "standard"}.items():
        result = season(command)
        assert wanted in result.stdout
        assert "three.toml" in result.stderr
