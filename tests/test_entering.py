"""How typed names, meld and tricks find their place in a deal."""

import pytest


@pytest.mark.parametrize(
    "names",
    [
        "Ann Bob Cal Dee",
        "Ann+Cal Bob+Dee",
        "'Ann & Cal' 'Bob&Dee'",
        "Ann, Bob, Cal and Dee",
        "Ann + Cal, Bob + Dee",
        "Ann and Cal vs Bob and Dee",
    ],
)
def test_ways_to_seat_one_table(pad, names):
    assert [side["players"] for side in pad.json(f"new {names}")["sides"]] == [["Ann", "Cal"], ["Bob", "Dee"]]


@pytest.mark.parametrize(
    ("names", "complaint"),
    [
        (["Ann"], "four players"),
        (list("ABCDEFG"), "not 7"),
        (["A", "B", "--sheet", "cutthroat"], "three players"),
        (["Ann+Cal", "Them"], "pairs"),
        (["Ann+Cal", "Bob", "Dee"], "pairs"),
        (["Ann", "+", "Cal"], "pairs"),
        (["pagat+Cal", "Bob+Dee"], "--sheet"),
        (["Ann", "Ann\u200b"], "two players"),
        (["Ann", "ANN"], "two players"),
        (["Zoë", "Zoe\u0308"], "two players"),
        (["A", "A & B", "B", "C"], "two players or sides"),
        (["Ann", "Pagat"], "--sheet"),
        (["Ann", " "], "empty"),
        (["Ann", "\u200b"], "empty"),
        (["Ann", "x" * 41], "40"),
        (["Ann", "B\x1b[31m"], "control"),
        (["Ann", "B\nob"], "control"),
        (["Ann", "B\u202eob"], "control"),
        (["Ann", "B\udcffb"], "not text"),
    ],
)
def test_names_that_are_refused(pad, names, complaint):
    assert "\x1b" not in pad.refuses(["new", *names], complaint)


@pytest.mark.parametrize(
    "name", ["007", "1e3", "Mary Jo", "Zoë", "=x", "李明", "O'Neil", 'a"b\\', "A+ Al", "x.y"]
)
def test_odd_names_survive_saving_and_every_table(pad, name):
    pad(["new", name, "Bob", "Cal", "Dee"], ["bid", name, "250"], ["meld", "--player", name, "100"])
    pad(["hand", "-m", "Cal=50", "-m", "Bob=0", "-t", f"{name}=160"], ["adjust", f"{name}=5"])
    assert (pad.last["totals"], pad.json()["deals"][0]["bidder"]) == ([315, 90], name)
    for command in "standings", "games", "stats":
        assert name in pad(command).stdout
    pad(["edit", "--rename", f"{name}=Eve"])
    assert pad.json()["sides"][0]["name"] == "Eve & Cal"


def test_a_whole_name_beats_a_longer_one(pad):
    pad("new Al Alma Alf Dee")
    assert pad.json("bid al 250")["open_deal"]["bidder"] == "Al"
    pad.refuses("bid a 250", "Al, Alma or Alf")
    pad.refuses("hand Zed 250 100 0 160", '"Zed"')
    pad.refuses("adjust Al+Dee=5", "not a side")


@pytest.mark.parametrize(
    ("meld", "points"),
    [
        ("150 + 40", 190),
        ("1,000", 1000),
        ("RUN + Aces Around + dix", 260),
        ("run, royal marriage and double dix", 210),
        ("marriage+marriage+double pinochle", 340),
        ("pinochle / pinochle", 80),
        ("KH / QH", 0),
        ("Q♠ + J♦", 40),
        ("none", 0),
    ],
)
def test_ways_to_declare_meld(game, meld, points):
    game(["hand", "Ann", "250", "h", meld, "0", "200"])
    assert game.last["meld"] == [points, 0]


@pytest.mark.parametrize(
    ("meld", "complaint"),
    [
        ("25", "steps of 10"),
        ("10010", "10,000"),
        ("-20", "cannot read"),
        ("1_50", "cannot read"),
        ("150 40", "cannot read"),
        ("2 marriage", "cannot read"),
        ("150+", "cannot read"),
        ("KQh+20", "cannot read"),
        ("10+KQh", "mixture"),
        ("KQs+10+9h", "mixture"),
        ("pinocle", "Did you mean pinochle?"),
        ("aces+aces", "double aces"),
        ("run+double run", "/"),
        ("triple run", "has 2 of each"),
        ("dix+dix+dix", "has 2 of each"),
        ("40 /", "Type 0"),
        ("10/10/10", "two partners"),
        ("KH QX", "not a card"),
        ("AATTKKQQJJ99h As", "13 cards"),
        ("AAh / Ah", "AH is there 3 times"),
    ],
)
def test_meld_that_is_refused(game, meld, complaint):
    game.refuses(["hand", "Ann", "250", "h", "-m", meld, "-m", "0", "-t", "200"], complaint)


def test_a_named_run_takes_its_marriage_where_the_sheet_adds_it(pad):
    pad("new --sheet classic --rule run_adds_marriage=true", "hand us 50 run 0 100")
    assert pad.last["meld"] == [19, 0]


