"""The club's desk, through a pipe."""

import pytest

from tests.club.nights import EIGHT, MEMBERS, flat, night, points, seats, tables, write
from tests.driving import play, says_yes


@pytest.fixture
def nine(pad):
    pad(f"club new {EIGHT} Ida --rounds 2 --seed 1")
    return pad


@pytest.fixture
def last_week(pad):
    pad(["club", "new", *MEMBERS, "--rounds", "3", "--rank", "wins", "--date", "2025-09-04"], "club end")
    return pad


def desk(pad, *lines):
    return play(pad, *lines, command="club desk")


def test_with_no_night_it_asks_who_is_here_and_how_many_rounds(pad):
    assert "Round 1 of 3. Slips out: 1, 2." in desk(pad, ", ".join(MEMBERS), "3")
    assert list(points(pad)) == MEMBERS


def test_who_is_here_may_be_a_roster_file(pad):
    write("our members.txt", "\n".join(MEMBERS))
    assert "Read 8 names" in desk(pad, "our members.txt", "")
    assert list(points(pad)) == MEMBERS
    assert night(pad)["last_round"] is None


def test_enter_keeps_last_times_players_and_ways_but_not_its_date(last_week):
    desk(last_week, "", "")
    assert list(points(last_week)) == MEMBERS
    assert night(last_week)["last_round"] == 3
    assert night(last_week)["rank"] == "wins"
    assert night(last_week)["date"] != "2025-09-04"


@pytest.mark.parametrize(
    "line",
    [
        "-Otto -Lund +Ike Roe-Hill",
        "+Ike Roe-Hill, -Otto, Zoe",
        "without Berg and Zoë, plus Ike Roe-Hill",
        "the same but not Otto, Zoë with Ike Roe-Hill",
    ],
)
def test_last_times_players_may_be_less_and_plus_those_named(last_week, line):
    desk(last_week, line, "")
    assert list(points(last_week)) == [*MEMBERS[2:], "Ike Roe-Hill"]


def test_last_times_limit_on_rounds_can_be_lifted(last_week):
    desk(last_week, "", "no limit")
    assert night(last_week)["last_round"] is None


@pytest.mark.parametrize("lines", ["Ann, Bob, Cal\n3\n", "Ann, Bob, Cal, Dee\nmany\n", "lost.csv\n3\n"])
def test_a_night_that_cannot_start_stops_a_pipe(pad, lines):
    pad.refuses("club desk", stdin=lines)


@pytest.mark.parametrize("lines", [["quit"], ["Ann, Bob, Cal, Dee"], ["Ann, Bob, Cal, Dee", "quit"]])
def test_leaving_before_the_draw_saves_nothing(pad, lines):
    desk(pad, *lines)
    assert pad.saved() == {}


def test_a_night_under_way_is_carried_on(nine):
    nine("club score --table 1 640 90")
    assert "Round 1 of 2. Slips out: 2." in desk(nine)


@pytest.mark.parametrize(
    "line",
    [
        *("2 640 90", " 2  640-90 ", "table 2: 640 to 90", "2, 640, 90", "Eve 640 Dee 90", "ann 90 ida 640"),
        *(
            "Eve=640 Ann=90",
            "Eve+Ida 640 against Ann & Dee 90",
            "score --table 2 640 90",
            "score Eve=640 Ann=90",
        ),
        "scorepad club score Eve=640 Ann=90",
    ],
)
def test_a_slip_is_a_tables_number_or_a_player_of_each_pair(nine, line):
    assert "Table 2: Eve & Ida 640 against Ann & Dee 90." in desk(nine, line)


def test_a_total_may_be_below_nought_or_mark_its_thousands(nine):
    desk(nine, "1 1,375 -250")
    assert tables(nine)[0]["scores"] == [1375, -250]


@pytest.mark.parametrize("line", ["D'Arcy 640 Finn 90", "Mary Jo Voss 640 Wilson Tate 90"])
def test_a_slip_takes_surnames_and_whole_names_with_no_quotes(pad, line):
    pad(["club", "new", *MEMBERS, "--seed", "1"])
    desk(pad, line)
    assert tables(pad)[1]["scores"] == [90, 640]


def test_a_player_named_like_a_command_can_hand_in_a_slip(pad):
    pad("club new End+Cal Bob+Dee")
    desk(pad, "End 640 Bob 90")
    assert points(pad) == {"End & Cal": 640, "Bob & Dee": 90}


