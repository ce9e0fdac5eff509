"""A table with rules of its own: keeping them, and what is said at the prompt."""

import pytest

from tests.driving import play
from tests.speech.tables import DEFENDERS, MELD, SCORED, THREE, TRICKS, refusal, sit

FOUR = "Ann Bob Cal Dee"
TWO_DEALS = (*SCORED, "b250s", "100", "100", "150")


@pytest.mark.parametrize(
    "names",
    [
        "Grandma Joe Mary Pete",
        "Joe Mary Pete Grandma",
        "grandma joe mary pete",
        "a b c grandma --sheet pagat",
    ],
)
def test_a_sheet_of_their_own_bars_no_player(pad, names):
    pad("rules --save grandma", f"new {names}")
    assert "grandma" in pad.file.read_text().lower()


def test_but_it_is_caught_where_its_option_was_forgotten(pad):
    pad("rules --save lodge")
    pad.refuses(f"new {FOUR} lodge", "--sheet lodge")


def test_a_sheets_name_may_be_typed_freely(pad):
    pad(["rules", "--save", "Grandma's rules!"])
    assert "Grandmas rules, game" in pad(["new", "--sheet", "Grandma's rules"]).stdout


def test_the_opening_lines_are_in_a_players_words(pad):
    said = pad("new Ann Bob Cal Dee Eve --sheet standard").stdout.rpartition("Saved as")[0]
    assert "standard rules" in said
    assert "partner" in said
    assert "=" not in said


@pytest.mark.parametrize(("sheet", "other"), [("double-deck", "bidder"), ("double-deck-club", "higher")])
def test_the_ending_says_when_both_out_decided_it(pad, sheet, other):
    pad(f"new {FOUR} --sheet {sheet}", "adjust Ann=470 Bob=490")
    assert f"edit --rule both_out={other}" in pad("hand Ann 50 h 25 20 26").stdout


def test_it_does_not_where_either_rule_gives_that_winner(pad):
    pad(f"new {FOUR} --sheet double-deck", "adjust Ann=490 Bob=470")
    assert "both_out" not in pad("hand Ann 50 h 25 20 26").stdout


@pytest.mark.parametrize("word", ["bidder", "winner"])
def test_that_rule_can_be_looked_up(pad, word):
    assert "both_out" in pad.json(f"rules {word}")["rules"]


def test_a_changed_rule_comes_with_a_way_to_keep_it(game):
    assert "rules --save our-rules" in game("edit --rule target=1000").stdout
    game("rules --save ours", f"new {FOUR} --sheet ours")
    game(game("edit --rule target=1200").stdout.rpartition("scorepad ")[2])
    assert game.json("rules --sheet ours")["rules"]["target"] == 1200


def test_a_sheet_written_by_hand_is_left_to_its_writer(pad, home):
    (home / "sheets").mkdir(parents=True)
    (home / "sheets" / "ours.toml").write_text('extends = "standard"  # as Gran played it\n')
    assert "ours.toml" in pad("new --sheet ours", "edit --rule target=1000").stdout


@pytest.mark.parametrize(
    ("at", "meld"),
    [(DEFENDERS, [None, 200]), (TRICKS, [60, 200]), ((*MELD, "c40", "a150"), [None, 190])],
    ids=["one side's", "both", "player by player"],
)
def test_swap_exchanges_the_open_deals_meld_and_back_restores_it(pad, at, meld):
    deals = sit(pad, at)
    before = deals()
    play(pad, "swap")
    assert pad.json()["open_deal"]["meld"] == meld
    play(pad, "back")
    assert deals() == before


@pytest.mark.parametrize("at", [SCORED, (*SCORED, "b250s")], ids=["scored", "the next is only bid"])
def test_or_else_the_last_deals(pad, at):
    sit(pad, at)
    play(pad, "swap")
    assert pad.totals == [-300, 300]


@pytest.mark.parametrize("at", [MELD, (*THREE, "200")], ids=["no meld", "three sides"])
def test_there_may_be_nothing_to_swap(pad, at):
    assert "swap" in refusal(pad, at, "swap")


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Sue is sitting in for Dee", "`seat Dee=NAME`"),
        ("Cal and Dee swap seats", "`seat Cal=Dee`"),
        ("Sue is sitting in", "`seat OLD=NEW`"),
        ("hand 1 our meld was 220", "`edit 1`"),
        ("in round 2 Bob took 160", "`edit 2`"),
    ],
)
def test_the_command_shown_is_the_right_one(pad, line, command):
    assert command in refusal(pad, (*TWO_DEALS, "c250d"), line)


def test_a_question_about_the_year_is_sent_to_stats(game):
    assert "`stats`" in play(game, "who has won the most this year")


@pytest.mark.parametrize("line", ["Ann 200 hearts", "Ann bid 200 in hearts", "hand Ann 200 h 20 20 100"])
def test_another_sheet_is_suggested_only_before_the_first_deal(pad, line):
    assert "would fit" in refusal(pad, SCORED[:1], line)
    assert "would fit" not in refusal(pad, SCORED, line)


def test_the_message_has_running_totals_and_says_whose(pad):
    sit(pad, TWO_DEALS)
    said = " ".join(pad("export - --format txt").stdout.split())
    assert "for Ann & Cal and then Bob & Dee" in said
    assert said.endswith("made: 550, 410")


def test_stats_says_when_it_leaves_some_out(pad):
    for game in "abc":
        pad(f"new {game}1 {game}2 {game}3 {game}4", f"hand {game}1 250 100 0 150")
    said = pad("stats").stdout
    assert "Players (8 of 12)" in said
    assert "Partnerships (3 of 6)" in said
