"""The season so far comes in from a spreadsheet: all of it as it was meant, or none."""

import datetime
import errno
import os
from pathlib import Path

import pytest

from scorepad.club.importing.weeks import read_weeks
from tests.club.nights import flat, night, season, write
from tests.club.savings import SAVINGS
from tests.driving import refusing, says_yes

ROWS = [
    ["Name", "2025-09-04", "2025-09-25", "Total"],
    ["Zoë Lund", "1,375", "", "1,375"],
    ["Rui D'Arcy", "-40", "0", "-40"],
    ["Berg, Otto", "", "980", "980"],
    ["Total", "1,335", "980", "2,315"],
]
WEEKS = {
    "2025-09-04": {"Zoë Lund": 1375, "Rui D'Arcy": -40},
    "2025-09-25": {"Rui D'Arcy": 0, "Berg, Otto": 980},
}
TWO_NIGHTS = "Name,2025-09-04,2025-09-25\nAnn,640,90\nBob,,310\n"


def imported(pad, text=TWO_NIGHTS, encoding="utf-8", options=""):
    write("weeks.csv", text, encoding)
    return flat(pad(f"club import weeks.csv {options}").stdout)


def refusal(pad, text):
    write("weeks.csv", text)
    return flat(pad.refuses("club import weeks.csv"))


def listed(pad):
    return pad.json("club nights")["nights"]


def weeks(pad):
    nights = (pad.json(["club", "--night", each["file"]]) for each in listed(pad))
    return {each["date"]: {place["name"]: place["points"] for place in each["ranking"]} for each in nights}


@pytest.mark.parametrize("saving", SAVINGS)
@says_yes
def test_a_spreadsheet_reads_the_same_however_it_was_saved(pad, saving):
    imported(pad, *SAVINGS[saving](ROWS))
    assert weeks(pad) == WEEKS


@pytest.mark.parametrize(
    "heading",
    [
        *("2025/9/25", "25/09/2025", "9/25/2025", "25.09.2025", "25 Sep 2025", "25-Sep-2025", "20250925"),
        *("September 25, 2025", "25th Sept. 2025", "Thursday, September 25, 2025", "Thu 25/09/2025"),
        *("2025-09-25 00:00:00", "2025-09-25T00:00:00", "9/25/2025 12:00:00 AM"),
    ],
)
def test_a_date_may_have_any_spelling_that_cannot_be_misread(pad, heading):
    imported(pad, f'Name,"{heading}"\nAnn,640\n')
    assert weeks(pad) == {"2025-09-25": {"Ann": 640}}


@pytest.mark.parametrize("heading", ["4/9/25", "04/09/2025", "4.9.2025", "45904", "2025-02-30"])
def test_a_heading_that_is_not_certainly_one_date_is_refused(pad, heading):
    assert f'row 1, column C: "{heading}"' in refusal(pad, f"Name,2025-09-04,{heading}\nAnn,640,90\n")


@pytest.mark.parametrize(
    "cell", ["1375", "1,375", "1.375", "1 375", "1\u00a0375", "1’375", "1375,00", "1,375.00"]
)
def test_a_total_may_mark_its_thousands(pad, cell):
    imported(pad, f"Name;2025-09-04\nAnn;{cell}\n")
    assert season(pad) == {"Ann": 1375}


@pytest.mark.parametrize("cell", ["away", "64o", "12.5", "1.375", '"1,37"', "#REF!", "=B2+B3", "9" * 30])
def test_a_cell_that_cannot_be_read_is_named_and_nothing_is_saved(pad, cell):
    assert "row 5, column C" in refusal(pad, f"{TWO_NIGHTS}\nCal,5,{cell}\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no column is headed by a date"),
        ("Name,Week 1\nAnn,640\n", "no column is headed by a date"),
        ("2025-09-04,2025-09-25\n640,90\n", "no column of names"),
        (f"{TWO_NIGHTS}ann,1,2\n", "in row 2 too"),
        (f"{TWO_NIGHTS},1,2\n", "row 4, column A"),
        (f"{TWO_NIGHTS}Cal,1,375,90\n", "put it in quotes"),
    ],
    ids=["empty", "no dates", "no names", "twice", "nameless", "bare comma"],
)
def test_a_spreadsheet_that_cannot_be_read_names_the_cause(pad, text, cause):
    assert cause in refusal(pad, text)


