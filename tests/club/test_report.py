"""What a night announces, and how it fits a small screen."""

import re

import pytest
from click import unstyle

from scorepad.club import rounds
from scorepad.club.night import Board
from scorepad.club.report import night_lines
from scorepad.terminal.watching import one_screen
from tests.club.nights import flat, night_of
from tests.driving import says_yes


@says_yes
def test_the_nights_end_announces_the_first_three_and_the_best_round(by_hand):
    said = flat(by_hand("club next", "club score Ann+Cal=640 Bob+Dee=90", "club end").stdout)
    assert "Ann wins the night with 950. Second: Cal, with 840. Third: Bob, with 400." in said
    assert "Best round: 640, by Ann & Cal in round 2." in said


def test_a_night_ranked_by_wins_announces_them(by_hand):
    assert "with 1 win and 310." in flat(by_hand("club edit --rank wins", "club end").stdout)


@pytest.fixture
def small_screen(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")


def screens(night):
    text = [unstyle(line) + "\n" for line in night_lines(Board(night, {}), for_the_room=True)]
    count = re.search(r"Page 1 of (\d+)", one_screen(text, 0))
    return [unstyle(one_screen(text, turn)).splitlines() for turn in range(int(count[1]) if count else 1)]


def scored(size, surname, **settings):
    """Every slip of round 1 is in."""
    players = tuple(f"Member{number:02} {surname}" for number in range(size))
    night = rounds.with_next_round(night_of(size, **settings)._replace(players=players))
    [played] = night.rounds
    tables = tuple(table._replace(slip=(640 + table.number, 90)) for table in played.tables)
    return night.with_round(1, played._replace(tables=tables))


@pytest.mark.parametrize("size", [9, 23, 50, 99])
@pytest.mark.parametrize("surname", ["Li", "Featherstonehaugh"])
def test_a_watched_night_turns_pages_that_fit_and_keep_each_table_whole(small_screen, size, surname):
    night = scored(size, surname)
    pages = screens(night)
    lines = [line for page in pages for line in page]
    assert max(map(len, pages)) <= 24
    assert max(map(len, lines)) <= 80
    assert not any(page[0].lstrip().startswith("against") for page in pages)
    for pair in (pair for table in night.rounds[0].tables for pair in table.pairs):
        assert any(" & ".join(pair) in line for line in lines)
    for player in night.players:
        assert "\n".join(lines).count(player.split()[0]) == 3  # in the round, the list and the ranking


@pytest.mark.parametrize("fixed_pairs", [False, True])
def test_a_watched_nights_last_words_break_no_pair(small_screen, fixed_pairs):
    for length in range(2, 20):
        night = scored(12, "o" * length, fixed_pairs=fixed_pairs, last_round=1)
        lines = [line for page in screens(night) for line in page]
        assert [line for line in lines if line.startswith("&") or line.endswith("&")] == []
