"""What the `club` commands ask a terminal, and show on one."""

import sys

import pytest

from tests.club.nights import EIGHT, MEMBERS, flat, night, points, tables, write
from tests.driving import Terminal, converse, says_yes

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

BEGUN = "Has play begun in round 1? (Y/n): "


@pytest.fixture
def members(pad):
    pad(["club", "new", *MEMBERS, "--seed", "1", "--deals", "1"])
    return pad


@pytest.mark.parametrize(("answer", "count"), [("y", 1), ("n", 0)])
def test_a_rosters_names_are_shown_before_the_night_starts(pad, answer, count):
    write("roster.txt", "\n".join(["Mill Lane", *MEMBERS]))
    said = converse("club new --from roster.txt", ("the players?", answer), status=1 - count)
    assert "Read 9 names from roster.txt: Mill Lane, Otto Berg," in flat(said)
    assert len(pad.json("club nights")["nights"]) == count


@pytest.mark.parametrize("change", ["join Ike", "leave Otto"])
@pytest.mark.parametrize(("answer", "stands"), [("", True), ("n", False)])
def test_it_is_asked_whether_play_has_begun(members, change, answer, stands):
    drawn = night(members)["rounds"]
    said = converse(f"club {change}", (BEGUN, answer))
    assert (night(members)["rounds"] == drawn) == stands
    assert ("drawn again" in said) != stands


def test_back_at_that_question_changes_nothing(members):
    before = members.saved()
    converse("club join Ike", (BEGUN, "back"), status=1)
    assert members.saved() == before


def test_it_is_not_asked_once_the_round_has_begun(members):
    members("club swap Otto Pia")
    assert "from round 2" in converse("club join Ike")


@pytest.mark.parametrize(("answer", "status", "count"), [("n", 1, 8), ("y", 0, 9)])
def test_a_newcomer_like_one_of_the_players_is_asked_about(members, answer, status, count):
    converse("club join Berg --next-round", ("(y/n): ", answer), status=status)
    assert len(points(members)) == count


def test_a_start_that_is_anothers_word_is_asked_about(members):
    members("club join 'Ike Wilson' --yes")
    converse("club leave Wilson --next-round", ("(y/n): ", "n"), status=1)
    assert night(members)["left"] == []


@pytest.mark.parametrize(
    ("turns", "joined"),
    [
        ([("one player?", "y")], ["Lars Ole Dahl"]),
        ([("one player?", "n")], ["Lars", "Ole", "Dahl"]),
        ([("one player?", "back")], []),
    ],
)
def test_several_single_words_are_offered_as_one_name(members, turns, joined):
    converse("club join Lars Ole Dahl --next-round", *turns, status=0 if joined else 1)
    assert list(points(members))[8:] == joined


@pytest.mark.parametrize(("answer", "number"), [("n", 1), ("y", 2)])
def test_moving_on_with_four_on_no_slip_is_asked_about(pad, answer, number):
    pad(f"club new {EIGHT} --no-draw", "club score Ann+Bob=310 Cal+Dee=200")
    assert "Eve, Fay, Gus and Hal" in converse("club next", ("(y/n): ", answer), status=2 - number)
    assert night(pad)["round"] == number


@says_yes
def test_a_table_that_was_drawn_again_is_told_and_does_not_claim_the_slip(members):
    terminal = Terminal("club play Otto")
    terminal.expect("Deal 1")
    members("club join Ike")
    terminal.press("Otto 250 h\n150\n60\n100\n")
    terminal.expect("Enter to leave")
    terminal.press("\n")
    assert terminal.status() == 0
    assert "drawn again" in terminal.text
    assert "this table's slip" not in terminal.text
    assert [table["scores"] for table in tables(members)] == [None, None]


def test_a_watched_night_leads_with_the_round_and_the_seats_and_turns_the_page(pad):
    pad(["club", "new", *(f"Member{number:02} Li" for number in range(22))], "club score --table 1 640 90")
    terminal = Terminal("club --watch")
    for words in "Round 1", "Who sits where", "Member00 Li", "Page 1 of", "Page 2 of":
        terminal.expect(words)
    terminal.press_until_it_exits("\x03")
    assert terminal.status() == 0
    assert max(screen.count(b"\n") for screen in terminal.raw.split(b"Page ")) < 24