@pytest.mark.parametrize(
    "text",
    [f"{TWO_NIGHTS}Cal,1,375,\n", "Name,2025-09-04,2025-09-25,,\nAnn,640,90,,\nCal,1,375,90,,\n"],
    ids=["before an absence", "before empty columns"],
)
def test_a_figure_with_a_bare_comma_is_never_split_between_nights(pad, text):
    assert "row" in refusal(pad, text)


def test_a_quote_that_is_never_closed_does_not_swallow_the_rows_below(pad):
    assert "row" in refusal(pad, f'{TWO_NIGHTS}"Cal,5,6\nDee,7,8\n')


def test_membership_numbers_are_not_taken_for_the_names_beside_them(pad):
    imported(pad, "Player,Name,2025-09-04\n11,Ann,640\n12,Bob,90\n")
    assert season(pad) == {"Ann": 640, "Bob": 90}


@pytest.mark.parametrize("text", ["First,Last,2025-09-04\nOtto,Berg,640\n", ",2025-09-04\nOtto Berg,640\n"])
def test_the_names_may_be_in_two_columns_or_under_no_heading(pad, text):
    imported(pad, text)
    assert season(pad) == {"Otto Berg": 640}


@says_yes
def test_an_empty_cell_is_an_absence_and_a_nought_is_not(pad):
    imported(pad, *SAVINGS["commas"](ROWS))
    assert season(pad, key="nights") == {"Zoë Lund": 1, "Berg, Otto": 1, "Rui D'Arcy": 2}


def test_other_columns_and_rows_of_sums_are_passed_over_and_named(pad):
    said = imported(pad, "Name,Dues,2025-09-04\nAnn,paid,641\nBob,,90\nTOTAL,,731\nAverage,,365.5\n")
    assert 'Passed over: the column "Dues", row 4 (TOTAL) and row 5 (Average).' in said
    assert season(pad) == {"Ann": 641, "Bob": 90}


def test_a_column_becomes_a_finished_night_with_no_rounds_or_wins(pad):
    assert "Imported 2 nights" in imported(pad)
    one = pad.json("club --night 2025-09-04")
    assert one["over"] is True
    assert one["rounds"] == []
    assert one["ranking"] == [{"rank": 1, "name": "Ann", "points": 640, "wins": 0, "played": 0}]


@says_yes
def test_an_imported_night_may_have_more_players_than_a_played_one(pad):
    imported(pad, "Name,2025-09-04\n" + "".join(f"P{number},{number}\n" for number in range(250)))
    assert len(season(pad)) == 250


@pytest.mark.parametrize(
    ("latest", "options", "sheet"),
    [(None, "", "standard"), ("double-deck", "", "double-deck"), ("double-deck", "--sheet pagat", "pagat")],
)
def test_the_sheet_is_the_one_named_or_the_latest_nights_or_standard(
    pad, monkeypatch, latest, options, sheet
):
    monkeypatch.setenv("SCOREPAD_SHEET", "classic")
    if latest:
        pad(f"club new Ann+Cal Bob+Dee --sheet {latest}")
    imported(pad, options=options)
    assert pad.json("club --night 2025-09-04")["sheet"] == sheet


def test_a_sheet_that_no_club_can_play_is_refused(pad):
    write("weeks.csv", TWO_NIGHTS)
    pad.refuses("club import weeks.csv --sheet cutthroat", "four")


