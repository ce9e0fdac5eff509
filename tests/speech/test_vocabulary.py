"""Every value in vocabulary.toml is one that the code can use, and every phrase can be reached."""

import re
import tomllib

import pytest

from scorepad import load_sheet
from scorepad.play.prompt import PLAY_WORDS
from scorepad.rules.cards import Rank, Suit
from scorepad.rules.deal import Result
from scorepad.rules.declared import MULTIPLES
from scorepad.rules.meld import ROUNDHOUSE
from scorepad.speech import readings
from scorepad.speech.clauses import gather
from scorepad.speech.words import ways_to_take
from scorepad.terminal.prompt import WAYS_OUT, word_in
from tests.tools.speech import PHRASES, VOCABULARY

SECTIONS = tomllib.loads(VOCABULARY.read_text(encoding="utf-8"))
SHEET = load_sheet("standard")
USABLE = {
    "meld": {*SHEET.chart, ROUNDHOUSE},
    "melds": set(SHEET.chart),
    "ending": {*Result, "moon"},  # whether the moon was made is asked next
    "suit": set(Suit),
    "rank": set(Rank),
    "plural": set(Rank),
    "multiple": {str(times) for times in range(2, len(MULTIPLES) + 1)},
    "number": {str(number) for number in range(1001)},
}


@pytest.mark.parametrize("kind", USABLE)
def test_every_value_exists(kind):
    assert set(SECTIONS[kind]) <= USABLE[kind]


@pytest.mark.parametrize("word", SECTIONS["word"])
def test_every_word_is_a_word_of_the_prompt(word):
    assert word_in(word, [*WAYS_OUT, *PLAY_WORDS])
    assert word in readings._WORDS


def test_no_cost_or_comma_is_mistyped():
    assert [phrase for phrase in PHRASES if not phrase or re.search(r"\w[:,]", phrase)] == []


def test_every_phrase_can_be_gathered():
    for phrase in PHRASES:
        assert [gather(way) for way in ways_to_take(phrase, ("Ann", "Bob"), SHEET)], phrase
