"""The desk among other nights and files: what `back` takes back, and a file's name however it is given."""

import sys

import pytest

from tests.club.nights import EIGHT, flat, points, season, tables, write
from tests.driving import play, says_yes

FIX = "score --night old --table 1 999 400"
FILE = "Club roster - Sheet1.csv"
SPELLINGS = [FILE, f'"{FILE}"', f"'{FILE}'", *([FILE.replace(" ", "\\ ")] if sys.platform != "win32" else [])]


@pytest.fixture
def tonight(pad):
    pad("club new Ida+Joe Kim+Lou --night old --date 2025-09-04 --rounds 1", "club score --table 1 600 400")
    pad(f"club new {EIGHT} --seed 1")
    return pad


def desk(pad, *lines):
    return flat(play(pad, *lines, command="club desk"))


@says_yes
def test_back_takes_back_a_fix_to_last_week_and_says_so(tonight):
    said = desk(tonight, "1 500 400", FIX, "back")
    assert "Undone. In the night of 2025-09-04:" in said
    assert 999 not in season(tonight).values()
    assert tables(tonight)[0]["scores"] == [500, 400]


@says_yes
def test_and_then_goes_on_through_tonights_earlier_changes(tonight):
    tonight("club score --table 2 7 8")
    desk(tonight, "1 500 400", FIX, "1 5 4", "undo", "redo", "back", "back", "back", "back")
    assert [table["scores"] for table in tables(tonight)] == [None, None]
    assert max(season(tonight).values()) == 600


def test_back_after_an_import_erases_no_slip(tonight):
    write("weeks.csv", "Name,2025-08-28\nAnn,5\n")
    assert "cannot take back an import" in desk(tonight, "1 500 400", "import weeks.csv", "back")
    assert tables(tonight)[0]["scores"] == [500, 400]


@says_yes
def test_a_fix_to_an_earlier_night_prints_only_what_changed(tonight):
    said = tonight(f"club {FIX}").stdout
    assert "That replaces 600 to 400." in said
    assert "Rank" not in said


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_rosters_name_may_have_spaces_or_be_dragged_in(pad, spelling):
    write(FILE, "Ann\nBob\nCal\nDee\n")
    desk(pad, f"{spelling} +Joe -Bob", "")
    assert list(points(pad)) == ["Ann", "Cal", "Dee", "Joe"]


def test_a_roster_that_is_not_there_seats_nobody(pad):
    pad.refuses("club desk", FILE, stdin=f"{FILE} +Joe\n\n")


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_so_may_a_commands_file(tonight, spelling):
    write(FILE, "Name,2025-08-28\nAnn,1\nBob,2\nCal,3\nDee,4\n")
    desk(tonight, f"import {spelling}", f"new --from {spelling} --rounds 1", "export our page.html")
    assert season(tonight)["Dee"] == 4
    assert len(points(tonight)) == 4
    assert (tonight.folder / "our page.html").exists()


def test_a_roster_is_found_where_its_ending_is_hidden(pad):
    write(FILE, "Ann\nBob\nCal\nDee\n")
    desk(pad, f"{FILE.removesuffix('.csv')} +Joe", "")
    assert len(points(pad)) == 5
