"""Gathering a line's phrases into who, what and how much, without knowing the deal."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from scorepad.rules.cards import Suit
from scorepad.speech.phrases import phrases_in
from scorepad.speech.words import DOUBT, Parse, Sense

Whom = tuple[int | str, ...]  # seats, and words such as "we"
_AMOUNTS = ("number", "meld", "cards", "tally")
_EVENTS = ("ending", "event")
# The kinds of word that are about the line as a whole.
_MARKS = (
    *("hedge", "correction", "denied", "difference", "elsewhere", "ask", "subject"),
    *("word", "onward", "outcome", "trump", "total", "trick count", "ranks"),
)
_MISFIT = DOUBT + 4  # for a known word that has no place in the line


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
    cost: int
    clauses: list[Clause] = field(default_factory=list)
    trumps: set[Suit] = field(default_factory=set)
    names: list[Whom] = field(default_factory=list)  # those that belong to no clause
    topics: set[str] = field(default_factory=set)  # likewise
    marks: dict[str, list[Any]] = field(default_factory=dict)  # by kind, the words about the line as a whole
    looks_back: bool = False  # it says "was" or "were"

    @property
    def is_senseless(self) -> bool:
        """Whether a figure is a difference or one of two, or a rank has no suit. None is guessed at."""
        return "difference" in self.marks or "ranks" in self.marks

    @property
    def corrects(self) -> bool:
        return "correction" in self.marks or "denied" in self.marks

    @property
    def adds(self) -> bool:
        """Whether it gives meld that was forgotten."""
        return "forgot" in self.marks.get("correction", ()) or any(
            c.joiner == "plus" for c in self.clauses[:1]
        )


def gather(way: Parse) -> Gathered:
    gathered, joiner = Gathered(way.cost), ""
    items: list[Clause | Sense] = []  # the clauses, and the words between them that may say who and what
    senses = [sense for sense in way.senses if sense.kind != "past"]
    gathered.looks_back = len(senses) < len(way.senses)
    for sense in phrases_in(senses):
        last = items[-1] if items else None
        if sense.kind == "joiner":
            joiner = _stronger(joiner, sense.value)
        elif sense.kind in (*_AMOUNTS, *_EVENTS):
            _add_part(items, Phrase(*sense, joiner), gathered)
            joiner = ""
        elif sense.kind in ("who", "topic", "suit", "named"):
            items += [Sense("joiner", joiner), sense] if joiner else [sense]
            joiner = joiner if joiner == "plus" and sense.kind != "who" else ""
        elif sense.kind in _MARKS:
            gathered.marks.setdefault(sense.kind, []).append(sense.value)
            if sense.kind == "correction" and sense.value != "forgot" and isinstance(last, Clause):
                joiner = "instead"
        else:
            gathered.cost += _MISFIT
    if joiner == "plus" and len(gathered.clauses) == 1 and len(gathered.clauses[0].parts) == 1:  # "20 more"
        gathered.marks.setdefault("correction", []).append("forgot")
    elif joiner in ("and", "slash", "plus"):  # the line breaks off
        gathered.cost += DOUBT
    suits = [item.value for item in items if isinstance(item, Sense) and item.kind in ("suit", "named")]
    gathered.trumps = set(map(Suit, suits))
    gathered.cost += DOUBT if len(suits) > 1 else 0
    gathered.names = _attach(items, "who")
    gathered.topics = set(_attach(items, "topic"))
    return gathered


def _stronger(one: str, other: str) -> str:
    """Of two joiners together, as in ", and", the one that says more."""
    return max(one, other, key=("", "comma", "with", "equals", "and", "slash", "plus", "instead").index)


def _add_part(items: list[Clause | Sense], part: Phrase, gathered: Gathered) -> None:
    last = items[-1] if items else None
    if isinstance(last, Clause) and part.joiner == "instead" and not last.is_an_event:  # "200, no wait, 220"
        last.parts = [part._replace(joiner=last.joiner)]
        gathered.marks["hedge"] = gathered.marks.pop("correction")
    elif isinstance(last, Clause) and _continues(last, part):
        last.parts.append(part)
    else:
        if isinstance(last, Clause) and last.parts[0].kind == "ending" and not part.joiner:
            gathered.cost += DOUBT if part.kind == "number" else 0  # "we tossed 60" is no throw-in
        if part.joiner == "equals" and not isinstance(last, Clause):  # "the bid is 300" is no total
            part = part._replace(joiner="")
        items.append(clause := Clause([part]))
        gathered.clauses.append(clause)


def _continues(clause: Clause, part: Phrase) -> bool:
    """A new figure starts a new clause, unless it is plainly added or stands among the names of melds."""
    if clause.is_an_event or part.kind in _EVENTS or part.joiner == "slash":
        return False
    if part.kind != "number" and part.value != "nothing":
        return True
    return part.joiner == "plus" or clause.names_meld or clause.parts[-1].value in ("but", "all")


def _attach(items: list[Clause | Sense], kind: str) -> list[Any]:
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
        before, after = _clause_beside(reversed(line[:place])), _clause_beside(line[place + 1 :])
        is_free = before is not None and not getattr(before, kind)
        if is_free and (after is None or (come_last and line[place - 1] is before)):
            setattr(before, kind, value)
        elif after:
            setattr(after, kind, value)
        else:
            spare.append(value)
    return spare


def _clause_beside(items: Iterable[Clause | Sense]) -> Clause | None:
    nearest = next((item for item in items if isinstance(item, Clause) or item.kind != "joiner"), None)
    return nearest if isinstance(nearest, Clause) else None
