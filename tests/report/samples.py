"""Awkward text and mixes of house rules that several report tests print."""

NOTE = '=1+1, "so" | <b>*bold*</b> [a](b) &amp;'


MIXES = [
    "sweep=100",
    "moon_loss=700",
    "moon_adds=true",
    "moon_defenders=meld",
    "moon_defenders=earned",
    "renege_bonus=50",
    "set_scores=minus-bid-and-meld",
    "set_scores=to-defenders",
    "set_scores=zero",
    "made_scores=bid",
    "round_tricks_from=7",
    "min_meld=40",
    "min_tricks=50",
    "throw_in_bonus=30",
    "throw_in_meld=false",
    "save_meld=points",
    "dix_saves_itself=true",
    "roundhouse=300",
    "win_by=9000",
    "lose_at=-9000",
    "target_step=50",
    "auction=once",
    "must_beat=never",
]
