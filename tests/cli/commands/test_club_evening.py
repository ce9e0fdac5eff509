"""`club new` takes the week's players and the club's own ways, and `club edit` changes the ways."""

import datetime

import pytest

from tests.club.nights import EIGHT, MEMBERS, flat, night, points, seats, write

WAYS = "--rank wins --bye own --title 'Mill Lane' --date '4 Sep 2025'"


def ways(pad):
    return [night(pad)[key] for key in ("rank", "bye", "title", "date")]


def test_the_usual_ways(pad):
    pad(f"club new {EIGHT}")
    assert ways(pad) == ["points", "average", None, str(datetime.date.today())]


@pytest.mark.parametrize(
    "commands", [[f"club new {EIGHT} {WAYS}"], [f"club new {EIGHT}", f"club edit {WAYS}"]]
)
def test_the_ways_are_set_at_the_start_or_later(pad, commands):
    pad(*commands)
    assert ways(pad) == ["wins", "own", "Mill Lane", "2025-09-04"]


def test_a_rematch_keeps_all_the_ways_but_the_date(pad):
    pad(f"club new {EIGHT} {WAYS}", "club new --rematch")
    assert ways(pad) == ["wins", "own", "Mill Lane", str(datetime.date.today())]


def test_an_edit_changes_only_what_it_names_and_can_be_undone(pad):
    pad(f"club new {EIGHT} {WAYS}")
    drawn = seats(pad)
    assert "is now 0." in pad("club edit --bye 0").stdout
    assert ways(pad) == ["wins", 0, "Mill Lane", "2025-09-04"]
    assert seats(pad) == drawn
    assert pad.json("club undo")["bye"] == "own"


@pytest.mark.parametrize("command", [f"new {EIGHT}", "edit"])
@pytest.mark.parametrize(
    "way",
    ["--rank average", "--bye half", "--bye 1.5", "--date 4/9/2025", "--date September", "--title a\x1bb"],
)
def test_a_way_that_cannot_be_changes_nothing(pad, command, way):
    pad(f"club new {EIGHT}")
    pad.refuses(f"club {command} {way}")


def test_an_edit_must_say_what_to_change(pad):
    pad(f"club new {EIGHT}")
    pad.refuses("club edit", "--rank")


@pytest.mark.parametrize(
    ("plan", "is_said"), [("Ida --rank wins", True), ("--rank wins", False), ("Ida", False)]
)
def test_it_says_that_sitting_out_is_no_win_if_anyone_will(pad, plan, is_said):
    assert ("no win" in pad(f"club new {EIGHT} {plan}").stdout) == is_said


@pytest.mark.parametrize("page", ["", "season", "export - --format md", "export - --format md --season"])
def test_the_title_heads_the_clubs_pages(pad, page):
    pad(f"club new {EIGHT} {WAYS}", "club score --table 1 640 90")
    assert "Mill Lane" in pad(f"club {page}").stdout.splitlines()[0]


@pytest.mark.parametrize("source", ["--from roster.txt", "--rematch", "--rematch --from roster.txt"])
def test_the_weeks_changes_come_before_the_draw(pad, source):
    write("roster.txt", "\n".join(MEMBERS))
    expected = [*MEMBERS[2:], "Ike Roe", "Ute"]
    drawn = pad.json(["club", "new", *expected, "--seed", "3"])["rounds"]
    pad(["club", "new", *MEMBERS])
    changes = "--without Berg --without zoe --with 'Ike Roe' --with Ute"
    assert pad.json(f"club new {source} {changes} --seed 3")["rounds"] == drawn
    assert list(points(pad)) == expected


def test_a_roster_with_a_rematch_keeps_the_ways_and_changes_the_players(pad):
    write("roster.txt", "\n".join(MEMBERS))
    pad(f"club new {EIGHT} {WAYS}", "club new --rematch --from roster.txt")
    assert list(points(pad)) == MEMBERS
    assert night(pad)["title"] == "Mill Lane"


def test_a_fixed_pair_is_left_out_or_added_whole(pad):
    pad("club new Ann+Cal Bob+Dee", "club new --rematch --without Dee --with Eve+Fay")
    assert list(points(pad)) == ["Ann & Cal", "Eve & Fay"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rematch --without Zed", "Zed"),
        ("--rematch --with ann", "two players are called"),
        ("--rematch --with Joe+Kay", "some are pairs"),
        ("Joe --from roster.txt", "--with"),
    ],
)
def test_changes_that_cannot_be_start_no_night(pad, options, cause):
    pad(f"club new {EIGHT}")
    assert cause in flat(pad.refuses(f"club new {options}"))
