"""On a terminal `edit` finds the deal by itself, and asks before new rules change a score."""

from tests.driving import converse

ASKED = "Change the rules? (Y/n): "


def test_edit_alone_reopens_the_last_deal_and_a_name_changes_only_the_bidder(game):
    game("hand Bob 250 s 150 20 130", "hand Ann 300 h 150 60 160", "adjust Bob=-10")
    converse("edit", ("[Ann 300 hearts]: ", "Cal"), *[("]: ", "")] * 3)
    deal = game.json()["deals"][1]
    assert (deal["bidder"], deal["bid"], deal["trump"]) == ("Cal", 300, "hearts")
    assert deal["scores"] == [310, 150]


def test_edit_alone_prefers_the_open_deal_and_a_figure_changes_only_the_bid(played):
    played("bid Dee 260 c")
    before = played.json()["deals"]
    converse("edit", ("[Dee 260 clubs]: ", "280"))
    deal = played.json()["open_deal"]
    assert (deal["bidder"], deal["bid"], deal["trump"]) == ("Dee", 280, "clubs")
    assert played.json()["deals"] == before


def test_a_rule_that_changes_a_score_is_shown_and_then_saved(played):
    said = converse("edit --rule made_scores=bid", (ASKED, "y"))
    assert "deal 1, the score of Ann & Cal would go from 310 to 300 (-10)" in said.split(ASKED)[0]
    assert played.totals == [440, 400]


def test_a_sheet_that_changes_only_the_winner_can_be_declined(played):
    played("adjust Ann=100")
    before = played.saved()
    said = converse("edit --sheet classic", (ASKED, "n"), status=1)
    assert "from nobody to Ann & Cal" in said
    assert played.saved() == before


def test_a_rule_that_changes_no_score_is_not_asked_about(played):
    converse("edit --rule set_scores=zero")
    assert played.json("rules")["house_rules"] == ["set_scores"]
