"""A club night from the command line, its file, its season, and tidying the saved games."""

import csv
import io
from pathlib import Path

import pytest

from scorepad.notation.dates import read_date
from tests.driving import finish, spawn
from tests.test_play import play

EIGHT = "Ann Bob Cal Dee Eve Fay Gus Hal"


def night(pad):
    return pad.json("club")


def tables(pad):
    return night(pad)["rounds"][-1]["tables"]


def slip(table, ours=300, theirs=200):
    return f"club score {table['pairs'][0][1]}={ours} {table['pairs'][1][0]}={theirs}"


def points(pad):
    return {place["name"]: place["points"] for place in night(pad)["ranking"]}


@pytest.fixture
def nine(pad):
    pad(f"club new {EIGHT} Ida --rounds 2 --seed 1")
    return pad


def test_a_night_from_the_draw_to_its_winner(nine):
    first, second = tables(nine)
    nine(slip(first))
    nine.refuses("club next", "table 2")
    assert "replaces 300 to 200" in nine(slip(first, 310)).stdout
    assert "for the average: 253" in nine(slip(second), "club").stdout
    said = nine("club next") and nine(*map(slip, tables(nine))).stdout
    best = night(nine)["ranking"][0]
    assert (night(nine)["over"], f"the night with {best['points']}" in said) == (True, True)
    for command in "club next", "club join Joe", "club end":
        nine.refuses(command, "over")
    drawn = tables(nine)
    nine(slip(first, -5) + " --round 1")
    assert (night(nine)["rounds"][0]["tables"][0]["scores"], tables(nine)) == ([-5, 200], drawn)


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
    assert (len(played["sitting_out"]), played["sitting_out_points"], played["tables"][0]["number"]) == (
        5,
        250,
        2,
    )
    nine("club undo", "club undo", "club redo")
    assert len(tables(nine)) == 1


def test_coming_and_going_holds_from_the_next_round_once_this_one_has_begun(nine):
    first, second = tables(nine)
    leaver = first["pairs"][0][0]
    assert "from round 2" in nine(slip(first), "club join Joe", f"club leave {leaver}").stdout
    nine(slip(second), "club next")
    seated = [name for table in tables(nine) for pair in table["pairs"] for name in pair]
    assert ("Joe" in seated, leaver in seated, night(nine)["left"]) == (True, False, [leaver])
    assert (points(nine)["Joe"], points(nine)[leaver]) == (0, 300)
    nine.refuses("club join joe", "already")
    assert nine(f"club join {leaver}", "club rename Joe=Jo") and night(nine)["left"] == []
    assert "Jo" in points(nine)


@pytest.mark.parametrize("answers", [["250 pass pass pass"], ["250 pass pass pass", "100", "40", "160"]])
def test_joining_leaves_a_round_alone_once_a_table_is_keeping_it_deal_by_deal(nine, answers):
    drawn = night(nine)["rounds"]
    play(nine, *answers, command=f"club play {tables(nine)[0]['pairs'][0][0]}")
    said = nine("club join Joe").stdout
    assert night(nine)["rounds"] == drawn
    assert "from round 2" in said


def test_a_fixed_pair_comes_and_goes_whole(pad):
    pad("club new Ann+Cal Bob+Dee Eve+Fay", "club leave Fay")
    pad.refuses("club join Gus", "pair")
    pad.refuses("club leave Ann", "four")
    assert pad("club join Gus+Hal") and night(pad)["left"] == ["Eve", "Fay"]


def test_a_club_that_seats_itself(pad):
    pad(f"club new {EIGHT} Ida --no-draw")
    pad.refuses("club next", "no slip")
    pad.refuses("club score Ann=1 Bob=2", "both pairs")
    pad("club score Ann+Cal=300 Bob+Dee=200", "club score Dee=100 Ann=300")
    assert night(pad)["rounds"][0]["sitting_out_points"] is None
    pad("club next")
    assert (points(pad)["Ida"], len(night(pad)["rounds"][0]["sitting_out"])) == (200, 5)


