"""Counting each game or night once, whatever its files are called. Files with one id are copies."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

from scorepad.errors import ScorepadError
from scorepad.storage.keeper import Keeper, Replayed
from scorepad.wording import for_a_shell, harmless, some_of

# All that a file holds, each fact with the words for it. Two copies agree on a fact by having the same key.
Facts = Mapping[object, str]
_MOST_NAMED = 8


@dataclass
class Counted(Generic[Replayed]):
    """The files that go into a total, and what the total leaves out."""

    files: dict[Path, Replayed] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    losses: list[str] = field(default_factory=list)  # of the files that are counted, with how to mend them
    left_out: list[str] = field(default_factory=list)  # short sentences, fit for a page that is pinned up


def each_once(
    keeper: Keeper[Any, Replayed],
    paths: Iterable[Path],
    facts_of: Callable[[Replayed], Facts],
    is_wanted: Callable[[Replayed], bool],
) -> Counted[Replayed]:
    found = Counted[Replayed]()
    by_id: dict[object, dict[Path, Replayed]] = defaultdict(dict)
    for path in paths:
        try:
            now = keeper.load(path)
        except ScorepadError as error:
            found.doubts.append(f"a {keeper.shelf.noun} does not open, and would be left out.\n{error}")
            found.left_out.append(f"The file {harmless(path.name)} does not open, so it is not counted.")
        else:
            by_id[keeper.entered(now).id or path][path] = now
    for copies in by_id.values():
        if any(map(is_wanted, copies.values())):
            path = _fullest(keeper, copies, facts_of, found)
            if is_wanted(copies[path]):
                found.files[path] = copies[path]
    for path in found.files:
        for loss in keeper.losses(path):
            found.losses.append(loss)
            found.left_out.append(
                f"The file {harmless(path.name)} lacks something that scorepad last saved in it."
            )
    return found


def _fullest(
    keeper: Keeper[Any, Replayed],
    copies: Mapping[Path, Replayed],
    facts_of: Callable[[Replayed], Facts],
    found: Counted[Replayed],
) -> Path:
    """The copy to count. Any other that it does not cover is noted in `found`."""
    if len(copies) == 1:
        return next(iter(copies))
    facts = {path: facts_of(now) for path, now in copies.items()}
    fullest = max(facts, key=lambda path: (len(facts[path]), -len(path.name)))
    for path in copies:
        if lost := only_in(facts[path], facts[fullest]):
            noun, name = keeper.shelf.noun, for_a_shell(keeper.shelf.name(path))
            found.doubts.append(
                f"two copies of one {noun} have gone different ways, and only the first would be counted.\n"
                f"{what_only_each_has(fullest, facts[fullest], path, facts[path])}\n"
                f"To put the second aside: {keeper.shelf.list_command} --delete {name}\n"
                f'If they are two {noun}s, keep both: in an editor, give one another id, such as id = "b".'
            )
            found.left_out.append(
                f"The file {harmless(path.name)} is not counted, as it disagrees with "
                f"{harmless(fullest.name)}. Only it has {lost}."
            )
    return fullest


def only_in(facts: Facts, others: Facts) -> str:
    """What these facts have that the others lack, in words. It is empty if the others hold them all."""
    own = list(dict.fromkeys(words for fact, words in facts.items() if fact not in others))
    return some_of(own, _MOST_NAMED) if own else ""


def what_only_each_has(one: Path, its_facts: Facts, other: Path, other_facts: Facts) -> str:
    return (
        f"Only {one} has {only_in(its_facts, other_facts)}.\n"
        f"Only {other} has {only_in(other_facts, its_facts)}."
    )
