"""What can be typed at a question. Each line fits the narrowest terminal."""

from scorepad.rules.sheet import Sheet

_TWO_HAND_HELP = """\
Trump   h, or the card turned: 9h
        Enter to go without
Meld    one at a time, the name first:
        a40, a kings, b KQh, b run
        Enter when all is declared
Tricks  137, b113, 5A 4T 3K 2Q 1J last
Ending  claim Ann (declaring out)
Also    dealer Bob; misdeal
"""
_BIDDING_HELP = """\
Bid     a320h, Ann 320 hearts, stuck h
        250 260 pass pass pass
        dealer Dee; misdeal
Meld    190, 150+40, run + 100 aces
        one hand's cards: ATKQJh KQs
        each their own: Cal 40 Ann 150
        forgotten: +20, Bob=+marriage
Tricks  160, b90, 12 counters last
        5A 4T 3K last; all; none
        empty (tricks, but no points)
Endings throw, no marriage, renege Bob,
        moon made, moon failed, pass
"""


def answer_help(sheet: Sheet) -> str:
    partner = "Partner the one called, or none\n" if sheet.called_partner else ""
    return _TWO_HAND_HELP if sheet.stock else _BIDDING_HELP + partner
