"""`play` takes a game's answers from a pipe."""

import pytest

from tests.driving import play


def test_a_deal_in_twelve_keys(pad):
    pad("new Ann Bob Cal Dee --sheet simplified", "play", stdin="b28\n12\n4\n17\n")
    assert pad.totals == [12, 29]


@pytest.mark.parametrize(
    ("answer", "tricks"), [("b90", 160), ("Dee=90", 160), ("d none", 250), ("b 3A last", 210)]
)
def test_tricks_can_name_the_other_side(game, answer, tricks):
    play(game, "a250", "100", "20", answer)
    assert game.last["tricks"][0] == tricks


@pytest.mark.parametrize(
    "answers", [["Cal=40", "Ann=150"], ["cal 40", "150"], ["a150", "c40"], ["a=150 / 40"]]
)
def test_partners_can_meld_one_at_a_time(game, answers):
    play(game, "a250", *answers)
    assert game.json()["open_deal"]["meld"] == [190, None]


def test_a_meld_that_could_be_a_card_or_a_players_figure(game):
    game("bid Dee 250 h")
    game.refuses("play", "10D is no meld", stdin="d10\n")
    game.refuses("play", "It may mean", stdin="a250\n")
    play(game, "a run")
    assert game.json()["open_deal"]["meld"] == [None, 150]


def test_an_early_throw_that_proves_illegal_names_the_way_back(pad):
    play(pad, "u100", "throw", command="play Us Them --sheet classic")
    pad.refuses("play", "in reach", "undo", stdin="10\n")


def test_saying_none_keeps_the_other_sides_pile(game):
    play(game, "a250", "100", "20", "8A 8T 8K last", "none")
    assert "8A 8T 8K last" in game.file.read_text()


def test_no_points_brings_one_more_question(game):
    assert "no trick (none)" in play(game, "a250", "100", "20", "250", "empty")
    assert game.totals == [350, 20]


def test_cards_without_a_trump_bring_one_more_question(game):
    play(game, "a250", "ATKQJc", "clubs", "Cal=0", "0", "100")
    assert game.totals == [250, 150]


def test_it_resumes_with_one_partners_meld(game):
    game("bid Ann 250", "meld --player Cal 40")
    assert "Meld, Ann: 110" in play(game, "110", "0", "100")
    assert game.totals == [250, 150]


def test_an_early_throw_asks_only_for_the_meld_that_is_paid(game):
    play(game, "a400", "throw", "60")
    assert game.last["result"] == "thrown-in"
    assert game.totals == [-400, 60]


def test_back_reaches_into_the_deal_before(game):
    play(game, "a250", "150", "0", "100", "b250", "back", "back", "120")
    assert game.totals == [270, 130]
    assert game.json()["open_deal"] is None


def test_three_handed(pad):
    play(pad, "Ann Bob Cal", "c250", "100", "20", "40", "150", "60")
    assert pad.totals == [80, 80, 250]


def test_passing_out(pad):
    play(pad, "pass", command="play Us Them --rule dealer_stuck=false")
    assert pad.last["result"] == "passed-out"


def test_commands_work_at_any_question(game):
    said = play(
        game, "a250", "help", "help edit", "scorepad adjust Bob=-50 --note 'two words'", "STANDINGS", "150"
    )
    assert all(words in said for words in ("take back the last answer", "Usage:", "two words"))
    assert game.json()["open_deal"]["meld"] == [150, None]


def test_commands_stay_with_the_game_being_played(pad):
    pad("new --game first", "new --game second")
    play(pad, "adjust us=1", "resume second", "adjust us=2", command="play --game first")
    assert [pad.json(f"standings --game {name}")["sides"][0]["total"] for name in ("first", "second")] == [
        1,
        2,
    ]


@pytest.mark.parametrize(
    "answer", ["15", "", "edit 9 --delete", "hand --nonsense", "play", "meld", "edit 'x"]
)
def test_a_pipe_stops_at_the_first_bad_answer(game, answer):
    result = game.attempt("play", stdin=f"a250\n{answer}\n150\n60\n160\n")
    assert result.exit_code == 1
    assert game.json()["open_deal"]["meld"] == [None, None]


def test_a_rematch_is_offered_at_the_end(pad):
    play(pad, "a250", "150", "0", "100", "y", "b260", command="play Ann Bob Cal Dee --target 250")
    standings = pad.json()
    assert standings["target"] == 250
    assert standings["dealer"] == "Bob"
    assert standings["open_deal"]["bid"] == 260
    assert [game["winner"] for game in pad.json("games")["games"]].count("Ann & Cal") == 1


def test_a_misdeal_keeps_the_dealer_and_back_restores_it(game):
    assert "nothing changed" in play(game, "misdeal")
    play(game, "dealer Dee", "b300", "150", "redeal")
    assert [game.json()["open_deal"][key] for key in ("dealer", "bidder")] == ["Dee", None]
    play(game, "back")
    assert game.json()["open_deal"]["meld"] == [None, 150]


def test_an_ordinary_deal_takes_twelve_lines(game):
    said = play(game, "a320h", "210", "60", "160")
    assert said[said.index("Deal 1") : said.index("Deal 2")].count("\n") == 12


def test_fixed_deals_are_numbered_and_adjustments_are_not_deals(pad):
    pad("new --rule max_deals=4", "hand us 250 150 0 100")
    assert "Deal 2 of 4," in play(pad)
    assert "Deal 2 of 4 (row 3)," in pad("adjust us=5").stdout
    assert ", 1 deal\n" in pad("games").stdout


def test_play_says_when_the_game_is_gone_or_misspelt(pad):
    pad("new --game friday")
    assert "Did you mean friday?" in pad("play --game fridya", stdin="quit\n").stderr
    assert pad("play --game lodge", stdin="quit\n").stderr == ""
    pad.file.unlink()
    assert "--restore" in pad("play", stdin="quit\n").stderr
