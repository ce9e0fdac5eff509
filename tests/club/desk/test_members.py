"""A terminal is asked before a second row is made for a member, or two names are made one."""

import pytest

from tests.club.nights import flat, points, season, write
from tests.driving import converse, says_yes

FOUR = "'Hank Moss' 'Ruth Adler' 'Cal Yoder' 'Dee Fox'"
SLIP = "club score --table 1 100 100"


@pytest.fixture(autouse=True)
def last_week(pad):
    pad(f"club new {FOUR} --date 2025-09-04", SLIP)


@pytest.mark.parametrize(("answer", "name"), [("y", "Hank Moss"), ("n", "Hank")])
def test_only_a_yes_gives_the_members_spelling(pad, answer, name):
    pad("club new Ann Bob Eve Fay", SLIP)
    converse("club join Hank", ("Is that Hank Moss? (y/n): ", ""), ("(y/n): ", answer))
    assert name in points(pad)


def test_a_roster_is_said_to_need_mending(pad):
    write("roster.txt", "Ruth Alder\nAnn\nBob\nEve\n")
    said = converse("club new --from roster.txt", ("(Y/n): ", ""), ("Ruth Adler? (y/n): ", "y"))
    assert "roster.txt has Ruth Alder for Ruth Adler" in flat(said)
    assert "Ruth Adler" in points(pad)


def test_a_members_exact_name_is_one_player_without_a_question(pad):
    pad("club new --rematch --without Hank --with 'Al Ng'", SLIP)
    assert "?" not in converse("club join Hank Moss")
    assert "Hank Moss" in points(pad)


@pytest.mark.parametrize(("answer", "hank"), [("y", None), ("n", 100)])
@pytest.mark.parametrize("tonight", [FOUR, "Ann Bob Eve Fay", "Hank Bob Eve Fay"])
@says_yes
def test_a_name_is_mended_on_other_nights_after_a_yes(pad, tonight, answer, hank):
    pad("club new Hank Ann Bob Eve --date 2025-09-11", SLIP, f"club new {tonight}", SLIP)
    is_declined = answer == "n" and "Hank Bob" not in tonight
    said = converse("club rename 'Hank=Hank Moss'", ("there?", answer), status=int(is_declined))
    assert "2025-09-11" in said
    assert season(pad).get("Hank") == hank


def test_two_who_played_on_one_night_stay_two(pad):
    pad("club new Hank 'Hank Moss' Bob Eve --date 2025-09-11", SLIP, "club new Ann Bob Eve Fay")
    assert "stay two" in flat(converse("club rename 'Hank=Hank Moss'"))
    assert season(pad)["Hank"] == 100
