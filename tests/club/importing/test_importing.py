"""What a club's own spreadsheet really holds: its dates, its marks, its couples and its corrections."""

import datetime
from pathlib import Path

import pytest

from scorepad.club.importing.weeks import read_weeks
from scorepad.messages import ScorepadError
from tests.club.nights import flat, season, write
from tests.driving import converse

TODAY = datetime.date(2026, 10, 31)
WEEK = "Name,2025-09-04\nAnn,640\nBob,90\nCal,300\n"


def dates(headings):
    text = f"Name;{headings}\nAnn{';5' * len(headings.split(';'))}\n"
    return [str(week.date) for week in read_weeks(text, TODAY, []).weeks]


def imported(pad, text):
    write("weeks.csv", text)
    return pad("club import weeks.csv")


def doubted(pad, text, *mentions):
    write("weeks.csv", text)
    return pad.doubts("club import weeks.csv", *mentions)


def refusal(pad, text, command="club import"):
    write("weeks.csv", text)
    return flat(pad.refuses(f"{command} weeks.csv"))


@pytest.mark.parametrize(
    "headings",
    [
        *("2-Oct-26;16-Oct-26", "10/2/26;10/16/26", "02.10.2026;16.10.2026", "2/10/26;16/10/26"),
        *("2-Oct;16-Oct", "Oct 2nd;Fri, Oct 16", "10/2;10/16", "2Oct26;2026-10-16"),
    ],
)
def test_dates_are_read_as_spreadsheets_save_them(headings):
    assert dates(headings) == ["2026-10-02", "2026-10-16"]


def test_a_day_with_no_year_is_the_latest_that_has_come():
    assert dates("31-Oct") == ["2026-10-31"]
    assert dates("1-Nov") == ["2025-11-01"]


@pytest.mark.parametrize(
    ("headings", "meant"),
    [
        ("31-Oct;1-Nov", "2025-10-31 2025-11-01"),
        ("4-Nov;2-Dec;6-Jan", "2025-11-04 2025-12-02 2026-01-06"),
        ("6-Jan;2-Dec;4-Nov", "2026-01-06 2025-12-02 2025-11-04"),
        ("2-Oct;16-Oct;9-Oct", "2026-10-02 2026-10-16 2026-10-09"),
        ("3-Mar;10-Mar;6-Oct;13-Oct", "2026-03-03 2026-03-10 2026-10-06 2026-10-13"),
    ],
)
def test_days_with_no_year_run_along_the_row(headings, meant):
    assert dates(headings) == meant.split()


def test_a_column_that_is_still_empty_moves_no_year():
    [week] = read_weeks("Name,27-Oct,3-Nov\nAnn,5,\n", TODAY, []).weeks
    assert str(week.date) == "2026-10-27"


@pytest.mark.parametrize(
    "headings",
    ["10/2/26;10/9/26", "10/16/26;16/10/26;10/2/26", "26-10-02;26-10-16", "Oct-26", "1.5", "13/13/26"],
)
def test_dates_that_the_row_does_not_settle_are_refused(headings):
    with pytest.raises(ScorepadError, match="Write"):
        dates(headings)


def test_the_spellings_that_are_offered_work(pad):
    assert "10 Feb 2025 or 2 Oct 2025" in refusal(pad, "Name,10/2/2025\nAnn,5\n")
    assert dates("10 Feb 2025;2 Oct 2025") == ["2025-02-10", "2025-10-02"]


@pytest.mark.parametrize("mark", ["x", "X", "-", "–", "Absent"])
def test_a_mark_means_away(pad, mark):
    assert imported(pad, f"{WEEK}Dee,{mark}\n").stderr == ""
    assert "Dee" not in season(pad)


def test_zeros_are_one_doubt_and_a_column_of_them_is_no_night(pad):
    weeks = "Name,2025-09-04,2025-09-11\nAnn,640,0\nBob,0,0\nCal,0,x\n"
    doubted(pad, weeks, "a 0 for Bob on 2025-09-04 and Cal on 2025-09-04.")
    assert season(pad, key="nights") == {"Ann": 1, "Bob": 1, "Cal": 1}


