"""The many ways that a volunteer types a slip, or a name of several words."""

import pytest

from tests.club.nights import night, tables
from tests.driving import play, says_yes

MEMBERS = ["Mary Ann Lee", "Ann Moss", "Lee Wong", "Helen Roy", "Ann", "Gus Orr"]


@pytest.fixture
def second_round(pad):
    pad("club new Ann+Cal Bob+Dee --seed 1", "club score --table 1 1 2", "club next")
    return pad


@pytest.mark.parametrize("line", ["1: 470 / 690", "1 470 - 690", "score 1 470 690", "1 {0} 470 {1} 690"])
def test_a_slip_for_this_round(second_round, line):
    names = [pair[0] for pair in tables(second_round)[0]["pairs"]]
    play(second_round, line.format(*names), command="club desk")
    assert tables(second_round)[0]["scores"] == [470, 690]


@pytest.mark.parametrize(
    "line", ["round 1 table 1 470 -690", "1 470 -690 in round 1", "1 470 -690 --round 1"]
)
@says_yes
def test_a_slip_for_an_earlier_round(second_round, line):
    play(second_round, line, command="club desk")
    assert [played["tables"][0]["scores"] for played in night(second_round)["rounds"]] == [[470, -690], None]


def test_a_tables_number_and_its_names_must_agree(nine):
    names = [pair[0] for pair in tables(nine)[0]["pairs"]]
    nine.refuses("club desk", "at table 1, not table 2", stdin=f"2 {names[0]} 470 {names[1]} 690\n")


@pytest.mark.parametrize("names", ["Helen Mary Ann", "Helen and Mary Ann", "Mary Ann Lee with Helen Roy"])
def test_a_swap_finds_where_one_name_ends(pad, names):
    pad(["club", "new", *MEMBERS, "--seed", "1"], ["club", "swap", "Helen Roy", "Mary Ann Lee"])
    swapped = night(pad)["rounds"]
    pad("club undo", f"club swap {names}")
    assert night(pad)["rounds"] == swapped


def test_words_that_spell_a_whole_name_are_that_one_player(pad):
    pad(["club", "new", "Mary Lee", *MEMBERS[1:]], "club leave Mary Lee --next-round")
    assert night(pad)["left"] == ["Mary Lee"]


@says_yes
def test_at_the_desk_a_whole_name_is_one_player(pad):
    pad(["club", "new", "Mary Lee", *MEMBERS[1:]])
    play(pad, "leave Mary Lee", command="club desk")
    assert night(pad)["left"] == ["Mary Lee"]


def test_a_title_without_its_quotes_is_told_so(nine):
    nine.refuses("club edit --title Elm Street", "quotes")
    nine.refuses("club desk", "quotes", stdin="edit --title Elm Street\n")


def test_a_night_ranked_by_wins_says_so(nine):
    nine("club edit --rank wins", "club score --table 1 700 500")
    assert "Ranked by wins" in nine("club").stdout
    assert '<th class="total">Wins</th>' in nine("club export - --format html").stdout
