"""A table's score comes from its slip, or from the game that it kept."""

import pytest

from tests.club.nights import night, points, slip, tables
from tests.driving import play


def test_a_slip_is_read_whichever_pair_comes_first(nine):
    (ours, theirs), _ = (table["pairs"] for table in tables(nine))
    nine(f"club score {'+'.join(theirs)}=1 {ours[0]}=2")
    assert tables(nine)[0]["scores"] == [2, 1]


def test_a_slip_that_names_the_wrong_people_changes_nothing(nine):
    ((a, b), (c, _)), ((e, _), _) = (table["pairs"] for table in tables(nine))
    [sitter] = night(nine)["rounds"][0]["sitting_out"]
    for wrong in f"{a}=1 {b}=2", f"{a}=1 {e}=2", f"{a}=1 {a}=2", f"{a}+{c}=1 {b}=2", f"{sitter}=1 {a}=2":
        nine.refuses(f"club score {wrong}")
    for wrong in f"{a}=1", f"{a}=1 {c}=x", f"{a}=1 200", f"Zed=1 {c}=2", f"{a}=1 {c}=2 --round 2":
        nine.refuses(f"club score {wrong}")


def test_a_table_taken_out_sat_out(nine):
    first, second = tables(nine)
    nine(f"club score --delete {first['pairs'][0][0]}", slip(second))
    [played] = night(nine)["rounds"]
    assert len(played["sitting_out"]) == 5
    assert played["sitting_out_points"] == 250
    assert played["tables"][0]["number"] == 2
    nine("club undo", "club undo", "club redo")
    assert len(tables(nine)) == 1


def test_a_tables_game_is_its_slip_even_when_level_and_follows_edits(pad):
    pad("club new Ann+Cal Bob+Dee --deals 1 --rule target=100")
    assert "this table's slip" in play(pad, "a250", "150", "100", "100", "", command="club play Dee")
    assert tables(pad)[0]["scores"] == [250, 250]
    pad("hand a 300 200 0 200")
    assert tables(pad)[0]["scores"] == [250, 250]
    pad("edit 1 -m Bob=60")
    assert points(pad) == {"Ann & Cal": 250, "Bob & Dee": 210}
    game = pad.file
    for change in f"--delete {game.stem}", f"--rename {game.stem}=other":
        pad.refuses(f"games {change}", "club night")
    game.unlink()
    assert tables(pad)[0]["scores"] is None
    assert "skipped" in pad("club").stderr
    pad("club score Ann=1 Bob=2")
    assert points(pad) == {"Bob & Dee": 2, "Ann & Cal": 1}


@pytest.mark.parametrize("rule", ["target=100", "win_by=100", "lose_at=-100"])
def test_only_the_number_of_deals_ends_a_tables_game(pad, rule):
    pad(f"club new Ann+Cal Bob+Dee --deals 2 --seed 1 --rule {rule}")
    play(pad, "a300", "20", "40", "100", command="club play Ann")
    assert sorted(pad.totals) == [-300, 190]
    assert tables(pad)[0]["scores"] is None
    play(pad, "a250", "150", "20", "150", command="club play Ann")
    assert points(pad) == {"Ann & Cal": 0, "Bob & Dee": 310}
