"""Input that is probably not meant gets a warning when nobody can be asked."""

import pytest


@pytest.mark.parametrize(
    ("command", "doubt"),
    [
        ('hand a 250 h "A\'s" 0 220', "`aces`"),
        ("hand a 250 h A-Jh 0 220", "`run`"),
        ("hand a 250 h QS/JD 0 220", "slash"),
        ("hand a 250 h cat 0 220", "no meld"),
        ("hand a 250 h ATKQJh KQs 160", "quotes"),
        ("hand a 250 h 100 aces 160", "quotes"),
        ("hand we 250 100 0 160", "Wendy"),
        ("hand a 250 100 0 -t set=90", "Seth"),
        ("adjust we=10", "Wendy"),
    ],
)
def test_a_doubt_in_the_arguments_is_a_warning(pad, command, doubt):
    assert doubt in pad("new Ann Wendy Cal Seth", command).stderr
    assert len(pad.json()["deals"]) == 1


def test_what_is_no_doubt(pad):
    pad("new Allen Wendy Cal Seth")
    assert pad("hand Wendy 250 h 100 0 -t w=160").stderr + pad("hand Allen 250 h 9h 0 all").stderr == ""
