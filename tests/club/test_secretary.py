"""Keeping the season right: a stand-in's night, corrections and saved options."""

import shutil
from pathlib import Path

import pytest

from tests.club.nights import flat, season, write
from tests.driving import finish, spawn

EIGHT = "club new Ann Bob Cal Dee Eve Fay Gus Hal --seed 1 --rounds 3 --night fri"
WEEKS = "Name,2025-10-03,2026-10-02,2026-10-09\nAnn,3000,2000,2000\nBob,,1950,3000\nCal,,,900\n"


@pytest.fixture
def on_marges_laptop(pad, monkeypatch):
    def run(*commands):
        with monkeypatch.context() as patch:
            patch.setenv("SCOREPAD_HOME", str(pad.folder / "marge"))
            pad(*commands)
        return pad.folder / "marge" / "nights" / "fri.toml"

    return run


@pytest.fixture
def weeks(pad):
    write("weeks.csv", WEEKS)
    pad("club import weeks.csv")
    return pad


def test_a_stand_ins_night_is_added_once(weeks, on_marges_laptop):
    file = on_marges_laptop("club new Ann+Cal Bob+Zed --night fri", "club score Ann=600 Bob=400")
    assert "New member: Zed." in weeks(["club", "import", str(file)]).stdout
    assert "here already" in weeks(["club", "import", str(file)]).stdout
    assert season(weeks) == {"Ann": 7600, "Bob": 5350, "Cal": 1500, "Zed": 400}


def test_a_fuller_copy_takes_its_place_until_undo(pad, on_marges_laptop):
    file = on_marges_laptop(EIGHT, "club score --table 1 640 455")
    lesser = shutil.copy(file, "lesser.toml")
    pad(["club", "import", str(file)])
    on_marges_laptop("club score --table 2 700 300")
    pad(["club", "import", str(file)], f"club import {lesser}")
    assert sum(season(pad).values()) == 2 * (640 + 455 + 700 + 300)
    pad("club undo")
    assert sum(season(pad).values()) == 2 * (640 + 455)


def test_copies_that_went_different_ways_are_not_merged(pad, on_marges_laptop):
    file = on_marges_laptop(EIGHT)
    pad(["club", "import", str(file)], "club score --table 1 640 455")
    on_marges_laptop("club score --table 2 700 300")
    pad.refuses(["club", "import", str(file), "--yes"], "different ways", "640", "700")


def test_a_tables_game_comes_from_beside_the_night(pad, on_marges_laptop):
    file = on_marges_laptop(
        "club new Ann+Cal Bob+Dee --deals 1 --night fri", "club play Ann", "hand Ann 250 h 150 60 100"
    )
    shutil.copy(file, "alone.toml")
    pad.refuses("club import alone.toml", "round 1, table 1", "fri-round-1-table-1.toml")
    pad(["club", "import", str(file)])
    shutil.move(file.parent.parent / "games" / "fri-round-1-table-1.toml", ".")
    assert "here already" in pad("club import alone.toml").stdout
    assert season(pad) == {"Ann": 250, "Cal": 250, "Bob": 210, "Dee": 210}


def test_a_stand_ins_look_alike_is_a_doubt(weeks, on_marges_laptop):
    file = on_marges_laptop("club new Anne+Cal Bob+Dee --night fri", "club score Anne=600 Bob=400")
    weeks.refuses(["club", "import", str(file)], "beside Ann", "--yes")


def test_an_imported_total_is_set_or_added(weeks):
    assert "Bob has 2140, in place of 1950." in weeks("club score Bob=2140 --night 2026-10-02").stdout
    weeks("club score cal=100 --night 2026-10-02")
    assert "New member: Zed." in weeks("club score Zed=5 --night 2026-10-02").stdout
    assert season(weeks) == {"Ann": 7000, "Bob": 5140, "Cal": 1000, "Zed": 5}
    weeks.refuses("club score Bob=214000 --night 2026-10-02", "very large")
    weeks.refuses("club score Bobby=5 --night 2026-10-03")


def test_a_night_is_found_by_its_date(pad):
    pad("club new Ann+Cal Bob+Dee --night fri --date 2026-10-02", "club new --rematch --night sat")
    assert Path(pad.json("club --night 2026-10-02")["file"]).stem == "fri"
    pad("club edit --date 2026-10-02")
    pad.refuses("club --night 2026-10-02", "fri", "sat")


def test_a_no_show_keeps_no_bye(pad):
    pad("club new Ann Bob Cal Dee Eve --seed 1", "club score --table 1 600 400")
    [absent] = pad.json("club")["rounds"][0]["sitting_out"]
    pad("club next", f"club leave {absent}")
    assert absent not in season(pad)
    assert absent in [place["name"] for place in pad.json("club")["ranking"]]
    assert absent not in [place["name"] for place in pad.json("club end")["ranking"]]


def test_saved_options_hold_until_they_are_cleared(weeks):
    weeks("club season --since '1 Sep 2026' --rank average --save")
    assert "(since 2026-09-01, rank average)" in flat(weeks("club export - --season --format md").stdout)
    assert list(season(weeks)) == ["Bob", "Ann", "Cal"]
    assert weeks.json("club season --since 2025-01-01")["nights"] == 3
    weeks("club season --save")
    assert weeks.json("club season")["nights"] == 3


