"""`edit N` without options asks the deal's questions again."""

from tests.driving import play


def test_a_guided_edit_saves_once_and_enter_keeps(game):
    game("hand Ann 320 h -m '150 / 60' -m 60 -t 160")
    before = game.saved()
    assert "Nothing changed" in play(game, "edit 1", *[""] * 5)
    play(game, "edit 1", "330", "quit")
    assert game.saved() == before
    said = play(game, "edit 1", "330", "", "+20", "back", "+10", "", "150")
    assert "Meld, Cal [60]" in said
    assert game.last["bid"] == 330
    assert game.totals == [370, 160]
    game("undo")
    assert game.saved() == before


def test_a_guided_edit_can_change_the_ending(game):
    game("hand Ann 320 -m Bob=60 --throw-in")
    assert "[thrown in]" in play(game, "edit 1", "", "", "160", "210")
    assert game.totals == [370, 150]


def test_leaving_a_guided_edit_says_that_it_was_dropped(game):
    game("hand Ann 300 h 200 40 150")
    assert "not entered" in play(game, "edit 1", "320", "quit")
