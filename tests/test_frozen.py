"""Every release must open the frozen files of each format to these totals, and nobody edits them."""

import shutil
import tomllib
from pathlib import Path

import pytest

from scorepad.club.night_format import read_night
from scorepad.storage.game_format import read_game
from scorepad.storage.toml_text import FORMAT
from tests.tools.fuzz import FROZEN, frozen


@pytest.fixture(autouse=True)
def copies():
    shutil.copytree(FROZEN, "frozen")


def test_the_game_with_every_kind_of_entry(pad):
    standings = pad.json("resume frozen/game-1.toml")
    assert [(deal["result"], deal["scores"]) for deal in standings["deals"]] == [
        ("adjustment", [620, 480]),
        ("made", [350, 158]),
        ("set", [270, 0]),
        ("made", [300, 20]),
        ("made", [0, 210]),
        ("thrown-in", [90, 0]),
        ("short-meld", [0, 130]),
        ("no-marriage", [70, 0]),
        ("passed-out", [0, 0]),
        ("moon-made", [0, 500]),
        ("moon-failed", [-500, 0]),
        ("ruling", [250, -250]),
    ]
    assert pad.totals == [1450, 1248]
    assert standings["winner"] == "Ann & Mary Jo"
    assert standings["open_deal"]["bidder"] == "Zoë"
    assert standings["open_deal"]["meld"] == [None, None]


def test_the_three_handed_game(pad):
    pad("resume frozen/three-handed-1.toml")
    assert pad.totals == [130, 90, 80]


def test_the_game_of_two_named_sides(pad):
    pad("resume frozen/two-sides-1.toml")
    assert pad.totals == [191, 25]


def test_the_sheet_with_every_rule(pad):
    saved = tomllib.loads((FROZEN / "sheet-1.toml").read_text(encoding="utf-8"))
    answer = pad.json("rules --sheet frozen/sheet-1.toml")
    assert saved.items() <= {"format": 1, **answer, **answer["rules"]}.items()
    assert pad.json("meld --sheet frozen/sheet-1.toml --trump h ATKKQJ9h QS JD")["counts"][0]["total"] == 310


@pytest.mark.parametrize(
    "name",
    sorted(path.name for path in FROZEN.glob("*.toml") if not path.name.startswith(("sheet", "night"))),
)
def test_changing_a_frozen_game_brings_no_warning_and_no_kept_copy(pad, name):
    file = pad.folder / "frozen" / name
    file.touch()  # or it would be a game left for months
    before = pad.json(f"resume {file.as_posix()}")
    player = before["sides"][0]["players"][0]
    assert pad(["edit", "--rename", f"{player}=Somebody"]).stderr == ""
    assert not list(pad.folder.rglob("*.kept-*"))
    pad(["edit", "--rename", f"Somebody={player}"])
    assert pad.json() == before
    assert tomllib.loads(file.read_text(encoding="utf-8"))["format"] == FORMAT


def test_the_format_2_game_of_house_rules(pad):
    deals = pad.json("resume frozen/house-2.toml")["deals"]
    assert [(deal["result"], deal["scores"]) for deal in deals] == [
        ("made", [560, 180]),
        ("set", [100, -420]),
        ("made", [500, 0]),
        ("moon-failed", [-700, 70]),
        ("renege", [110, -300]),
        ("no-marriage", [-250, 20]),
    ]


def test_the_format_2_sheet(pad):
    saved = tomllib.loads((FROZEN / "sheet-2.toml").read_text(encoding="utf-8"))
    answer = pad.json("rules --sheet frozen/sheet-2.toml")
    assert saved.items() <= {"format": 2, **answer, **answer["rules"]}.items()


def test_the_format_2_games_for_two_and_for_five(pad):
    two, five = (pad.json(f"resume frozen/{name}-2.toml") for name in ("two-hand", "five-hand"))
    assert [deal["scores"] for deal in two["deals"]] == [[450, 300], [500, 500], [80, 40]]
    assert two["winner"] == "Ann"
    assert two["deals"][-1]["result"] == "declared-out"
    assert [deal["scores"] for deal in five["deals"]] == [[58, 30, 24, 58, 20], [34, -45, 34, 38, 30]]
    assert [deal["bidder"] for deal in five["deals"]] == ["Ann", "Joe"]


def test_the_night_with_a_table_kept_as_a_game(pad, home):
    shutil.copytree(FROZEN, home / "games")
    night = pad.json("club --night frozen/night-2.toml")
    assert night["over"] is True
    assert night["left"] == ["Bob"]
    assert night["rounds"][0]["tables"][0]["scores"] == [3, 76]
    assert [place["points"] for place in night["ranking"]] == [
        800,
        784,
        772,
        764,
        762,
        719,
        667,
        661,
        585,
        535,
        502,
        471,
        447,
    ]


def test_the_format_3_game_in_which_a_bidder_only_buried(pad):
    assert tomllib.loads((FROZEN / "widow-3.toml").read_text(encoding="utf-8"))["format"] == 3
    deals = pad.json("resume frozen/widow-3.toml")["deals"]
    assert [(deal["result"], deal["tricks"], deal["scores"]) for deal in deals] == [
        ("made", [50, 140, 60], [70, 290, 100]),
        ("set", [30, 120, 100], [-250, 160, 160]),
    ]
    assert pad.totals == [-180, 450, 260]