@pytest.mark.parametrize(
    "label", ["High score", "Low Score:", "Best", "Sub-total", "Attendance", "No. of players"]
)
def test_a_summary_row_is_no_member(pad, label):
    assert label in flat(imported(pad, f"{WEEK}{label},640\n").stdout)
    assert list(season(pad)) == ["Ann", "Cal", "Bob"]


def test_a_member_whose_name_is_like_one_is_kept_and_the_names_are_listed(pad):
    said = imported(pad, "Last,First,2025-09-04\nBest,George,5\nLow,Ann,4\n,Max,3\n").stdout
    assert "3 names: George Best, Ann Low, Max." in said


@pytest.mark.parametrize("couple", ["Ann & Bob", "Ann+Bob", "Ann and Bob"])
def test_each_of_a_couple_gets_the_total(pad, couple):
    imported(pad, f"Name,2025-09-04,2025-09-11\n{couple},700,\nAnn,,50\n")
    assert season(pad) == {"Ann": 750, "Bob": 700}


def test_so_do_two_members_with_whole_names(pad):
    imported(pad, "Name,2025-09-04\nAnn Lee,1\nBob Ng,2\n")
    imported(pad, "Name,2025-09-11\nAnn Lee & Bob Ng,700\n")
    assert season(pad) == {"Ann Lee": 701, "Bob Ng": 702}


@pytest.mark.parametrize("name", ["Jim & Mary Lund", "Al&Jo"])
def test_what_may_not_be_a_couple_is_a_doubt(pad, name):
    doubted(pad, f"Name,2025-09-04\n{name},700\n", name)
    assert season(pad) == {name: 700}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (",2025-09-04,\nName,Wins,Points\nAnn,2,640\n", "two headings"),
        ("Name,2025-09-04,2025-09-04\n,Wins,Points\nAnn,2,640\n", "two headings"),
        (f"{WEEK}\nName,2025-09-11,2025-09-18\nDee,5,6\n", "row 6 starts a second block"),
        (f"{WEEK},9/18/25\nAnn,5\n", "row 5 starts a second block"),
        ("Name,2025-09-04,Name,2025-09-11\nAnn,5,Bob,6\n", "second column of names"),
        (f"{WEEK}Ann & Dee,5\n", "Ann has a total in two rows"),
    ],
)
def test_a_layout_that_would_be_misread_is_refused(pad, text, cause):
    assert cause in refusal(pad, text)


def test_one_heading_beneath_each_date_is_no_fault(pad):
    imported(pad, ",2025-09-04,2025-09-11,\nName,Points,Points,Total\nAnn,5,6,11\n")
    assert season(pad) == {"Ann": 11}


def test_a_roster_with_two_name_columns_is_refused(pad):
    text = "Name,Name\nAnn,Eve\nBob,Fay\nCal,Gus\nDee,Hal\n"
    assert "second column of names" in refusal(pad, text, "club new --from")


@pytest.mark.parametrize(("faults", "named"), [(3, 3), (30, 10)])
def test_all_the_faults_are_given_at_once_up_to_ten(pad, faults, named):
    assert refusal(pad, WEEK + "".join(f"P{row},oops\n" for row in range(faults))).count("column B") == named


@pytest.mark.parametrize("command", ["club import", "club new --from"])
@pytest.mark.parametrize("data", [b"PK\3\4\x14\0", b"\xd0\xcf\x11\xe0", rb"{\rtf1 Ann}", b"Zo\xeb"])
def test_another_kind_of_file_is_told_how_to_be_saved(pad, command, data):
    Path("ours.csv").write_bytes(data)
    assert '"CSV UTF-8"' in flat(pad.refuses(f"{command} ours.csv"))


