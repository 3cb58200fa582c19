"""The whole catalogue as one searchable list, and taking a tradition or a source from it."""

from functools import cache
from typing import Literal

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.reading import guess, quoted
from veilkeeper.core.model.values import Id, Name, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.search import folded
from veilkeeper.core.words import capital, count, fresh_id, listed
from veilkeeper.games.opposed_d6.rules import power_lists
from veilkeeper.games.opposed_d6.rules.character import Character, Source, Tradition, armor_name
from veilkeeper.games.opposed_d6.rules.roles import SPECIALIST, Role, Specialization, roles, specializations

Shelf = Literal["role", "specialization", "tradition", "source"]


class Article(Value):
    shelf: Shelf
    name: str
    tag: str
    """Its kind and chief numbers, in a line."""
    description: str
    facts: tuple[tuple[str, str], ...]


@cache
def articles() -> tuple[Article, ...]:
    return (
        *map(_role, roles()),
        *map(_specialization, specializations()),
        *map(_tradition, power_lists.traditions()),
        *map(_source, power_lists.sources()),
    )


def search(words: str = "", shelf: Shelf | None = None) -> list[Article]:
    """The articles that hold every word, with matches of the name first."""
    wanted = folded(words).split()

    def holds(*texts: str) -> bool:
        whole = folded(" ".join(texts))
        return all(word in whole for word in wanted)

    found = (
        each
        for each in articles()
        if shelf in (None, each.shelf) and holds(each.name, each.tag, each.description, *dict(each.facts).values())
    )
    return sorted(found, key=lambda each: not holds(each.name))


def _role(role: Role) -> Article:
    facts = (
        ("Hit / luck / power points a Level", " or ".join(split.title for split in role.splits)),
        ("Abilities", capital(", ".join(role.abilities))),
        ("Gear", capital(", ".join(role.gear))),
        ("Armor", capital(armor_name(role.armor))),
        ("Powers", role.tradition or "None"),
        ("Role-playing tips", role.tips),
    )
    return Article(shelf="role", name=role.name, tag="Role", description=role.description, facts=facts)


def _specialization(each: Specialization) -> Article:
    tag, facts = f"{SPECIALIST} specialization", (("Abilities", capital(", ".join(each.abilities))),)
    return Article(shelf="specialization", name=each.name, tag=tag, description=each.description, facts=facts)


def _tradition(each: power_lists.Tradition) -> Article:
    facts = tuple((tier.title, each.tiers[key]) for key, tier in power_lists.TIERS.items())
    tag = f"Tradition · {each.family}"
    return Article(shelf="tradition", name=each.name, tag=tag, description=each.description, facts=facts)


def _source(each: power_lists.SourceLore) -> Article:
    facts = (
        ("Stores", f"{count(each.points, 'power point')}: {power_lists.source_grade(each.points)}"),
        ("Serves", capital(listed(each.kinds, "or")) or "Whatever its giver allows"),
    )
    tag = f"Source · {each.family} · {count(each.points, 'point')}"
    return Article(shelf="source", name=each.name, tag=tag, description=each.description, facts=facts)


class LearnTradition(Move):
    character: Id
    name: Name

    def apply(self, draft: Draft) -> None:
        character = draft.need(Character, self.character)
        if (found := power_lists.tradition_named(self.name)) is None:
            raise _unknown("tradition", self.name)
        if any(power_lists.tradition_named(each.name) is found for each in character.traditions):
            raise Refusal(f"{character.name} has {found.name} already.")
        row = Tradition(id=_row_id(found.name, character.traditions), name=found.name)
        draft.change(character, traditions=(*character.traditions, row))
        draft.say(f"{character.name} took up {found.name}.", character=character.id)


class TakeSource(Move):
    character: Id
    name: Name

    def apply(self, draft: Draft) -> None:
        character = draft.need(Character, self.character)
        if (found := power_lists.source_named(self.name)) is None:
            raise _unknown("source", self.name)
        row_id = _row_id(found.name, character.sources)
        row = Source(id=row_id, name=found.name, kinds=", ".join(found.kinds), max=found.points)
        draft.change(character, sources=(*character.sources, row))
        stored = count(found.points, "power point")
        gained = f"{character.name} gained a source: {found.name}"
        draft.say(f"{gained}, with {stored}.", character=character.id, story=f"{gained}.")


def _row_id(name: str, rows: tuple[Tradition | Source, ...]) -> str:
    if len(rows) >= limits.ROWS:
        raise Refusal(f"A list on a sheet holds at most {limits.ROWS} rows.")
    return fresh_id(name, {row.id for row in rows})


def _unknown(shelf: Shelf, name: str) -> Refusal:
    names = [each.name for each in search(shelf=shelf)]
    return Refusal(f"The catalogue has no {shelf} {quoted(name)}.{guess(name, names)}")
