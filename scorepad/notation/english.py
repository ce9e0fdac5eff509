"""The English that scripts have been promised. It is frozen: a new word belongs in speech/vocabulary.toml.

The words for each ending, such as "throw it in", are in its row of rules/endings.py.
"""

from scorepad.rules.meld import ROUNDHOUSE
from scorepad.rules.table import NUMBERS

# Who.
OTHER_CASE = {"we": "us", "they": "them", "us": "we", "them": "they"}
# Each of these is still read as the start of a name, such as "she" for Sheila, but with a doubt.
EVERYDAY = """i me my we us our you your he him his she her it they them the to and all set
    so no not nope ok okay oh um uh er yes yeah well now then just only got has had was about maybe"""
NO_PARTNER = ("none", "nobody", "alone")
DEALER = r"(?i)dealer(?: is |:? |=)(.+)|(.+) (?:deals|dealt)"
PARTNER = r"(?i)partner(?: is |:? |=)(.+)"

# The bid.
BID_FILLERS = ("bid", "bids", "in", "for", "at", "by", "got", "took", "has", "it")
STUCK = r"(?i)(?:dealer(?: is|'s)? )?stuck(?: with it)?(?:,? (?:in )?(\D+))?"
PASSED_OUT = r"(all )?pass(ed)?([ -]out)?"
NO_TRUMP = ("none", "no trump")

# Cards and meld.
CARD_FILLERS = ("of", "in", "and", "an", "the")
NO_MELD = ("none", "nothing", "no meld")
_SAID = {
    "run": "rope, family, flush, book, sequence, royal flush, royal family, royal sequence, trump run",
    "royal_marriage": "trump marriage, royal, marriage in trump, marriage of trump",
    "marriage": "common marriage, plain marriage",
    "dix": "deece, nine of trump, nine of trumps, 9 of trump, 9 of trumps",
    "pinochle": "pino",
    "aces": "round of aces",
    "kings": "round of kings",
    "queens": "round of queens",
    "jacks": "round of jacks",
    ROUNDHOUSE: "roundhouse, round house, round robin",
}
NICKNAMES = {phrase: name for name, phrases in _SAID.items() for phrase in phrases.split(", ")}
# An around is nicknamed for its worth, single and then double, where a run is 150.
CALLED = {"aces": (100, 1000), "kings": (80, 800), "queens": (60, 600), "jacks": (40, 400)}
NUMBER_WORDS = {
    **{word: n for n, word in enumerate(NUMBERS[2:], 2)},
    **{"ten": 10, "forty": 40, "sixty": 60, "eighty": 80, "hundred": 100, "thousand": 1000},
    **{"four hundred": 400, "six hundred": 600, "eight hundred": 800},
}

# Tricks and endings.
TOOK = "^(got|took) "
ALL = ("all", "all the tricks", "all of them", "every trick")
PLUS_LAST = r"([0-9]{1,5})(?: ?\+ ?| plus )last(?: trick)?"
COUNTERS = r"([0-9]{1,3}) ?counters?(?:(?:,? and |[ ,+]+)(?:the )?(last)(?: trick)?)?"
MOON = ("moon", "shoot the moon", "shot the moon")