def test_the_format_3_night_with_the_clubs_own_ways(pad, home):
    shutil.copytree(FROZEN, home / "games")
    night = pad.json("club --night frozen/night-3.toml")
    assert night["title"] == "Mill Lane Pinochle"
    assert night["rounds"][0]["tables"][0]["scores"] == [450, 160]
    assert [(place["name"], place["wins"], place["points"]) for place in night["ranking"]] == [
        *(("Fay", 2, 1150), ("Gus", 1, 1400), ("Ann", 1, 1090), ("Dee", 1, 1090), ("Cal", 1, 795)),
        *(("Zoë", 0, 1040), ("Eve", 0, 865), ("Bob", 0, 640), ("Hal", 0, 640), ("Joe", 0, 0)),
    ]


def test_the_format_3_nights_last_round_has_begun(pad, home):
    shutil.copytree(FROZEN, home / "games")
    drawn = pad.json("club --night frozen/night-3.toml")["rounds"]
    assert pad.json("club leave Ann --night frozen/night-3.toml")["rounds"] == drawn


def test_the_format_3_nights_rounds_end_at_its_target(pad, home):
    shutil.copytree(FROZEN, home / "games")
    pad("club play Ann --night frozen/night-3.toml", "hand Ann 250 h 300 60 150")
    assert pad.json("club --night frozen/night-3.toml")["rounds"][2]["tables"][0]["scores"] == [450, 160]


def test_the_format_3_night_of_totals(pad):
    night = pad.json("club --night frozen/night-3-totals.toml")
    assert night["over"] is True
    assert night["rounds"] == []
    assert [(place["name"], place["points"]) for place in night["ranking"]] == [
        *(("Ann", 1375), ("Rui D'Arcy", 0), ("Zoë", -40))
    ]


def test_the_format_4_event(pad):
    night = pad.json("club --night frozen/night-4.toml")
    assert (night["event"], night["title"], night["over"]) == (True, "Harvest Cup", True)
    assert [(place["name"], place["points"]) for place in night["ranking"]] == [
        *(("Ann & Cal", 640), ("Bob & Zoë", 455))
    ]


def test_the_format_5_game_kept_hand_by_hand(pad):
    standings = pad.json("resume frozen/game-5.toml")
    assert [deal["scores"] for deal in standings["deals"]] == [[370, 170], [0, -50], [120, -300]]
    assert (standings["open_deal"]["bidder"], standings["open_deal"]["meld"]) == ("Cal", [None, None])


def test_the_format_5_night(pad):
    night = pad.json("club --night frozen/night-5.toml")
    assert [(place["name"], place["points"]) for place in night["ranking"]] == [
        *(("Bob", 1140), ("Dee", 1040), ("Ann", 955), ("Cal", 848), ("Zoë", 755))
    ]


def test_the_format_5_sheet(pad):
    saved = tomllib.loads((FROZEN / "sheet-5.toml").read_text(encoding="utf-8"))
    answer = pad.json("rules --sheet frozen/sheet-5.toml")
    assert saved.items() <= {"format": 5, **answer, **answer["rules"]}.items()


def test_the_id_of_an_older_file_never_changes():
    assert read_game(frozen("game-1.toml")).game.id == "2026-12-25-af7d2189"
    assert read_night(frozen("night-4.toml")).id == "2026-10-03-11ce9a53"
    assert read_night(frozen("night-3-totals.toml")).id == "2026-02-26-6c8279c2"


@pytest.mark.parametrize(
    "name", ["night-2", "night-2-self-seated", "night-3", "night-3-totals", "night-4", "night-5"]
)
def test_a_frozen_night_loses_nothing_when_it_is_saved_again(pad, home, name):
    shutil.copytree(FROZEN, home / "games")
    file = f"frozen/{name}.toml"
    pad(f"club rename Ann=Somebody --night {file}", f"club rename Somebody=Ann --night {file}")
    saved = tomllib.loads(Path(file).read_text(encoding="utf-8"))
    assert saved.items() >= (tomllib.loads(frozen(f"{name}.toml")) | {"format": FORMAT}).items()
    assert not list(pad.folder.rglob("*.kept-*"))


@pytest.fixture
def old_home(home):
    """A home folder as 1.3.0 left it: a game with one deal undone, a night, and a sheet."""
    shutil.copytree(FROZEN / "home-4", home, copy_function=shutil.copy)


def test_an_old_games_history_goes_both_ways(pad, old_home):
    assert pad.totals == [370, 150]
    pad("redo")
    assert pad.totals == [540, -150]
    pad("undo", "undo")
    assert pad.totals == [0, 0]


def test_an_old_home_takes_changes_and_keeps_no_copy(pad, old_home):
    for command in "adjust Bob=-50", "club score --table 1 500 400", "rules --sheet lodge --save lodge":
        assert pad(command).stderr == ""
    assert not list(pad.folder.rglob("*.kept-*"))
    pad("undo", "undo", "club undo")
    assert pad.totals == [0, 0]
    assert pad.json("club")["rounds"][0]["tables"][0]["scores"] is None