def test_a_date_with_a_slip_is_skipped_and_said_to_be(pad):
    pad("club new Ann+Cal Bob+Dee --date 2025-09-04", "club score Ann=5 Bob=3")
    assert "Skipped, as there is a night already: 2025-09-04." in imported(pad)
    assert season(pad)["Ann"] == 95


def test_a_date_whose_night_has_no_slip_is_not_skipped(pad):
    pad("club new Ann+Cal Bob+Dee --date 2025-09-04")
    imported(pad)
    assert season(pad)["Ann"] == 730


def test_reading_a_spreadsheet_twice_changes_nothing(pad):
    imported(pad)
    before = pad.saved()
    assert "Imported 0 nights" in imported(pad)
    assert pad.saved() == before


@pytest.mark.parametrize("rank", ["points", "wins", "average"])
@says_yes
def test_a_seasons_own_export_reads_back(pad, monkeypatch, rank):
    imported(pad)
    pad(["club", "new", "=cmd()+Ann", "Zoë; Jr+@home", "--title", "Ours"], "club score Ann=1375 Zoë=-40")
    pad("club new --rematch", "club score Ann=5 Zoë=0", f"club export season.csv --season --rank {rank}")
    totals, nights = season(pad), season(pad, key="nights")
    monkeypatch.setenv("SCOREPAD_HOME", str(pad.folder / "other"))
    pad("club import season.csv")
    assert season(pad) == totals
    assert season(pad, key="nights") == nights


def test_an_imported_night_is_never_current_nor_rematched(pad):
    imported(pad)
    pad.refuses("club", "no club night")
    pad.refuses("club new --rematch", "no club night")


def test_an_import_leaves_the_current_night_current(nine):
    before = night(nine)
    imported(nine)
    assert night(nine) == before
    assert len(nine.json("club new --rematch")["ranking"]) == 9


def test_a_ranking_by_wins_says_that_imported_nights_have_none(pad):
    imported(pad)
    assert "2 imported nights have neither" in flat(pad("club season --rank wins").stdout)


def test_a_disk_that_fills_part_way_keeps_none_of_the_nights(pad, monkeypatch):
    for call in "replace", "link":
        full = refusing(errno.ENOSPC, getattr(os, call), lambda _, to: Path(to).name == "2025-09-25.toml")
        monkeypatch.setattr(os, call, full)
    refusal(pad, TWO_NIGHTS)
    assert listed(pad) == []


def daily(count):
    dates = (datetime.date(2020, 1, 1) + datetime.timedelta(days) for days in range(count))
    return f"Name,{','.join(map(str, dates))}\nAnn{',5' * count}\n"


def test_one_import_takes_366_nights_at_most(pad):
    assert len(read_weeks(daily(366), datetime.date(2026, 1, 31), []).weeks) == 366
    assert "366 at most" in refusal(pad, daily(367))


def test_a_date_whose_night_does_not_open_is_still_skipped(pad, home):
    pad("club new Ann+Cal Bob+Dee --date 2025-09-04", "club score Ann=640 Bob=90")
    (home / "nights/2025-09-04.toml").write_text("[[[")
    imported(pad, "Name,2025-09-04\nAnn,640\n")
    pad("club undo --restore")
    assert season(pad)["Ann"] == 640


@pytest.mark.parametrize("label", ["Total points", "Night total", "Weekly average"])
def test_a_row_of_sums_may_have_a_longer_label(pad, label):
    imported(pad, f"Name,2025-09-04\nAnn,640\n{label},640\n")
    assert season(pad) == {"Ann": 640}


@pytest.mark.parametrize("heading", ["5. März 2025", "22 janvier 2025", "15Okt25"])
def test_a_date_in_other_words_is_refused_and_not_passed_over(pad, heading):
    assert "column C" in refusal(pad, f"Name;2025-09-04;{heading}\nAnn;640;90\n")


def test_a_date_may_have_its_small_words(pad):
    imported(pad, "Name,the 22nd of January 2025\nAnn,640\n")
    assert pad.json("club nights")["nights"][0]["date"] == "2025-01-22"
