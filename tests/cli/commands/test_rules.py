"""`rules WORDS` looks up the few rules that settle an argument."""

import pytest


@pytest.mark.parametrize(
    ("words", "key"),
    [("dix", "dix"), ("throw in", "throw_in"), ("going set", "set_scores"), ("double run", "run")],
)
def test_a_few_words_find_the_rule_and_how_to_change_it(game, words, key):
    said = game(f"rules {words}").stdout
    assert f"Now {key}=" in said
    assert f"edit --rule {key}=" in said
    assert len(said.splitlines()) <= 12


def test_the_rule_is_given_as_this_game_has_it(pad):
    pad("new Ann Bob Cal Dee --sheet simplified --rule dix=2")
    assert "(the dix) is 2." in pad("rules dix").stdout
    assert pad.json("rules dix")["rules"] == {"dix": 2, "dix_saves_itself": False}


@pytest.mark.parametrize(("word", "key"), [("rope", "run"), ("deece", "dix")])
def test_a_tables_own_word_finds_the_rule(pad, word, key):
    assert key in pad.json(f"rules {word}")["rules"]


@pytest.mark.parametrize(("words", "mention"), [("zebra", "no rule is about"), ("dix --save ours", "--save")])
def test_look_ups_that_are_refused(game, words, mention):
    game.refuses(f"rules {words}", mention)


def test_a_roundhouse_with_no_worth_of_its_own_is_the_sum_of_its_parts(game):
    assert "is the sum of its parts, 240." in game("rules roundhouse").stdout


def test_the_kitty_is_the_widow(game):
    assert "widow=0" in game("rules kitty").stdout


@pytest.mark.parametrize(
    ("words", "first"),
    [("marriage in a run", "run_adds_marriage"), ("both go out", "both_out"), ("going set", "set_scores")],
)
def test_the_rule_that_all_the_words_are_about_comes_first(pad, words, first):
    assert next(iter(pad.json(f"rules {words}")["rules"])) == first


@pytest.mark.parametrize(
    ("options", "untrue"),
    [
        ("--sheet classic", "fails to save"),
        ("--rule target_step=250", "the bidders win"),
        ("--sheet double-deck-club", "even without a trick"),
        ("--rule throw_in=never", "is not played"),
    ],
)
def test_nothing_is_read_out_that_is_untrue_of_the_table(pad, options, untrue):
    page = pad(f"rules {options}").stdout
    assert "Each hand melds alone" in page
    assert untrue not in page


def test_a_word_that_names_no_rule_is_looked_for_in_their_meanings(pad):
    assert {"both_out", "min_meld"} <= pad.json("rules bidder --sheet double-deck")["rules"].keys()
