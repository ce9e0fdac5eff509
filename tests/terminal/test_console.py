"""A refusal names the sheet on which the entry would have been right."""

import pytest


@pytest.mark.parametrize(
    ("command", "sheet"),
    [
        ("bid Ann 50 h", "double-deck"),
        ("bid Ann 32 h", "simplified"),
        ("hand Ann 250 h -m Ann=15 -m Bob=0 -t 100", "double-deck"),
        ("meld triple pinochle", "double-deck"),
        ("meld AAAh", "double-deck"),
        ("meld AATTKKQQJJh AATTKKQQJJs", "double-deck"),
        ("meld 9h --sheet double-deck", "standard"),
        ("meld dix --sheet double-deck", "standard"),
    ],
)
def test_a_refusal_names_the_sheet_that_fits(game, command, sheet):
    game.refuses(command, f"would fit the {sheet} ", f"edit --sheet {sheet}")


def test_the_sheet_comes_before_the_house_rule(game):
    said = game.refuses("bid Ann 50 h")
    assert said.index("double-deck") < said.index("min_bid")


@pytest.mark.parametrize("command", ["bid Ann 3 h", "meld AAAAAAAh"])
def test_no_sheet_is_named_where_none_fits(game, command):
    assert "would fit" not in game.refuses(command)


def test_only_a_command_that_takes_a_sheet_is_told_to_add_one(game):
    assert "Add --sheet" not in game.refuses("bid Ann 50 h", "edit --sheet double-deck")
    assert "Add --sheet double-deck" in game.refuses("meld AAAh")