def test_ending_with_a_slip_still_out_says_so(nine):
    first, second = tables(nine)
    assert "No slip came from table 2" in nine(slip(first), "club end").stdout
    assert (night(nine)["over"], points(nine)[second["pairs"][0][0]]) == (True, 0)


def test_a_tables_game_is_its_slip_even_when_level_and_follows_edits(pad):
    pad("club new Ann+Cal Bob+Dee --deals 1 --rule target=100")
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
    assert (tables(pad)[0]["scores"], "skipped" in pad("club").stderr) == (None, True)
    assert pad("club score Ann=1 Bob=2") and points(pad) == {"Bob & Dee": 2, "Ann & Cal": 1}


@pytest.mark.parametrize("rule", ["target=100", "win_by=100", "lose_at=-100"])
def test_only_the_number_of_deals_ends_a_tables_game(pad, rule):
    pad(f"club new Ann+Cal Bob+Dee --deals 2 --seed 1 --rule {rule}")
    play(pad, "a300", "20", "40", "100", command="club play Ann")
    assert sorted(pad.totals) == [-300, 190]
    assert tables(pad)[0]["scores"] is None
    play(pad, "a250", "150", "20", "150", command="club play Ann")
    assert points(pad) == {"Ann & Cal": 0, "Bob & Dee": 310}


@pytest.mark.parametrize(
    "plan",
    [
        "A B C",
        "A B C a",
        "A+B C D E",
        "A B C D --sheet cutthroat",
        "A B C D --rounds 0",
        "A B C D --deals x",
        "--rematch",
    ],
)
def test_a_night_that_cannot_be(pad, plan):
    pad.refuses(f"club new {plan}")


def test_slips_entered_at_once_are_all_kept(pad):
    pad(["club", "new", *(f"P{number}x" for number in range(32))])
    writers = [spawn(slip(table)) for table in tables(pad)]
    assert [finish(writer)[0] for writer in writers] == [0] * 8
    assert [table["scores"] for table in tables(pad)] == [[300, 200]] * 8


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# End", ""),
        ("scores = [300, 200]", "scores = [300]"),
        ('pair = ["', 'pair = ["X'),
        ("deals", "deels"),
        ("number = 2", "number = 1"),
        ("[[round]]", "[[round"),
    ],
)
def test_a_damaged_night_is_refused_and_can_be_restored(nine, old, new):
    nine(slip(tables(nine)[0]))
    file = Path(night(nine)["file"])
    good = file.read_text()
    file.write_text(good[: good.index(old)] if not new else good.replace(old, new))
    nine.refuses("club join Joe", file.name, "club undo --restore")
    nine("club undo --restore")
    assert file.read_text() == good


def test_a_night_saved_by_an_editor_or_put_back_older(nine):
    first, second = tables(nine)
    file = Path(night(nine)["file"])
    older = file.read_text()
    nine(slip(first))
    file.write_bytes(older.replace('against = ["', 'AGAINST = [" ').replace("\n", "\r\n").encode("utf-16"))
    assert "lacks 1 slip" in nine("club").stderr
    assert "kept-2" in nine(slip(second)).stderr


def test_a_season_keeps_sheets_apart_and_matches_names_in_any_case(pad):
    pad("club new Ann+Cal Bob+Dee --sheet simplified", "club score Ann=30 Bob=20")
    pad("club new Ann+Cal Bob+Dee --night first", "club score Ann=300 Bob=200")
    first = Path(night(pad)["file"])
    first.write_text(first.read_text().replace(night(pad)["date"], "2001-02-03"))
    pad("club new ANN Anne Bob Cal --no-draw", "club score ANN+Bob=100 Anne+Cal=90", "club new --rematch")
    whole = pad.json("club season")
    assert (whole["nights"], whole["ranking"][0]) == (
        2,
        {"rank": 1, "name": "Ann", "points": 400, "wins": 2, "played": 2, "nights": 2},
    )
    assert pad.json("club season --sheet simplified")["ranking"][0]["points"] == 30
    assert pad.json("club season --until '3 Feb 2001'")["ranking"][0]["points"] == 300


