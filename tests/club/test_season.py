"""A season ranks as the club does, and says what it is unsure of."""

import csv
import io

import pytest

from tests.club.nights import flat, season, write
from tests.driving import says_yes


@pytest.fixture
def autumn(pad):
    """Ann has the most points, Bob the most wins, and Eve, who came once, the best average."""
    for date, pairs, totals in [
        ("2025-09-04", "Ann+Cal Bob+Dee", "Ann=900 Bob=100"),
        ("2025-09-11", "Ann+Cal Bob+Dee", "Ann=100 Bob=200"),
        ("2025-09-18", "Ann+Fay Bob+Eve", "Ann=1 Bob=600"),
    ]:
        pad(f"club new {pairs} --date {date} --rounds 1", f"club score {totals}")
    return pad


def exported(pad, options=""):
    return list(csv.reader(io.StringIO(pad(f"club export - --season --format csv {options}").stdout)))


@pytest.mark.parametrize(
    ("rank", "order"),
    [
        ("points", "Ann Cal Bob Eve Dee Fay"),
        ("wins", "Bob Ann Cal Eve Dee Fay"),
        ("average", "Eve Cal Ann Bob Dee Fay"),
    ],
)
def test_a_season_and_its_export_rank_as_asked(autumn, rank, order):
    assert list(season(autumn, f"--rank {rank}")) == order.split()
    assert [row[1] for row in exported(autumn, f"--rank {rank}")[1:]] == order.split()


@pytest.mark.parametrize(("date", "leader"), [("2025-09-18", "Bob"), ("2025-09-04", "Ann")])
def test_a_season_ranks_as_its_latest_night_does(autumn, date, leader):
    autumn(f"club edit --rank wins --night {date}")
    assert next(iter(season(autumn))) == leader


def test_every_entry_has_its_average_to_one_decimal(autumn):
    assert season(autumn, key="average") == {
        "Ann": 333.7,
        "Cal": 500,
        "Bob": 300,
        "Eve": 600,
        "Dee": 150,
        "Fay": 1,
    }


@pytest.mark.parametrize(
    "command", ["season", *(f"export - --season --format {k}" for k in ("md", "html", "txt"))]
)
@pytest.mark.parametrize("figure", ["333.7", "500.0"])
def test_an_average_is_shown_to_one_decimal(autumn, command, figure):
    assert figure in autumn(f"club {command} --rank average").stdout


@says_yes
def test_points_break_a_tie_on_average(autumn):
    autumn("club score Ann=1 Bob=500")
    assert list(season(autumn, "--rank average", "rank").items())[:2] == [("Cal", 1), ("Eve", 2)]


def test_those_with_too_few_nights_are_left_out(autumn):
    assert season(autumn, "--min-nights 2 --rank average", "rank") == {"Cal": 1, "Ann": 2, "Bob": 3, "Dee": 4}
    assert [row[1] for row in exported(autumn, "--min-nights 3")[1:]] == ["Ann", "Bob"]


@pytest.mark.parametrize("kind", ["csv", "md", "html", "txt"])
def test_a_season_with_everyone_left_out_still_exports(autumn, kind):
    assert "Ann" not in autumn(f"club export - --season --min-nights 9 --format {kind}").stdout


@pytest.mark.parametrize("options", ["--rank luck", "--min-nights some", "--min-nights -1"])
def test_a_season_that_cannot_be_is_refused(autumn, options):
    autumn.refuses(f"club season {options}")


def test_the_export_has_a_column_for_each_night_after_the_others(autumn):
    headings, _, cal, *_ = exported(autumn)
    assert headings[:6] == ["Rank", "Name", "Points", "Wins", "Played", "Nights"]
    assert headings[6:] == ["2025-09-04", "2025-09-11", "2025-09-18"]
    assert cal[6:] == ["900", "100", ""]


@pytest.mark.parametrize("command", ["club season", "club export - --season --format html"])
def test_a_season_says_that_it_counts_an_unfinished_night(autumn, command):
    assert "unfinished" not in autumn(command).stdout
    autumn("club new Ann+Cal Bob+Dee --date 2025-09-25", "club score Ann=5 Bob=3")
    assert "2025-09-25 is unfinished" in flat(autumn(command).stdout)


@pytest.mark.parametrize("command", ["club season", "club export - --season --format html"])
def test_a_season_says_that_a_tables_game_does_not_open(autumn, command):
    autumn("club new --rematch --deals 1", "club play Ann", "hand Ann 250 h 150 60 100")
    autumn.file.unlink()
    assert "game does not open" in flat(autumn.doubts(command, "table 1").stdout)


@pytest.mark.parametrize(("ending", "ann", "left_out"), [(["club end"], 610, "Eve"), ([], 600, "Dee")])
def test_a_night_that_was_imported_and_played_counts_once(pad, ending, ann, left_out):
    write("weeks.csv", "Name,2025-09-04\nAnn,600\nBob,400\nCal,600\nEve,400\n")
    pad(
        "club import weeks.csv",
        "club new Ann+Cal Bob+Dee --date 2025-09-04",
        "club score Ann=610 Bob=5",
        *ending,
    )
    said = pad("club season")
    assert season(pad)["Ann"] == ann
    assert "counted once" in said.stdout
    assert f"leaves out {left_out}." in flat(said.stdout)


def test_but_with_half_or_fewer_of_the_same_players_they_are_two(pad):
    write("weeks.csv", "Name,2025-09-04\nAnn,600\nBob,400\nEve,600\nFay,400\n")
    pad("club import weeks.csv", "club new Ann+Cal Bob+Dee --date 2025-09-04", "club score Ann=10 Bob=5")
    assert season(pad)["Ann"] == 610


def test_a_season_says_what_played_and_wins_count(autumn):
    assert "neither" not in autumn("club season").stdout
    write("weeks.csv", "Name,2025-08-28\nAnn,600\n")
    said = autumn("club import weeks.csv", "club season").stdout
    assert "Played counts rounds at a table, and Wins those won. 1 imported night has neither." in flat(said)


def test_a_long_seasons_page_prints_one_table_with_the_latest_nights(pad):
    dates = [f"2025-09-{day:02}" for day in range(1, 21)]
    write("weeks.csv", f"Name,{','.join(dates)}\nAnn{',5' * 20}\n")
    page = pad("club import weeks.csv", "club export - --season --format html").stdout
    assert "<time>2025-09-01</time> to <time>2025-09-20</time>" in page
    printed, *on_screen = page.partition("<table>")[2].split('class="list unprinted"')
    assert [date for date in dates if date in printed] == dates[-5:]
    assert [date for date in dates if date in "".join(on_screen)] == dates[:-5]
