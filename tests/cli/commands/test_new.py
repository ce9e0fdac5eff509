"""`new --rematch` starts again with the same players and rules."""


def test_a_rematch_keeps_the_rules_and_moves_the_deal_on(pad):
    pad("new Ann Bob Cal Dee --rule moon=500 --dealer Dee", "hand a 250 --moon made")
    rematch = pad.json("new --rematch --target 400")
    assert rematch["dealer"] == "Ann"
    assert rematch["deals"] == []
    assert pad.json("rules")["rules"]["moon"] == 500
    pad.refuses("new --rematch Eve Fay", "--rematch")
