"""Gathering a line's phrases into who, what and how much, without knowing the deal."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from scorepad.rules.cards import Suit
from scorepad.speech.lexicon import Parse, Sense
from scorepad.speech.phrases import phrases_in
from scorepad.speech.reasons import Reason, Reasons

Whom = tuple[int | str, ...]  # seats, and words such as "we"
_AMOUNTS = ("number", "meld", "cards", "tally")
_EVENTS = ("ending", "event")
_LABELS = ("who", "topic", "suit", "named")
# The kinds of word that are about the line as a whole.
_MARKS = (
    *("hedge", "correction", "denied", "needed", "difference", "elsewhere", "ask", "subject"),
    *("word", "onward", "outcome", "trump", "total", "trick count", "ranks", "each"),
)
_UNSPOKEN = ("filler", "unknown", "past")  # these take no part in a phrase
_JOINERS = ("", "comma", "with", "equals", "and", "slash", "plus", "instead")  # each says more than the last
# These are amounts, but among small talk they are more likely part of it: "all good", "nice one".
IDIOMS = ("all", "it all", "everything", "every one", "one", "both", "ladies", "straight", "grand")


class Phrase(NamedTuple):
    kind: str
    value: Any
    joiner: str = ""  # what stood before it: "and", "comma", "plus" and so on


@dataclass
class Clause:
    """One amount, such as "a run and 40", or one event, such as "threw it in"."""

    parts: list[Phrase]
    who: Whom = ()
    topic: str = ""  # "bid", "meld" or "tricks", if the line says

    @property
    def joiner(self) -> str:
        return self.parts[0].joiner

    @property
    def is_an_event(self) -> bool:
        return self.parts[0].kind in _EVENTS

    @property
    def figure(self) -> int | None:
        """The figure that it starts with, if it does."""
        return self.parts[0].value if self.parts[0].kind == "number" else None

    @property
    def names_meld(self) -> bool:
        return any(part.kind in ("meld", "cards") for part in self.parts)


@dataclass
class Gathered:
    way: Parse
    reasons: Reasons
    clauses: list[Clause] = field(default_factory=list)
    trumps: set[Suit] = field(default_factory=set)
    names: list[Whom] = field(default_factory=list)  # those that belong to no clause
    topics: set[str] = field(default_factory=set)  # likewise
    marks: dict[str, list[Any]] = field(default_factory=dict)  # by kind, the words about the line as a whole

    def count_against(self, reason: Reason) -> None:
        self.reasons += (reason,)

    def mark(self, kind: str, value: Any) -> None:
        self.marks.setdefault(kind, []).append(value)

    def words_of_kind(self, *kinds: str) -> list[str]:
        """The words that were taken in a sense of one of these kinds."""
        pairs = zip(self.way.senses, self.way.spoken, strict=True)
        return [words for sense, words in pairs if sense.kind in kinds]

    @property
    def parts(self) -> list[Phrase]:
        return [part for clause in self.clauses for part in clause.parts]

    @property
    def amounts(self) -> list[Clause]:
        return [clause for clause in self.clauses if not clause.is_an_event]

    def events(self, *names: str) -> list[Clause]:
        return [clause for clause in self.clauses if clause.is_an_event and clause.parts[0].value in names]

    @property
    def all_topics(self) -> set[str]:
        return self.topics | {clause.topic for clause in self.clauses if clause.topic}

    @property
    def people(self) -> set[int | str]:
        """Everybody who is spoken of."""
        whoms = [*self.names, *(clause.who for clause in self.clauses)]
        return {person for whom in whoms for person in whom}

    @property
    def is_senseless(self) -> bool:
        """Whether a figure is a difference or one of two, or a rank has no suit. None is guessed at."""
        return "difference" in self.marks or "ranks" in self.marks or self.is_small_talk

    @property
    def passes_over_a_word(self) -> bool:
        """Whether a word is unknown, or means nothing beside an amount, as does the end of "all right"."""
        is_idle = bool(self.amounts) and "onward" in self.marks
        return is_idle or Reason.PASSED_OVER in self.reasons

    @property
    def is_small_talk(self) -> bool:
        said = zip(self.way.senses, self.way.spoken, strict=True)
        rest = [(sense, words) for sense, words in said if sense.kind not in ("who", "joiner")]
        fillers = {sense.value for sense, _ in rest if sense.kind == "filler"} - {"marks"}
        others = [words for sense, words in rest if sense.kind != "filler"]
        is_an_idiom = len(others) == 1 and others[0] in IDIOMS
        return is_an_idiom and bool(fillers) and fillers <= {"small", "padding"}

    @property
    def corrects(self) -> bool:
        return "correction" in self.marks or "denied" in self.marks

    @property
    def adds(self) -> bool:
        """Whether it gives meld that was forgotten."""
        starts_with_plus = bool(self.clauses) and self.clauses[0].joiner == "plus"
        return starts_with_plus or "forgot" in self.marks.get("correction", ())


Item = Clause | Sense  # a clause, or a word between clauses that may say who or what


def gather(way: Parse) -> Gathered:
    said = Gathered(way, way.reasons)
    items: list[Item] = []
    joiner = ""
    for sense in phrases_in([sense for sense in way.senses if sense.kind not in _UNSPOKEN]):
        joiner = _take(sense, joiner, items, said)
    _end_with(joiner, said)
    suits = [item.value for item in items if isinstance(item, Sense) and item.kind in ("suit", "named")]
    said.trumps = set(map(Suit, suits))
    if len(suits) > 1:
        said.count_against(Reason.TWO_SUITS)
    said.names = _attach(items, "who")
    said.topics = set(_attach(items, "topic"))
    return said


def _take(sense: Sense, joiner: str, items: list[Item], said: Gathered) -> str:
    """Put the next phrase where it belongs. `joiner` stood before it; the one to carry on is returned."""
    if sense.kind == "joiner":
        return max(joiner, str(sense.value), key=_JOINERS.index)
    if sense.kind in (*_AMOUNTS, *_EVENTS):
        _add_part(items, Phrase(*sense, joiner), said)
        return ""
    if sense.kind in _LABELS:
        if joiner:
            items.append(Sense("joiner", joiner))
        items.append(sense)
        return "plus" if joiner == "plus" and sense.kind != "who" else ""
    if sense.kind in _MARKS:
        said.mark(sense.kind, sense.value)
    elif sense.kind == "unclear":
        said.count_against(Reason.UNCLEAR_PHRASE)
    else:
        said.count_against(Reason.PASSED_OVER)
    follows_a_clause = bool(items) and isinstance(items[-1], Clause)
    if sense.kind == "correction" and sense.value != "forgot" and follows_a_clause:
        return "instead"
    return joiner


def _end_with(joiner: str, said: Gathered) -> None:
    if joiner == "plus" and len(said.parts) == 1:  # "20 more"
        said.mark("correction", "forgot")
    elif joiner in ("and", "slash", "plus"):
        said.count_against(Reason.BREAKS_OFF)


def _add_part(items: list[Item], part: Phrase, said: Gathered) -> None:
    last = items[-1] if items else None
    if not isinstance(last, Clause):
        if part.joiner == "equals":  # "the bid is 300" is no total
            part = part._replace(joiner="")
    elif part.joiner == "instead" and not last.is_an_event:  # "200, no wait, 220"
        last.parts = [part._replace(joiner=last.joiner)]
        said.mark("second thought", said.marks.pop("correction"))
        said.count_against(Reason.SECOND_THOUGHT)
        return
    elif _continues(last, part):
        last.parts.append(part)
        return
    elif last.parts[0].kind == "ending" and part.kind == "number" and not part.joiner:  # "we tossed 60"
        said.count_against(Reason.FIGURE_AFTER_ENDING)
    clause = Clause([part])
    items.append(clause)
    said.clauses.append(clause)


def _continues(clause: Clause, part: Phrase) -> bool:
    """A new figure starts a new clause, unless it is plainly added or stands among the names of melds."""
    if clause.is_an_event or part.kind in _EVENTS or part.joiner == "slash":
        return False
    if part.kind != "number" and part.value != "nothing":
        return True
    return part.joiner == "plus" or clause.names_meld or clause.parts[-1].value in ("but", "all")


def _attach(items: list[Item], kind: str) -> list[Any]:
    """Give each name, or each topic, to its clause, and return those left over.

    It belongs to the clause after it, unless there is none, or the whole line puts them last: "150 for Ann,
    40 for Cal".
    """
    line = [item for item in items if isinstance(item, Clause) or item.kind in (kind, "joiner")]
    labels = [place for place, item in enumerate(line) if isinstance(item, Sense) and item.kind == kind]
    come_last = bool(labels) and _clause_beside(line[labels[-1] + 1 :]) is None
    spare = []
    for place in labels:
        value = cast(Sense, line[place]).value
        before = _clause_beside(reversed(line[:place]))
        after = _clause_beside(line[place + 1 :])
        is_free = before is not None and not getattr(before, kind)
        if is_free and (after is None or (come_last and line[place - 1] is before)):
            setattr(before, kind, value)
        elif after:
            setattr(after, kind, value)
        else:
            spare.append(value)
    return spare


def _clause_beside(items: Iterable[Item]) -> Clause | None:
    nearest = next((item for item in items if isinstance(item, Clause) or item.kind != "joiner"), None)
    return nearest if isinstance(nearest, Clause) else None
