"""Which names are allowed, and which player a typed name means."""

import pytest

from tests.driving import says_yes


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
@says_yes
def test_odd_names_survive_saving_and_every_table(pad, name):
    pad(["new", name, "Bob", "Cal", "Dee"], ["bid", name, "250"], ["meld", "--player", name, "100"])
    pad(["hand", "-m", "Cal=50", "-m", "Bob=0", "-t", f"{name}=160"], ["adjust", f"{name}=5"])
    assert pad.last["totals"] == [315, 90]
    assert pad.json()["deals"][0]["bidder"] == name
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


def test_a_number_that_is_also_a_name(pad):
    pad("new 0 10 Cal Dee", "hand 10 250 150 0 100", "bid Cal 250")
    pad.refuses("hand 10 60 160", "could be the bidder or a meld")
