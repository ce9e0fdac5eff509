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
    "names", ["Cal", "Cal Cal", "Cal Bob Ann", "Cal Zed", "Cal Bob --round 2", "Cal Joe"]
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