def test_a_club_that_seats_itself_names_both_pairs(pad):
    pad(f"club new {EIGHT} --no-draw")
    assert "Table 1: Ann & Hal 640 against Bob & Gus 90." in desk(pad, "Ann+Hal 640 Bob+Gus 90")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("3 640 90", "no table 3"),
        ("640 90", "neither a slip nor a command"),
        ("1 640 90 5", "no player is called"),
        ("Zed 640 Bob 90", "Zed"),
        ("Cal 640 Ann 90", "is no table"),
        ("Cal+Fay 640 Bob+Hal 90", "swap Gus Fay"),
        ("standigs", "standings"),
        ("desk", "already"),
    ],
)
def test_a_line_that_cannot_be_stops_a_pipe_before_the_next(nine, line, cause):
    assert cause in flat(nine.refuses("club desk", stdin=f"{line}\n1 640 90\n"))


def test_a_pipe_stops_at_a_doubt_and_keeps_the_slips_before_it(nine):
    stopped = nine.attempt("club desk", stdin="2 1 2\n1 6400 90\n")
    assert stopped.exit_code == 1
    assert "very large" in stopped.stderr
    assert "line 2" in stopped.stderr
    assert [table["scores"] for table in tables(nine)] == [None, [1, 2]]
    nine("club desk --yes", stdin="1 6400 90\n")
    assert tables(nine)[0]["scores"] == [6400, 90]


def test_a_pipe_is_not_offered_the_next_round(nine):
    assert "type next, or end" in desk(nine, "1 640 90", "2 1 2")
    assert night(nine)["round"] == 1


def test_a_whole_night_ends_with_its_winner(nine):
    assert "the night with" in flat(desk(nine, "1 640 90", "2 1 2", "next", "1 5 6", "2 7 8"))
    assert night(nine)["over"] is True


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["swap Cal Fay"], "Cal sits out."),
        (["join Joe"], "In: Joe."),
        (["LEAVE Ann --next-round"], "Out from round 2: Ann."),
        (["rename Ann=D'Arcy"], "Ann is now D'Arcy."),
        (['edit --title "Mill Lane"'], "The title is now Mill Lane."),
        (["1 640 90", "score --clear Cal"], "Table 1: Cal & Gus against Bob & Hal."),
        (["1 640 90", "undo", "redo"], "Redone."),
        (["1 640 90", "standings"], "Rank"),
        (["1 640 90", "season"], "Season: 1 night"),
        (["nights"], "9 players"),
        (["import weeks.csv"], "Imported 1 night"),
        (["export night.html"], "night.html"),
        (["end"], "The night is over"),
        (["help"], "take back the last change"),
        (["help swap"], "change places"),
    ],
)
@says_yes
def test_every_club_command_works_without_its_first_two_words(nine, lines, said):
    write("weeks.csv", "Name,2025-09-04\nAnn,640\n")
    assert said in desk(nine, *lines).rpartition(f"Slip: {lines[-1]}")[2]


def test_a_new_night_started_at_the_desk_takes_the_slips(nine):
    first = night(nine)
    desk(nine, "new Joe+Kay Lou+Max", "Joe 640 Max 90")
    assert points(nine) == {"Joe & Kay": 640, "Lou & Max": 90}
    assert nine.json(["club", "--night", first["file"]]) == first


def test_a_table_kept_deal_by_deal_comes_back_to_the_desk(pad):
    pad("club new Ann+Cal Bob+Dee --deals 1")
    desk(pad, "play Ann", "a250", "150", "60", "100", "", "next")
    assert points(pad) == {"Ann & Cal": 250, "Bob & Dee": 210}
    assert night(pad)["round"] == 2


def test_back_takes_back_one_change_at_a_time(nine):
    drawn = seats(nine)
    desk(nine, "1 640 90", "swap Cal Fay", "2 1 2", "back", "back")
    assert seats(nine) == drawn
    assert [table["scores"] for table in tables(nine)] == [[640, 90], None]


def test_quit_reads_no_further(nine):
    assert "comes back here" in desk(nine, "", "quit", "1 640 90")
    assert tables(nine)[0]["scores"] is None


def test_the_night_at_the_desk_cannot_be_deleted_there(pad):
    pad("club new Ann+Cal Bob+Dee --night fri")
    pad.refuses("club desk", "Leave the desk", stdin="nights --delete fri\n")