def test_names_stay_text_in_every_export(pad):
    pad(
        ["club", "new", "=cmd()", "<b>|", "*x*", "#1", "a;@b", "--no-draw"],
        ["club", "score", "=c+<b=3", "*x+#1=-2"],
    )
    for which in "", "--season":
        rows = list(csv.reader(io.StringIO(pad(f"club export - --format csv {which}").stdout)))
        assert [row[1] for row in rows[1:]] == ["'=cmd()", "<b>|", "a;'@b", "*x*", "#1"]
        assert "<b>" not in pad(f"club export - --format html {which}").stdout
        assert r"&lt;b&gt;\|" in pad(f"club export - --format md {which}").stdout


@pytest.mark.parametrize(
    "date", ["2026-12-25", "2026/12/25", "25 Dec 2026", "December 25th, 2026", "25.12.2026", "12/25/2026"]
)
def test_a_date_that_cannot_be_misread(date):
    assert str(read_date(date, None)) == "2026-12-25"


@pytest.mark.parametrize("date", ["3/4/26", "3/4/2026", "25 Dec", "2026-02-30", "25 Ju 2026", "soon", ""])
def test_a_date_that_could_be(pad, date):
    pad.refuses(["stats", "--since", date], date)


def test_games_and_stats_for_a_player_or_some_days(pad):
    pad("new Ann Bob Cal Dee --game one", "hand a 250 150 0 100", "seat Bob=Joe", "new Anne Eve --game two")
    pad.file.write_text(pad.file.read_text().replace(pad.json()["date"], "2001-02-03"))

    def listed(options):
        return [game["name"] for game in pad.json(f"games {options}")["games"]]

    assert [listed(f"--player {who}") for who in ("ann", "bo", "e", "Zed")] == [["one"], ["one"], ["two"], []]
    assert (listed("--until 2001-02-03"), listed("--since 2001-02-04")) == (["two"], ["one"])
    assert pad.json("stats --player eve")["games"] == 1
    pad.refuses("games --player an", "Anne")


def test_renaming_and_deleting_overwrite_nothing(pad):
    pad("new --game one", "adjust us=1", "new --game two", "adjust us=2")
    pad.refuses("games --rename two=one", "exists")
    pad("games --rename two=three", "adjust us=2", "undo", "undo")
    assert (pad.file.stem, pad.totals) == ("three", [0, 0])
    pad("games --delete one", "new --game one", "adjust us=5")
    pad.refuses("games --undelete one", "exists")
    pad("games --delete one")
    pad.refuses("standings", "resume three")
    assert pad("games --undelete one") and pad.totals == [5, 0]
    pad("games --rename one=five", "games --undelete one", "resume one", "undo")
    pad.refuses("games --undelete one", "no deleted game")


def test_a_game_kept_elsewhere_is_renamed_and_deleted_where_it_is(pad):
    pad("new --game ./here.toml", "games --rename here=there", "games --delete there")
    assert pad.json("games")["games"] == []
    assert pad("games --undelete there") and pad.file == Path("there.toml").absolute()


def test_stats_say_who_is_ahead_in_24_lines(pad):
    for number, sheet in enumerate(["standard", "pagat", "classic", "simplified"]):
        pad(f"new A{number} B{number} C{number} D{number} --sheet {sheet}", f"adjust b={100 + number}")
    brief, whole = pad("stats").stdout, pad("stats --all").stdout
    assert (len(brief.splitlines()) <= 24, "Most points: B3 103" in brief, "D3" in whole) == (
        True,
        True,
        True,
    )
