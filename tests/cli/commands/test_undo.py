"""`undo` and `redo` reverse any change."""

import pytest

from tests.driving import says_yes


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("hand Cal 250 100 0 160", "deal 3 added (Cal bid 250, made)"),
        ("adjust Bob=-50", "adjustment 3 added (Bob & Dee -50)"),
        ("edit 1 --bid 320", "deal 1, bid from 300 to 320"),
        ("edit 1 --delete", "deal 1 deleted (Ann bid 300 in hearts, made)"),
        ("edit --rename b=Rob", "the name Bob to Rob"),
        ("edit --rule target=900", "the rule target from 1500 to 900"),
        ("edit --end", "the game ended early"),
    ],
)
def test_undo_and_redo_reverse_any_change_and_say_what_it_was(played, command, said):
    before = played.saved()
    played(command)
    after = played.saved()
    assert said in played("undo").stdout
    assert played.saved() == before
    assert before != after
    assert said in played("redo").stdout
    assert played.saved() == after


@says_yes
def test_undo_goes_a_hundred_deep_and_no_further(game):
    game(*["adjust Ann=1"] * 103, *["undo"] * 100)
    assert game.totals == [3, 0]
    game.refuses("undo", "nothing to undo")


def test_a_new_change_drops_what_could_be_redone(played):
    played("undo", "undo", "adjust Ann=5")
    played.refuses("redo", "nothing to redo")
    played("undo")
    played.refuses("undo", "nothing to undo")


def test_undo_keeps_its_place_when_a_text_recurs(played):
    played("edit 1 --bid 310", "edit 1 --bid 300", "undo")
    assert played.json()["deals"][0]["bid"] == 310


def test_an_edit_that_changes_nothing_is_no_step(played):
    assert "Nothing changed" in played("edit 1 --bid 300").stdout
    assert "deal 2 added" in played("undo").stdout