def test_cards_need_the_trump(game):
    game.refuses("hand Ann 250 KQh 0 200", "--trump")
    game("bid Ann 250")
    game.refuses("meld --player Ann KQh", "--trump")
    assert game.json("meld --player Ann KQh --trump h")["open_deal"]["trump"] == "hearts"


@pytest.mark.parametrize(
    ("commands", "meld"),
    [
        (["meld --player Bob 100"], None),
        (["meld --player Bob 100", "meld --player Dee 20"], 120),
        (["meld --player Bob 100", "edit 1 -m Dee=20"], 120),
        (["meld --player Bob 100", "edit 1 -m Bob=40"], 40),
        (["edit 1 -m Bob=100", "edit 1 -m Dee=20"], 20),
        (["edit 1 -m Bob=100", "meld --player Dee 20"], None),
        (["edit 1 -m Bob=100/20", "edit 1 -m Bob=10"], 30),
        (["edit 1 -m Bob+Dee=100/20", "edit 1 -m Bob=10"], 110),
        (["edit 1 -m Bob=100/20", "edit 1 -m d+b=10"], 10),
    ],
)
def test_a_players_own_meld_and_a_sides_whole(game, commands, meld):
    game("bid Cal 250", *commands)
    assert game.json()["open_deal"]["meld"] == [None, meld]


def test_what_is_replaced_is_shown(game):
    assert (
        "Replaced: meld of Ann & Cal 100."
        in game("bid a 250", "edit 1 -m a=100", "meld --player c 20").stdout
    )


def test_a_new_bidder_does_not_inherit_the_trump(game):
    game("bid Ann 250 h")
    assert game.json("bid Bob 260")["open_deal"]["trump"] is None


@pytest.mark.parametrize("contract", ["Bob 250", "Ann 260", "Ann 250 s"])
def test_another_contract_does_not_swallow_meld(game, contract):
    game("bid Ann 250 h", "meld --player Ann 100")
    game.refuses(f"bid {contract}", "hand", "edit 1", "undo")
    assert game.json("hand Ann 250 -m Cal=50 -m Bob=0 -t 100")["deals"][0]["scores"] == [250, 150]


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ("-m 100 -t 150", "bidders first"),
        ("-m 100 -m Bob=0 -t 150", "needs its name"),
        ("-m a=100 -m a=20 -m b=0 -t 150", "twice"),
        ("-m a+c=100 -m c=20 -m b=0 -t 150", "Keep one"),
        ("100 0 -t 15", "150?"),
        ("100 0 -t 1500", "150?"),
        ("100 0 -t 150 -t 110", "add up to 260"),
        ("100 0 -t a=150 -t c=150", "twice"),
        ("100 0 -t 9A", "deck has 8"),
        ("100 0 -t '2A 3A'", "twice"),
        ("100 0 -t '2A last' -t '6A last'", "only one"),
        ("100 0 -t '5 10'", "cannot read"),
        ("100 0 -t none -t none", "add up to 0"),
        ("100 0 150 -t 150", "again"),
        ("100 0 150 --bid 260", "twice"),
        ("100 0 150 --trump h --trump s", "Keep one"),
        ("stars 100 0 150", '"stars"'),
    ],
)
def test_figures_that_are_refused(game, values, complaint):
    game.refuses(f"hand Ann 250 {values}", complaint)


@pytest.mark.parametrize(
    ("sheet", "tricks", "points"),
    [
        ("standard", "150+10", 160),
        ("standard", "5 aces, 4 tens and 3 kings, last trick", 130),
        ("standard", "last", 10),
        ("classic", "2a3t1k4q2j", 72),
        ("classic", "4x10 2x9", 40),
        ("double-deck", "12A 9T 7K last", 30),
    ],
)
def test_ways_to_give_tricks(pad, sheet, tricks, points):
    pad(f"new --sheet {sheet}", ["hand", "us", "250", "200", "0", tricks])
    assert pad.last["tricks"][0] == points


@pytest.mark.parametrize("points", [1, 249, 251])
def test_classic_tricks_that_no_pile_comes_to(pad, points):
    pad("new --sheet classic")
    pad.refuses(f"hand us 50 10 0 {points}", f"cannot come to {points}")


def test_hand_takes_a_bid_without_spaces(game):
    assert game.json("hand b320h 210 60 160")["deals"][0]["scores"] == [150, 370]


def test_the_same_bid_twice_is_said_again(game):
    assert "Ann bid 300" in game("bid Ann 300", "bid Ann 300").stdout


def test_a_note_may_look_like_an_endless_key(game):
    assert game.json(["adjust", "a=1", "--note", "a." * 99])["deals"][0]["note"] == "a." * 99


def test_a_number_that_is_also_a_name(pad):
    pad("new 0 10 Cal Dee", "hand 10 250 150 0 100", "bid Cal 250")
    pad.refuses("hand 10 60 160", "could be the bidder or a meld")


def test_an_adjustment_goes_before_the_open_deal(game):
    standings = game("bid Bob 250", "adjust Cal=+20 Dee=–50 --note paper") and game.json()
    assert [(deal["result"], deal["scores"]) for deal in standings["deals"]] == [("adjustment", [20, -50])]
    assert (standings["open_deal"]["number"], standings["dealer"]) == (2, "Ann")
    game.refuses("adjust 50", "whose")
