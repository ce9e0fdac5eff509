"""Two players change places, and the slips stay with the seats."""

import pytest

from tests.club.nights import EIGHT, night, points, seats, slip, tables


def test_two_players_change_tables(nine):
    nine("club swap Cal Dee")
    assert seats(nine) == [[["Dee", "Gus"], ["Bob", "Hal"]], [["Eve", "Ida"], ["Ann", "Cal"]]]


@pytest.mark.parametrize("names", ["Cal Fay", "Fay Cal"])
def test_either_may_be_sitting_out(nine, names):
    nine(f"club swap {names}")
    assert seats(nine)[0][0] == ["Fay", "Gus"]
    assert night(nine)["rounds"][0]["sitting_out"] == ["Cal"]


def test_a_typed_slip_stays_with_the_seats(nine):
    nine("club score --table 1 640 90", "club swap Cal Bob")
    assert points(nine)["Bob"] == 640
    assert points(nine)["Cal"] == 90


@pytest.mark.parametrize(
    ("swaps", "winners"),
    [
        (["Cal Fay"], ["Fay", "Gus"]),
        (["Cal Bob"], ["Bob", "Gus"]),
        (["Cal Bob", "Gus Hal"], ["Bob", "Hal"]),
        (["Cal Eve", "Gus Ida", "Bob Ann", "Hal Dee"], ["Eve", "Ida"]),
        (["Cal Bob", "Cal Bob"], ["Cal", "Gus"]),
    ],
)
def test_a_tables_game_stays_with_the_seats(pad, swaps, winners):
    pad(f"club new {EIGHT} Ida --seed 1 --deals 1", "club play Cal", "hand Cal 250 h 150 60 100")
    pad(*(f"club swap {names}" for names in swaps))
    assert [name for name, total in points(pad).items() if total == 250] == winners
    assert pad("club").stderr == ""


def test_a_swap_in_an_earlier_round_leaves_this_one_alone(nine):
    nine(*map(slip, tables(nine)), "club next")
    drawn = seats(nine)
    nine("club swap Cal Ann --round 1")
    assert seats(nine, 1)[0][0] == ["Ann", "Gus"]
    assert seats(nine) == drawn


@pytest.mark.parametrize("seed", range(4))
def test_later_draws_count_who_really_sat_out(pad, seed):
    pad(f"club new Ann Bob Cal Dee Eve --seed {seed}")
    pad(f"club swap {seats(pad)[0][0][0]} {night(pad)['rounds'][0]['sitting_out'][0]}")
    for _ in range(4):
        pad("club score --table 1 300 200", "club next")
    rounds = night(pad)["rounds"]
    assert len({played["sitting_out"][0] for played in rounds}) == 5


@pytest.mark.parametrize("seed", range(4))
def test_later_draws_count_who_really_were_partners(pad, seed):
    pad(f"club new Ann Bob Cal Dee --seed {seed}")
    [(ours, theirs)] = seats(pad)
    pad(f"club swap {ours[0]} {theirs[0]}", *["club score --table 1 300 200", "club next"] * 2)
    assert len({frozenset(pair) for number in (1, 2, 3) for pair in seats(pad, number)[0]}) == 6


def test_fixed_pairs_change_places_whole(pad):
    pad("club new Ann+Cal Bob+Dee Eve+Fay --seed 1", "club swap Cal Bob")
    assert list(map(set, seats(pad)[0])) == [{"Eve", "Fay"}, {"Bob", "Dee"}]
    pad.refuses("club swap Eve Fay", "twice")


@pytest.mark.parametrize(
    "names", ["Cal", "Cal Cal", "Cal Bob Ann", "Cal Zed", "Cal Bob --round 2", "Fay Joe"]
)
def test_a_swap_that_cannot_be_changes_nothing(nine, names):
    nine("club join Joe --next-round")
    nine.refuses(f"club swap {names}")


def test_a_swap_can_be_undone(nine):
    before = nine.saved()[next(nine.folder.rglob("nights/*.toml"))]
    nine("club swap Cal Dee", "club undo")
    assert next(nine.folder.rglob("nights/*.toml")).read_bytes() == before


@pytest.mark.parametrize(
    ("ours", "theirs", "count"),
    [
        ("Cal+Bob", "Gus+Hal", 1),
        ("Cal+Fay", "Bob+Hal", 1),
        ("Cal+Eve", "Bob+Ann", 2),
        ("Fay+Ida", "Dee+Gus", 2),
    ],
)
def test_a_slip_for_other_seats_names_the_swaps_that_make_it_true(nine, ours, theirs, count):
    typed = f"club score {ours}=640 {theirs}=90"
    swaps = [line.partition("scorepad ")[2] for line in nine.refuses(typed).splitlines() if "swap" in line]
    assert len(swaps) == count
    nine(*swaps, typed)
    assert {name for name, total in points(nine).items() if total == 640} == set(ours.split("+"))


def test_the_swaps_for_an_earlier_rounds_slip_name_that_round(nine):
    nine(*map(slip, tables(nine)), "club next")
    said = nine.refuses("club score Cal+Fay=640 Bob+Hal=90 --round 1")
    assert "scorepad club swap Gus Fay --round 1" in said


def test_a_latecomer_takes_a_seat_and_whoever_gave_it_up_sits_out(nine):
    nine("club join Joe --next-round", "club swap Joe Eve")
    assert seats(nine)[1][0] == ["Joe", "Ida"]
    assert night(nine)["rounds"][0]["sitting_out"] == ["Fay", "Eve"]


@pytest.mark.parametrize("other", ["Fay", "Joe"])
def test_one_who_has_left_scores_nothing_for_the_seat_given_up(nine, other):
    nine("club score --table 1 600 400", "club join Joe", "club leave Ann")
    assert "No points this round for Ann" in nine(f"club swap Ann {other}").stdout
    nine("club score --table 2 700 300")
    assert (points(nine)["Ann"], points(nine)[other]) == (0, 300)


def test_paying_one_who_was_swapped_out_is_a_doubt(nine):
    nine("club score --table 1 600 400", "club score --table 2 700 300")
    [sitter] = nine.json("club next")["rounds"][1]["sitting_out"]
    leaver = "Ann" if sitter != "Ann" else "Bob"
    nine(f"club swap {leaver} {sitter}")
    nine.doubts(f"club leave {leaver}", "paid for sitting out")


@pytest.mark.parametrize("words", ["1 2", "table 2 and table 1"])
def test_two_tables_change_numbers_and_keep_their_slips(nine, words):
    nine("club score --table 1 600 400")
    before = seats(nine), points(nine)
    assert "replaces" not in nine(f"club swap {words}").stdout
    assert (seats(nine)[::-1], points(nine)) == before


@pytest.mark.parametrize("words", ["1 1", "1 3", "1 Ann"])
def test_they_must_be_two_tables(nine, words):
    nine.refuses(f"club swap {words}")


def test_four_at_no_table_make_one(nine):
    nine("club join Joe Kim Lou --next-round")
    nine.refuses("club score Fay=500 Kim=450", "name all four")
    nine("club score Fay+Joe=500 Kim+Lou=450")
    assert seats(nine)[2] == [["Fay", "Joe"], ["Kim", "Lou"]]
    assert night(nine)["rounds"][0]["sitting_out"] == []