def test_replacing_imported_totals_is_a_doubt_that_names_them(pad):
    imported(pad, WEEK)
    doubted(pad, WEEK.replace("640", "460"), "2025-09-04: Ann has 460 in the file, and 640 saved.")
    assert season(pad)["Ann"] == 460


def test_other_players_on_that_date_are_no_correction(pad):
    imported(pad, WEEK)
    assert imported(pad, "Name,2025-09-04\nAnn,1\nEve,2\nFay,3\n").stderr == ""


@pytest.mark.parametrize(("answer", "ann", "dee"), [("y", 460, 7), ("", 640, None)])
def test_a_terminal_offers_to_change_them_and_removes_nobody(pad, answer, ann, dee):
    imported(pad, WEEK)
    write("weeks.csv", "Name,2025-09-04\nann,460\nBob,90\nDee,7\n")
    converse("club import weeks.csv", ("(Y/n): ", ""), ("Change 2 saved totals? (y/N): ", answer))
    assert [season(pad).get(name) for name in ("Ann", "Cal", "Dee")] == [ann, 300, dee]


def test_a_terminal_settles_each_doubt_before_anything_is_saved(pad):
    pad("club new 'Hank Moss' Ann Bob Cal")
    write("weeks.csv", "Name,10/2/25,10/9/25\nHank,1,0\nJim & Mary Lund,2,3\nKitty,4,5\n")
    turns = [
        *(("2 Oct 2025, with the month first? (y/n): ", "y"), ("Jim Lund and Mary Lund", "y")),
        *(("Hank Moss? (y/n): ", "y"), ("away? (y/n): ", "y"), ("Import them? (Y/n): ", "-Kitty")),
    ]
    before = pad.saved()
    converse("club import weeks.csv", *turns, ("Import them? (Y/n): ", "quit"), status=1)
    assert pad.saved() == before
    assert "2 nights: 2 Oct 2025, 9 Oct 2025." in converse("club import weeks.csv", *turns, ("(Y/n): ", ""))
    assert season(pad, key="nights") == {"Jim Lund": 2, "Mary Lund": 2, "Hank Moss": 1}


def test_a_couple_with_one_surname_is_a_doubt_when_both_are_members(pad):
    pad("club new Jim 'Jim Lund' 'Mary Lund' Ann")
    doubted(pad, "Name,2025-09-04\nJim & Mary Lund,700\n", "Jim & Mary Lund")


@pytest.mark.parametrize(("hanks", "is_a_doubt"), [(",7", True), ("6,7", False)])
def test_two_rows_that_look_alike_are_a_doubt_unless_they_share_a_night(pad, hanks, is_a_doubt):
    write("weeks.csv", f"Name,2025-09-04,2025-09-11\nHank Moss,5,\nHank,{hanks}\n")
    assert pad.is_doubted("club import weeks.csv", "beside Hank Moss") is is_a_doubt


def test_max_best_is_a_member(pad):
    imported(pad, "Name,2025-09-04\nMax Best,5\nMax score,5\nLadies' high,5\nHead count,1\n")
    assert list(season(pad)) == ["Max Best"]


def test_a_total_that_the_file_has_lost_is_named_and_stays(pad):
    imported(pad, WEEK)
    assert "Cal has none in the file, and keeps 300." in imported(pad, WEEK.replace("300", "")).stdout


def test_an_imported_night_that_was_made_an_event_is_not_imported_again(pad):
    imported(pad, WEEK)
    pad("club edit --event --night 2025-09-04")
    assert "Imported 0 nights" in imported(pad, WEEK).stdout


def test_a_row_that_was_left_out_can_be_left_out_of_a_correction(pad):
    imported(pad, WEEK)
    write("weeks.csv", WEEK.replace("640", "460") + "Kitty,5\n")
    converse("club import weeks.csv", ("(Y/n): ", "-Kitty"), ("(Y/n): ", ""), ("1 saved total? (y/N): ", "y"))
    assert season(pad) == {"Ann": 460, "Cal": 300, "Bob": 90}
