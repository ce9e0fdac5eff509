"""A table's score comes from its slip, or from the game that it kept."""

import pytest

from tests.club.nights import night, points, slip, tables, write
from tests.driving import play, says_yes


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
    write("house.toml", 'extends = "standard"\ntarget = 100\n')
    pad("club new Ann+Cal Bob+Dee --deals 1 --sheet house.toml")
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
    assert "does not open" in pad("club").stderr
    pad("club score Ann=1 Bob=2")
    assert points(pad) == {"Bob & Dee": 2, "Ann & Cal": 1}


@pytest.mark.parametrize("rule", ["target=100", "win_by=100", "lose_at=-100"])
def test_a_rule_that_comes_only_from_the_sheet_does_not_end_a_tables_game(pad, rule):
    write("house.toml", f'extends = "standard"\n{rule}\n')
    pad("club new Ann+Cal Bob+Dee --deals 2 --seed 1 --sheet house.toml")
    play(pad, "a300", "20", "40", "100", command="club play Ann")
    assert sorted(pad.totals) == [-300, 190]
    assert tables(pad)[0]["scores"] is None
    play(pad, "a250", "150", "20", "150", command="club play Ann")
    assert points(pad) == {"Ann & Cal": 0, "Bob & Dee": 310}


@pytest.mark.parametrize(
    ("rule", "deal", "totals"),
    [
        ("target=240", "Ann 250 h 150 60 100", [250, 210]),
        ("target=1500", "Ann 250 h 1500 60 100", [1600, 210]),  # the sheet's own figure
        ("win_by=100", "Ann 250 h 300 60 150", [450, 160]),
        ("lose_at=-100", "Ann 300 h 20 40 100", [-300, 190]),
    ],
)
@pytest.mark.parametrize("then", [[], ["club new --rematch --seed 5"]], ids=["typed", "rematched"])
@says_yes
def test_a_rule_typed_for_the_night_ends_a_tables_round(pad, rule, deal, totals, then):
    pad(f"club new Ann+Cal Bob+Dee --seed 5 --rule {rule}", *then, "club play Ann", f"hand {deal}")
    assert tables(pad)[0]["scores"] == totals


@says_yes
def test_a_typed_rule_does_not_bring_in_the_sheets_target(pad):
    pad("club new Ann+Cal Bob+Dee --rule lose_at=-900", "club play Ann", "hand Ann 250 h 1500 60 100")
    assert tables(pad)[0]["scores"] is None


def test_the_number_of_deals_still_ends_a_round_short_of_its_target(pad):
    pad("club new Ann+Cal Bob+Dee --deals 1 --rule target=900", "club play Ann", "hand Ann 250 h 150 60 100")
    assert points(pad) == {"Ann & Cal": 250, "Bob & Dee": 210}


def test_a_slip_by_its_tables_number_follows_the_printed_order(nine):
    assert "Table 2: Eve & Ida -250 against Ann & Dee 1375." in nine("club score --table 2 -250 1,375").stdout


@pytest.mark.parametrize(
    "typed",
    ["--table 3 1 2", "--table x 1 2", "--table 1 1", "--table 1 Cal=1 Bob=2", "--table 1 --clear Cal"],
)
def test_a_numbered_slip_that_cannot_be_changes_nothing(nine, typed):
    nine.refuses(f"club score {typed}")


@pytest.mark.parametrize(("plan", "most"), [("", 4000), ("--deals 1", 1000), ("--sheet double-deck", 800)])
def test_a_total_over_four_times_the_trick_points_is_a_doubt(pad, plan, most):
    pad(f"club new Ann+Cal Bob+Dee {plan}")
    assert pad(f"club score --table 1 {most} 0").stderr == ""
    pad("club undo")
    pad.doubts(f"club score --table 1 0 {most + 1}", "very large")
    assert tables(pad)[0]["scores"] == [0, most + 1]


@pytest.mark.parametrize("who", ["Hal", "1"])
def test_clearing_takes_a_slip_back_and_leaves_the_table(nine, who):
    drawn = tables(nine)
    nine("club score --table 1 640 90", f"club score --clear {who}")
    assert tables(nine) == drawn


def test_a_table_with_nothing_to_clear_says_so(nine):
    nine.refuses("club score --clear Hal", "no slip")


def test_clearing_lets_go_of_a_tables_game_and_keeps_its_file(pad):
    pad("club new Ann+Cal Bob+Dee --deals 1", "club play Ann", "hand Ann 250 h 150 60 100")
    game = pad.file
    pad("club score --clear Ann")
    assert tables(pad)[0]["scores"] is None
    assert game.exists()
    pad("club play Ann")
    assert pad.totals == [0, 0]


@says_yes
def test_clearing_a_slip_typed_over_a_game_brings_back_the_games_totals(pad):
    pad("club new Ann+Cal Bob+Dee --deals 1", "club play Ann", "hand Ann 250 h 150 60 100")
    pad("club score Ann=1 Bob=2", "club score --clear Ann")
    assert points(pad) == {"Ann & Cal": 250, "Bob & Dee": 210}
