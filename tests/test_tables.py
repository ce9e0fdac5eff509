"""Two at the table, five, six or eight; sheets that fit the names; and changing seats."""

import pytest

from tests.test_play import play

FIVE_MELDS = "-m Ann=20 -m Bob=10 -m Cal=4 -m Dee=8 -m Eve=0"


@pytest.fixture
def two(pad):
    pad("new Ann Bob --sheet two-hand")
    return pad


@pytest.fixture
def five(pad):
    pad("new Ann Bob Cal Dee Eve")
    return pad


@pytest.mark.parametrize(
    ("answers", "meld"),
    [
        (["a pinochle", "a QQs JJd"], [300, 0]),
        (["a pinochle", "b double pinochle"], None),
        (["a pinochle", "a pinochle"], [80, 0]),
        (["b KQh", "b run", "a royal"], [40, 190]),
        (["b run", "b KQh"], [0, 190]),
        (["b run", "b KQh", "a KQh"], None),
        (["a kings", "a KQs", "a queens", "a QS JD"], [200, 0]),
        (["a kings", "b KQs", "b KQs"], None),
        (["a40", "b20+dix", "+20", "Ann=KQd"], [60, 50]),
        (["a 3 marriages", "b 3 marriages", "a KQs"], None),
        (["a ATKQJs"], None),
        (["a KQh 9h"], None),
        (["kings"], None),
        (["137"], None),
    ],
)
def test_declaring_one_meld_at_a_time(two, answers, meld):
    play(two, "h", *answers[:-1])
    if meld is None:
        two.refuses("play", stdin=answers[-1] + "\n")
    else:
        play(two, answers[-1])
        assert two.json()["open_deal"]["meld"] == meld


def test_a_royal_marriage_after_the_run_is_a_doubt(two):
    assert "other king and queen" in two("meld --player a run", "meld --player a royal").stderr
    assert two("edit 1 -m 'a=royal / run'").stderr == ""
    assert two.json()["open_deal"]["meld"] == [190, 0]


@pytest.mark.parametrize(
    ("answers", "meld"),
    [(["a run"], 190), (["a ATKQJh"], 190), (["a KQh", "a run"], 190), (["a run", "a double run"], 380)],
)
def test_a_two_handed_run_adds_its_marriage_once_where_that_is_the_rule(two, answers, meld):
    two("edit --rule run_adds_marriage=true")
    play(two, "h", *answers)
    assert two.json()["open_deal"]["meld"] == [meld, 0]


def test_a_two_handed_deal_can_be_all_enter_and_one_figure(two):
    play(two, "", "tricks", "back", "", "b106", "", "a KQs", "s", "", "100")
    assert [deal["scores"] for deal in two.json()["deals"]] == [[140, 100], [140, 150]]


def test_a_claim_at_the_prompt(two):
    two("adjust Ann=900 Bob=990")
    play(two, "9d", "b40", "claim Ann", "90")
    assert (two.last["tricks"], two.last["by"], two.totals) == ([90, None], "Ann", [1000, 1030])
    assert two.json()["winner"] == "Ann"
    two("edit 2 -t a=89")
    assert (two.last["result"], two.json()["winner"]) == ("false-claim", "Bob")


def test_a_guided_edit_of_a_two_handed_deal(two):
    play(two, "h", "b KQh", "b run", "", "100", "edit 1", "", "kings", "", "")
    assert two.totals == [180, 340]


@pytest.mark.parametrize(
    "command",
    [
        "bid Ann 250",
        "hand Ann 250 20 20 100",
        "hand -m a=0 --throw-in",
        "hand -m a=0 --renege a",
        "hand --auction '250 p'",
        "hand -t a=100",
        "hand -m a=0 --claim a -t b=100",
        "hand -m a=0 -t a=100 --partner b",
        "hint AATKQ9h AKQs Ad A9c",
        "edit --rule must_bid_to_win=true",
    ],
)
def test_what_two_hand_does_not_allow(two, command):
    two.refuses(command)


def test_the_calculator_and_the_referee_know_a_draw_game(two):
    assert "does not allow" in two("meld KQh").stdout
    assert "when it is gone" in " ".join(two("trick --trump h AS holding KS 9H").stdout.split())


