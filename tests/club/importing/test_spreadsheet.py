"""A roster gives the same players however it was saved, or is refused with the cause."""

import pytest

from scorepad.storage.files import MOST_BYTES
from tests.club.nights import MEMBERS, flat, points, write
from tests.club.savings import SAVINGS

ROSTERS = {
    "one column": [["Name"], *([name] for name in MEMBERS)],
    "a name column": [
        ["No", "Player", "Town"],
        *([str(n), name, "Ely, Cambs"] for n, name in enumerate(MEMBERS)),
    ],
    "first and last": [["First name", "Last name"], *(name.rsplit(" ", 1) for name in MEMBERS)],
    "last and first": [["SURNAME", "first_name"], *(name.rsplit(" ", 1)[::-1] for name in MEMBERS)],
}
either_file = pytest.mark.parametrize("command", ["club new --from", "club import"])


def read(pad, text, encoding="utf-8"):
    write("roster.csv", text, encoding)
    pad("club new --from roster.csv")
    return list(points(pad))


def read_or_refused(pad, text):
    """The players; or None if it was refused at a row, and nothing was saved."""
    write("roster.csv", text)
    result = pad.attempt("club new --from roster.csv")
    return None if "row" in result.stderr and not pad.saved() else list(points(pad))


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("roster", ROSTERS)
def test_a_roster_reads_the_same_however_it_was_saved(pad, roster, saving):
    assert read(pad, *SAVINGS[saving](ROSTERS[roster])) == MEMBERS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("between", ["\n", "\r\n", "\r", " \n\n  "])
def test_a_roster_may_be_one_name_a_line(pad, between, encoding):
    assert read(pad, between.join(MEMBERS), encoding) == MEMBERS


def test_it_says_how_many_it_read_and_what_it_passed_over(pad):
    write("roster.csv", "\n".join([*MEMBERS, "Total"]))
    said = flat(pad("club new --from roster.csv").stdout)
    assert "Read 8 names from roster.csv, and passed over row 9 (Total): Otto Berg," in said


def test_a_roster_of_pairs_fixes_them(pad):
    assert read(pad, "Ann+Cal\nBob & Dee\n") == ["Ann & Cal", "Bob & Dee"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not 0"),
        ("Name\nAnn\nBob\nCal\n", "not 3"),
        ("Ann\nBob\nCal\nDee\nann\n", "row 5, column A"),
        ("Name,Phone\nAnn,1\n,2\nBob,3\nCal,4\nDee,5\n", "row 3, column A"),
        ("Berg, Otto\nLund, Zoë\nTate, Wilson\nWills, Edna\n", "row 1, column B"),
        ("Ann\nBob\nC\x1bal\nDee\n", "row 3, column A"),
        ("\n".join(f"P{number}" for number in range(201)), "not 201"),
    ],
    ids=["empty", "too few", "twice", "nameless", "no heading", "control character", "too many"],
)
def test_a_roster_that_cannot_be_read_names_the_cause(pad, text, cause):
    write("roster.csv", text)
    assert cause in flat(pad.refuses("club new --from roster.csv"))


@either_file
def test_another_encoding_is_refused_saying_how_to_save_it(pad, command):
    write("ours.csv", "Name,2025-09-04\nZoë,1\nAnn,2\nBob,3\nCal,4\n", "cp1252")
    assert "Save the file as UTF-8" in flat(pad.refuses(f"{command} ours.csv"))


@either_file
def test_a_missing_file_is_named(pad, command):
    pad.refuses(f"{command} ours.csv", "ours.csv")


@either_file
def test_two_megabytes_is_the_limit(pad, command):
    text = "Name,2025-09-04\nDee,1\nAnn,2\nBob,3\nCal,4\n"
    write("ours.csv", text.ljust(MOST_BYTES + 1))
    assert "2 MB" in flat(pad.refuses(f"{command} ours.csv"))
    write("ours.csv", text.ljust(MOST_BYTES))
    assert pad.attempt(f"{command} ours.csv").exit_code == 0


def test_a_member_whose_name_is_like_a_heading_does_not_hide_those_above(pad):
    names = ["Ann", "Bob", "Cal", "Christian", "Dee", "Eve", "Fay", "Gus"]
    assert read(pad, "\n".join(names)) == names


def test_a_second_heading_does_not_hide_the_names_above_it(pad):
    names = read_or_refused(pad, "Name\nAnn\nBob\nCal\nDee\n\nName\nEve\nFay\nGus\nHal\n")
    assert names is None or "Ann" in names


def test_a_name_with_a_bare_comma_is_not_cut_short(pad):
    names = read_or_refused(pad, "Name\nBerg, Otto\nLund, Zoë\nTate, Wilson\nWills, Edna\n")
    assert names is None or "Otto" in names[0]


def test_membership_numbers_are_not_taken_for_the_names_beside_them(pad):
    assert read(pad, "Member,Name\n11,Ann\n12,Bob\n13,Cal\n14,Dee\n") == ["Ann", "Bob", "Cal", "Dee"]


@pytest.mark.parametrize("line", ["-----", "```"])
def test_a_ruled_line_is_no_player(pad, line):
    assert read(pad, "\n".join([line, "Name", *MEMBERS, line])) == MEMBERS
