"""The record book adds up each player's games, sheet by sheet."""

import pytest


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
    assert len(stats["players"]) == 6
    assert len(stats["partnerships"]) == 4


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
