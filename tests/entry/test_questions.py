"""A terminal asks for a side's cards one hand at a time."""

from tests.driving import converse


def test_cards_at_a_sides_question_are_one_partners(game):
    turns = ("trump): ", "c250h"), ("(or Cal's cards): ", "KQh KQs"), ("Meld, Ann: ", "KQd KQc")
    converse("play", *turns, ("Meld, Bob", "quit"))
    assert game.json()["open_deal"]["meld"] == [100, None]


def test_unnamed_partners_hands_are_saved_together(pad):
    pad("new", "bid us 250 h")
    converse("play", ("bidder's cards): ", "KQh KQs"), ("other hand: ", "quit"))
    assert pad.json()["open_deal"]["meld"] == [None, None]
    converse("play", ("cards): ", "KQh KQs"), ("other hand: ", "40"), ("Meld, Them", "quit"))
    assert pad.json()["open_deal"]["meld"] == [100, None]


def test_a_guided_edit_takes_cards_one_hand_at_a_time(game):
    game("hand a 250 h 150 60 100")
    turns = ("[Ann 250 hearts]: ", "255"), ("hearts]: ", ""), ("[150]: ", "ATKQJh"), ("Meld, Cal: ", "20")
    converse("edit 1", *turns, ("[60]: ", ""), ("[100]: ", ""))
    assert game.totals == [270, 210]


def test_each_asks_player_by_player_until_it_is_typed_again(game):
    first = ("trump): ", "Cal 250 h"), ("Ann & Cal together (or Cal's cards): ", "each")
    melds = ("Meld, Cal: ", "100"), ("Meld, Ann: ", "40"), ("Meld, Dee: ", "60"), ("Meld, Bob: ", "20")
    second = ("trump): ", "Bob 250 s"), ("Meld, Bob: ", "each"), ("Bob & Dee together", "quit")
    said = converse("play", *first, *melds, ("Trick points", "150"), *second)
    assert game.last["meld"] == [140, 80]
    assert said.count("player by player, type each") == 1


def test_each_asks_us_and_them_hand_by_hand_and_ends_with_play(pad):
    pad("new", "bid us 250 h")
    ours = ("Us, the bidder: ", "100"), ("Us, the other hand: ", "40")
    theirs = ("Them, the first hand: ", "60"), ("Them, the other hand: ", "20")
    converse("play", ("cards): ", "each"), *ours, *theirs, ("Trick points", "150"), ("trump): ", "quit"))
    assert pad.last["meld"] == [140, 80]
    said = converse("play", ("trump): ", "them 250 s"), ("Meld, Them together", "quit"))
    assert "type each" not in said