def test_saved_options_that_do_not_open_can_be_cleared(weeks, home):
    (home / "season-options").write_text("rank = 5")
    weeks.refuses("club season", "--save")
    weeks("club season --save", "club season")


@pytest.mark.parametrize(("rule", "nights"), [("pinochle=40,80", 2), ("card_points=11,10,4,3,2", 1)])
def test_only_the_deck_and_the_cards_values_part_a_season(pad, rule, nights):
    slip = "club score Ann=600 Bob=400"
    pad("club new Ann+Cal Bob+Dee --rounds 1", slip, f"club new --rematch --rule {rule}", slip)
    document = pad.json("club season")
    assert (document["nights"], len(document["left_out"])) == (nights, 2 - nights)


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        ('Ann,"2,010","5 010",7020', {"Ann": 7020}),
        ("Ann,DNP,(250),-250\nBob,n/a,900,900\n,0,0,0\n,,650,650", {"Bob": 900, "Ann": -250}),
    ],
)
def test_a_spreadsheet_as_a_club_keeps_it(pad, rows, points):
    write("weeks.csv", f"Name,2026-10-02,2026-10-09,Total\n{rows}\n")
    pad("club import weeks.csv")
    assert season(pad) == points


def test_a_row_that_does_not_add_up_to_its_total_is_a_doubt(pad):
    write("weeks.csv", "Name,Carried,2026-10-02,Total\nAnn,900,2000,2900\nBob,0,5,5\n")
    assert "Bob" not in pad.refuses("club import weeks.csv", "Ann has 2900 against 2000", "--yes")


def test_a_saved_night_under_another_date_is_a_doubt(weeks):
    write("again.csv", "Name,2026-02-10\nann,2000\nBob,1950\n")
    weeks.refuses("club import again.csv", "2026-10-02", "--yes")


def test_too_many_names_are_refused(pad):
    write("weeks.csv", "Name,2026-10-02\n" + "".join(f"P{number},5\n" for number in range(1001)))
    pad.refuses("club import weeks.csv", "1,000 at most")


def test_imports_at_once_add_each_night_once(pad):
    write("weeks.csv", WEEKS)
    imports = [spawn("club import weeks.csv") for _ in range(3)]
    assert [finish(process)[0] for process in imports] == [0, 0, 0]
    assert len(pad.json("club nights")["nights"]) == 3


def test_the_page_says_which_nights_are_on_the_paper(pad):
    days = range(1, 10)
    write(
        "weeks.csv",
        f"Name{''.join(f',2026-10-0{day}' for day in days)}\nAnn{''.join(f',{day}' for day in days)}\n",
    )
    pad("club import weeks.csv")
    assert "shows the last 5 of 9 nights" in pad("club export - --season --format html").stdout


def test_of_two_copies_as_full_as_each_other_the_one_that_scorepad_corrected_counts(pad, home):
    pad("club new Ann+Cal Bob+Dee --night friday", "club score Ann=500 Bob=400")
    stale = (home / "nights" / "friday.toml").read_text()
    pad("club score Ann=580 Bob=400 --yes")
    (home / "nights" / "bak.toml").write_text(stale)
    assert pad.json("club season --yes")["ranking"][0]["points"] == 580


def test_an_evening_that_both_laptops_started_is_a_doubt(pad, on_marges_laptop):
    pad(EIGHT, "club score --table 1 640 455")
    file = on_marges_laptop(EIGHT, "club score --table 1 640 455")
    pad.refuses(["club", "import", str(file)], "same date", "--yes")


def test_copies_that_differ_in_a_setting_say_which(pad, on_marges_laptop):
    file = on_marges_laptop(EIGHT, "club score --table 1 640 455")
    pad(["club", "import", str(file)], "club edit --bye 300")
    pad.refuses(["club", "import", str(file)], "bye 300", "bye average")


def test_the_start_of_a_name_does_not_quietly_replace_a_total(weeks):
    weeks.refuses("club score An=1700 --night 2026-10-02", "Ann", "--yes")


def test_a_total_in_the_wrong_row_can_be_taken_out(weeks):
    assert "Ann has no total" in weeks("club score --delete Ann --night 2026-10-09").stdout
    assert season(weeks) == {"Ann": 5000, "Bob": 4950, "Cal": 900}
    weeks.refuses("club score --delete Ann --night 2025-10-03", "club nights --delete")


@pytest.mark.parametrize("was_drawn_at_a_table", [False, True])
def test_a_no_show_can_leave_once_the_night_is_over(pad, was_drawn_at_a_table):
    [played] = pad.json("club new Ann Bob Cal Dee Eve --seed 1 --rounds 1")["rounds"]
    [absent] = played["sitting_out"]
    if was_drawn_at_a_table:
        sitter, absent = absent, played["tables"][0]["pairs"][0][0]
        pad(f"club swap {sitter} {absent}")
    pad("club score --table 1 600 400", f"club leave {absent}")
    assert absent not in season(pad)


def test_words_that_may_be_one_leaver_or_two_are_a_doubt(pad):
    pad("club new Bob 'Bob Miller Jr' Cal Dee Eve Fay")
    pad.refuses("club leave Bob Jr", "Bob Miller Jr", "--yes")
