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


def test_one_bad_file_stops_neither_games_nor_the_calculator_and_is_a_doubt_for_stats(season):
    season.file.write_text("nonsense")
    for command, wanted in {"games": "two", "meld QS JD": "standard"}.items():
        result = season(command)
        assert wanted in result.stdout
        assert "three.toml" in result.stderr
    assert "2 saved games" in season.doubts("stats", "three.toml").stdout


FIRST, SECOND = "hand Ann 300 h 150 60 160", "hand Ann 250 s 100 20 200"  # 310 to 150, and 300 to 70

# fmt: off
SITTINGS = {  # what follows the first deal; the points of some players and partnerships
    "a substitute": (
        ["seat Bob=Joe", SECOND],
        {"Bob": 150, "Joe": 70, "Dee": 220, "Bob & Dee": 150, "Dee & Joe": 70, "Ann & Cal": 610},
    ),
    "a player who comes back": (
        ["seat Bob=Joe", SECOND, "seat Joe=Bob", FIRST],
        {"Bob": 300, "Joe": 70, "Dee": 370, "Bob & Dee": 300, "Dee & Joe": 70},
    ),
    "opponents who swap": (
        ["seat Cal=Dee", SECOND],
        {"Ann": 610, "Bob": 220, "Cal": 380, "Dee": 450, "Ann & Cal": 310, "Ann & Dee": 300, "Bob & Cal": 70},
    ),
    "an adjustment on each side of the change": (
        ["adjust Bob=-50", "seat Bob=Joe", "adjust Joe=-20", SECOND],
        {"Bob": 100, "Joe": 50, "Dee": 150, "Bob & Dee": 100, "Dee & Joe": 50},
    ),
    "a substitute who sat only for an adjustment": (
        ["seat Bob=Joe", "adjust Joe=-20"],
        {"Bob": 150, "Joe": -20, "Dee": 130, "Bob & Dee": 150, "Dee & Joe": -20},
    ),
}
# fmt: on


def points_by_name(pad):
    [sheet] = pad.json("stats")["sheets"]
    everyone = sheet["players"] + sheet["partnerships"]
    return {" & ".join(sorted(who["name"].split(" & "))): who["points"] for who in everyone}


@pytest.mark.parametrize(("later", "points"), SITTINGS.values(), ids=SITTINGS)
def test_points_go_to_those_who_sat_for_them(game, later, points):
    game(FIRST, *later)
    assert points.items() <= points_by_name(game).items()


def test_a_substitute_among_three_has_only_their_own_points(pad):
    pad("new Ann Bob Cal", "adjust Bob=100", "seat Bob=Joe")
    pad("hand Ann 250 h -m Ann=150 -m Joe=20 -m Cal=40 -t Ann=150 -t Joe=60")
    assert points_by_name(pad) == {"Ann": 300, "Bob": 100, "Joe": 80, "Cal": 80}
