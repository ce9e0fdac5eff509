"""The draw shares out partners, opponents and sitting out fairly."""

from collections import Counter
from itertools import product

import pytest

from scorepad.club import rounds
from scorepad.club.night import Board
from tests.club.nights import night_of


def drawn(night, count):
    for _ in range(count):
        night = rounds.with_next_round(night)
    return night


def tables(night):
    return [table for played in night.rounds for table in played.tables]


@pytest.mark.parametrize("size", range(4, 41))
def test_the_draw_keeps_its_promises(size):
    count = {4: 3, 5: 5, 6: 3, 7: 3, 8: 7}.get(size, 6)
    for seed in range(4):
        night, sat_out = drawn(night_of(size, seed=seed), count), Counter()
        for played in night.rounds:
            seated = [player for table in played.tables for player in table.players]
            assert sorted([*seated, *played.unseated]) == sorted(night.players)
            assert len(played.unseated) == size % 4
            sat_out.update(played.unseated)
            assert max(sat_out.values(), default=0) - min(sat_out[player] for player in night.players) <= 1
        assert max(Counter(frozenset(pair) for table in tables(night) for pair in table.pairs).values()) == 1
        met = Counter(frozenset(two) for table in tables(night) for two in product(*table.pairs))
        assert size < 12 or max(met.values()) <= 2


@pytest.mark.parametrize("pairs", range(2, 21))
def test_fixed_pairs_meet_every_other_before_any_twice(pairs):
    cycle = pairs - 1 + pairs % 2
    for seed in range(3):
        night = drawn(night_of(2 * pairs, fixed_pairs=True, seed=seed), cycle)
        assert {pair for table in tables(night) for pair in table.pairs} == set(night.entrants)
        meetings = pairs * (pairs - 1) // 2
        assert len({frozenset(table.pairs) for table in tables(night)}) == meetings
        assert len(tables(night)) == meetings


@pytest.mark.parametrize("seed", range(8))
def test_a_newcomer_plays_first_and_sitting_out_stays_even(seed):
    night = drawn(night_of(9, seed=seed), 2)
    night = drawn(night._replace(players=(*night.players, "New", "Newer")), 7)
    assert not {"New", "Newer"} & set(night.rounds[2].unseated)
    sat_out = Counter(player for played in night.rounds for player in played.unseated)
    assert len({sat_out[player] for player in night.players[:9]}) <= 2


def test_a_seed_repeats_a_draw():
    first, same, other = (drawn(night_of(13, seed=seed), 3).rounds for seed in (1, 1, 2))
    assert first == same
    assert same != other


@pytest.mark.parametrize("size", [4, 5, 8, 9, 13])
def test_newcomers_play_first_even_in_round_one(size):
    for seed in range(12):
        night = drawn(night_of(size, seed=seed), 1)
        for name in "New", "Newer":
            night = rounds.join(Board(night, {}), [(name,)]).value
            assert not {"New", "Newer"} & set(night.rounds[0].unseated)
