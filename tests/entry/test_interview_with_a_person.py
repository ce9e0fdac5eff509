"""On a terminal `rules --ask` asks a double-deck table more, and keeps the answers."""

from tests.driving import converse

ENTER = "]: ", ""


def test_a_double_deck_is_asked_more_and_the_last_enter_saves(pad):
    deck = ("How many play? [4]: ", ""), ("[single]: ", "double")
    triple = "What is a triple pinochle? [60]: ", "90"
    needed = ("such as 20? [nothing]: ", "15 to save"), ("count (often 20)? [none]: ", "20")
    converse(
        "rules --ask", *deck, *[ENTER] * 2, triple, *[ENTER] * 5, *needed, *[ENTER] * 4, ("[our-rules]: ", "")
    )
    rules = pad.json("rules --sheet our-rules")["rules"]
    assert rules["pinochle"] == [4, 30, 90, 90]
    assert rules["min_meld"] == 20
    assert rules["min_tricks"] == 15


def test_the_suggested_name_is_a_free_one_and_no_saves_nothing(pad):
    pad("rules --sheet pagat --save our-rules")
    before = pad.saved()
    said = converse("rules --ask --sheet standard", *[ENTER] * 13, ("[our-rules-2]: ", "no"))
    assert "often 20" not in said
    assert pad.saved() == before


def test_how_much_meld_counts_is_asked_only_after_a_figure(pad):
    turns = *[ENTER] * 8, ("[nothing]: ", "a trick"), *[ENTER] * 4, ("[our-rules]: ", "")
    assert "often 20" not in converse("rules --ask --sheet double-deck", *turns)
    assert pad.json("rules --sheet our-rules")["rules"]["save_meld"] == "trick"