def test_four_can_play_without_bidding(pad):
    play(pad, "100", "KQs", "s", "130", command="play Ann Bob Cal Dee --rule auction=none")
    assert (pad.last["result"], pad.totals) == ("played", [230, 160])


@pytest.mark.parametrize(
    ("rules", "deal", "scores"),
    [
        ("min_meld=10", "--partner Dee -t 30", [58, 30, 20, 58, 20]),
        ("set_scores=minus-bid-and-meld", "--partner Dee -t 20", [-78, 40, 34, -78, 30]),
        ("set_scores=to-defenders", "--partner Dee --throw-in", [0, 60, 54, 0, 50]),
        ("sweep=10", "--partner Dee -t all", [88, 10, 4, 88, 0]),
        ("save_meld=trick", "--partner Dee -t Eve=none", [78, 0, 0, 78, 0]),
        ("moon=100", "--partner Dee --moon failed", [-100, 0, 0, -100, 0]),
        ("no_marriage_meld=true", "--no-marriage", [-50, 10, 4, 8, 0]),
        ("no_marriage_meld=true", "--partner Dee --no-marriage", [-50, 10, 4, 8, 0]),
        ("renege_bonus=30", "--partner Dee --renege Dee", [-50, 40, 34, -50, 30]),
        ("renege_bonus=30", "--partner Dee --renege Cal", [58, 40, -50, 58, 30]),
    ],
)
def test_rules_with_a_called_partner(five, rules, deal, scores):
    five(f"edit --rule {rules}", f"hand Ann 50 h {FIVE_MELDS} {deal}")
    assert five.last["scores"] == scores


def test_tricks_stay_with_the_groups_when_the_partner_is_edited(five):
    five(f"hand Ann 50 h --partner Dee {FIVE_MELDS} -t Bob=20", "edit 1 --partner Bob")
    assert (five.last["tricks"], five.totals) == ([30, 30, 20, 20, 20], [60, 60, 24, 28, 20])
    five("edit 1 --partner none", "undo")
    five.refuses("edit 1 --bidder Bob", "--partner")
    five.refuses("edit 1 --partner Ann", "bidder")
    five.refuses("edit 1 -t Cal=20 -t Eve=20", "twice")
    play(five, "edit 1", "", "none", *[""] * 6)
    assert (five.last["partner"], five.totals) == (None, [50, 30, 24, 28, 20])


def test_a_pad_without_meld_has_no_footnote_about_it(five):
    five(f"hand Ann 50 h {FIVE_MELDS} --no-marriage")
    assert "( )" not in five("standings").stdout


def test_the_marriage_must_be_the_bidders(five):
    five.refuses(f"hand Eve 40 h --partner Ann {FIVE_MELDS} -t 30", "Eve needs a marriage")


def test_with_both_out_the_bidder_wins_and_not_the_partner(five):
    five("adjust Ann=450 Dee=490", f"hand Ann 50 h --partner Dee {FIVE_MELDS} -t 30")
    assert five.json()["winner"] == "Ann"


@pytest.mark.parametrize(
    ("table", "rules"),
    [
        ("A B C --sheet double-deck", {"players": 3, "widow": 5}),
        ("A B C --sheet simplified --rule widow=0", {"players": 3, "widow": 0}),
        ("A B C D --sheet five-hand", {"players": 4, "widow": 0, "called_partner": False}),
        ("A B C D E --sheet standard", {"players": 5, "widow": 3, "called_partner": True}),
        ("A B C D E F --sheet double-deck", {"players": 6, "widow": 2, "sides": 0}),
        ("A+C+E B+D+F", {"players": 6, "sides": 0, "deck": "triple"}),
        ("A and D, B and E, C and F", {"players": 6, "sides": 3}),
        ("Us Them --sheet triple-deck", {"players": 6}),
        ("X Y Z --sheet triple-deck --rule sides=3", {"players": 6, "sides": 3}),
        ("'Al&Jo' 'Bo&Di' 'Cy&Em'", {"players": 3}),
        ("A+E B+F C+G D+H", {"players": 4}),
    ],
)
def test_a_sheet_fits_itself_to_the_names(pad, table, rules):
    pad(f"new {table}")
    assert rules.items() <= pad.json("rules")["rules"].items()


