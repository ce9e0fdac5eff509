"""One member is one row: a new name that looks like a member's is a doubt."""

import pytest

from scorepad.club.names import looks_like
from tests.club.nights import flat, night, points, write
from tests.driving import says_yes

CLUB = [
    "Hank Moss",
    "Ruth Adler",
    "Pat O'Hara",
    "Dan",
    "Jeanne",
    "Bob Miller Jr.",
    "José Ruiz",
    "Player 1001",
    "Dot Schaefer",
    "Dor Stein",
    "Jerry S",
]


@pytest.fixture
def last_week(pad):
    pad(["club", "new", *CLUB[:8], "--date", "2025-09-04"], "club score --table 1 600 400")
    return pad


@pytest.mark.parametrize(
    ("name", "member"),
    [
        *(("Hank", "Hank Moss"), ("moss", "Hank Moss"), ("Moss, Hank", "Hank Moss"), ("Dan Lee", "Dan")),
        *(("Pat OHara", "Pat O'Hara"), ("Pat O Hara", "Pat O'Hara"), ("Bob Jr", "Bob Miller Jr.")),
        *(("Ruth Alder", "Ruth Adler"), ("Ruth Adlr", "Ruth Adler"), ("Ruth Addler", "Ruth Adler")),
        *(("Ruth Adlar", "Ruth Adler"), ("Jeane", "Jeanne"), ("Jose Riuz", "José Ruiz")),
        *(("Bob M", "Bob Miller Jr."), ("Ruthie Adler", "Ruth Adler"), ("Rut Alder", "Ruth Adler")),
        *(("Dot Shafer", "Dot Schaefer"), ("Dorothy S", "Dor Stein"), ("Hank A Moss", "Hank Moss")),
    ],
)
def test_a_name_looks_like_a_members(name, member):
    assert [member for member in CLUB if looks_like(name, member)] == [member]


@pytest.mark.parametrize(
    "name", ["Hank Ford", "Don Ames", "Sharon J", "Ruth Alter", "Player 1002", "Player 100", "-"]
)
def test_or_like_nobodys(name):
    assert [member for member in CLUB if looks_like(name, member)] == []


@pytest.mark.parametrize(
    ("commands", "stdin"),
    [
        (["club new Hank Ann Cal Dee"], None),
        (["club new Ann Cal Dee Eve --with Hank"], None),
        (["club new Ann Cal Dee Eve", "club join Hank"], None),
        (["club new Ann+Cal Dee+Eve", "club join Hank+Fay"], None),
        (["club new --from names.csv"], None),
        (["club import names.csv"], None),
        (["club end --yes", "club desk"], "-Moss +Hank\n\n"),
    ],
)
def test_wherever_it_comes_in_it_is_a_doubt(last_week, commands, stdin):
    write("names.csv", "Name,2025-09-11\nHank,1\nAnn,2\nCal,3\nDee,4\n")
    for command in commands[:-1]:
        last_week(command)
    last_week.doubts(commands[-1], "Hank Moss", stdin=stdin)


def test_a_member_who_is_there_too_is_someone_else(last_week):
    assert last_week("club new 'Ruth Alder' 'Ruth Adler' Cal Dee").stderr == ""


def test_a_night_laid_out_by_hand_has_members_and_a_damaged_one_is_no_bar(last_week, home):
    file = home / "nights/2025-09-04.toml"
    file.write_text(file.read_text("utf-8").replace("players = [", "Players = [\n"), "utf-8")
    (home / "nights/torn.toml").write_text("[[")
    last_week.doubts("club new Hank Ann Cal Dee", "Hank Moss")


def test_a_script_that_mends_one_night_is_told_of_the_others(last_week):
    said = last_week("club new --rematch", "club rename Jeanne=Jean").stdout
    assert "Jeanne is still on the night of 2025-09-04" in flat(said)


@pytest.mark.parametrize("words", ["'Lou Ray+Gus'", "Lou Ray+Gus Orr", "Orr+Ray", "Lou Gus", "Orr"])
@says_yes
def test_a_fixed_pair_comes_back_by_any_of_their_words(pad, words):
    pad("club new 'Lou Ray+Gus Orr' Bob+Sue Ida+Vic", "club leave Lou", f"club join {words}")
    assert night(pad)["left"] == []
    assert len(points(pad)) == 3


@says_yes
def test_bob_junior_is_found_beside_his_father(pad):
    pad("club new 'Bob Miller' 'Bob Miller Jr.' Cal Dee Eve", "club leave Bob Jr")
    assert night(pad)["left"] == ["Bob Miller Jr."]
    pad("club join Bob Jr")
    assert night(pad)["left"] == []


def test_and_his_father_is_never_offered_in_his_place(pad):
    pad("club new 'Bob Miller' Cal Dee Eve Fay")
    assert "Bob Miller?" not in pad.refuses("club leave 'Bob Jr'")


def test_leaving_someone_out_of_no_list_is_refused(pad):
    pad.refuses("club new --without Bob", "no players yet")


def test_a_rename_that_stops_half_way_says_what_it_did(pad, home):
    for day in 1, 2:
        pad(f"club new Hank Ann Bob Eve --date 2025-09-0{day}")
    (home / "nights/2025-09-02.toml").chmod(0o444)
    pad("club new Gus Ann Bob Eve")
    stopped = pad.attempt("club rename Hank=Henry --yes")
    assert stopped.exit_code == 1
    assert "Hank is now Henry on the night of 2025-09-01 only" in flat(stopped.stderr)