def test_it_says_how_it_seated_them(pad):
    assert "players=3, widow=3" in pad("new A B C --sheet simplified").stdout
    assert "format = 1" in pad.file.read_text()
    assert ["two-hand" in pad(f"new {names}").stdout for names in ("Ann Bob", "Us Them")] == [True, False]


@pytest.mark.parametrize(
    "table",
    [
        "A B C --sheet two-hand",
        "A B C D E --rule players=4",
        "A+D B+E C+F --rule sides=2",
        "A+B+C D+E",
        "A B C D E F --rule sides=4",
        "--rule called_partner=true --rule sides=2",
        "--rule stock=24",
        "--rule declare_out=true",
    ],
)
def test_a_table_that_cannot_be(pad, table):
    pad.refuses(f"new {table}")


def test_sides_cannot_change_in_mid_game(pad):
    pad("new Ann Bob Cal Dee Eve Fay", "hand a 75 -m 60 -m '10 / 4 / 2' -t 30")
    pad.refuses("edit --rule sides=3", "who plays with whom")
    pad.refuses("edit 1 -m 'Bob=10 / 4'", "three partners")
    assert pad("edit 1 -m a+c+e=70") and pad.totals == [100, 61]


def test_a_tables_own_two_hand_sheet_wins(pad, home):
    pad("rules --rule target=700 --save two-hand")
    assert pad.json("new --sheet two-hand")["target"] == 700
    (home / "sheets/two-hand.toml").write_text('extends = "two-hand"\ntarget = 900')
    assert pad.json("new A B --sheet two-hand")["target"] == 900


def test_a_substitute_has_the_seat_but_not_the_record(game):
    game("hand Bob 300 h 210 60 160", "bid Bob 250 s", "meld --player Bob 100")
    assert "Joe takes Bob's seat." in game("seat Bob=Joe").stdout
    game("hand -m Dee=50 -m Ann=20 -t 120", "edit --end")
    careers = {p["name"]: (p["games"], p["wins"], p["bids"]) for p in game.json("stats")["players"]}
    assert (careers["Bob"], careers["Joe"], game.totals) == ((1, 1, 1), (1, 1, 1), [300, 640])
    assert all("takes Bob" in game(shown).stdout for shown in ("standings", "export - --format md"))
    game.refuses("edit 1 -m Joe=10", "Bob")


def test_the_open_deal_takes_the_new_names_and_finished_deals_keep_the_old(game):
    game("hand Bob 300 h 210 60 160", "bid Bob 250 s", "seat Bob=Joe")
    assert game.json()["open_deal"]["bidder"] == "Joe"
    game("hand -m Joe=150 -m Ann=20 -t 120")
    first, second = game.json()["deals"]
    assert first["players"] == ["Ann", "Bob", "Cal", "Dee"]
    assert second["players"] == ["Ann", "Joe", "Cal", "Dee"]


@pytest.mark.parametrize("ending", ["edit --end", "edit --rule target=300"])
def test_no_seat_changes_once_the_game_is_over(game, ending):
    game("hand Bob 300 h 210 60 160", ending)
    game.refuses("seat Bob=Joe", "the game is over")


def test_a_change_of_seats_is_undone_and_leaves_no_trace_when_reversed(game):
    before = game("hand Bob 300 h 210 60 160") and game.saved()
    game("seat Ann=bob")
    assert "format = 2" in game.file.read_text()
    assert "Bob takes Ann's seat" in game("undo").stdout
    game("seat Bob=Bo", "seat Bo=Bob")
    assert game.saved() == before
    game.refuses("seat Ann=ann")


def test_a_rename_reaches_those_who_have_left_and_those_who_moved(game):
    game("hand Bob 300 h 210 60 160", "seat Bob=Joe Ann=Cal", "edit --rename Bob=Rob --rename Ann=Anne")
    game("edit 1 --note kept")
    assert game.last["players"] == ["Anne", "Rob", "Cal", "Dee"]
    assert [side["players"] for side in game.json()["sides"]] == [["Cal", "Anne"], ["Joe", "Dee"]]


def test_what_the_bidders_need_is_not_known_before_the_partner_is(five):
    assert five("bid Ann 60 h", "meld --player Ann 4").stderr == ""
    assert five.json()["open_deal"]["needs"] is None
