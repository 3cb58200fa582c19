"""A new character, from a role or from scratch."""

import re
from collections.abc import Mapping

from veilkeeper.core.editing.documents import plain
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Json
from veilkeeper.core.words import capital
from veilkeeper.games.opposed_d6.rules.character import POOL_TITLES
from veilkeeper.games.opposed_d6.rules.levels import level_splits
from veilkeeper.games.opposed_d6.rules.roles import (
    SPECIALIST,
    Role,
    Specialization,
    Split,
    role_combat,
    roles,
    specializations,
)
from veilkeeper_data import load


def starting_splits(state: State, role: Role | None, level: int) -> list[Split]:
    return [each.times(level) for each in level_splits(state, role.name if role else "")]


def role_words(role: Role | None, school: Specialization | None) -> dict[str, str]:
    """A role's abilities, gear and tips, as text that a player can edit."""
    if role is None:
        return {"abilities": "", "gear": "", "tips": ""}
    abilities = (*role.abilities, *(school.abilities if school else ()))
    return {"abilities": ", ".join(abilities), "gear": ", ".join(role.gear), "tips": role.tips}


def build(level: int, points: Split, armor: int, tradition: str, words: Mapping[str, str], role: str = "") -> Json:
    """Fields for `AddCharacter`. `words` has the keys of `role_words`."""
    attacks, defence = role_combat(role, (each["name"] for each in _rows(words["abilities"])))
    return {
        "attacks": plain(attacks),
        "defence": defence,
        "level": level,
        "armor": armor,
        "abilities": _rows(words["abilities"]),
        "gear": _rows(words["gear"]),
        "tips": words["tips"].strip(),
        "traditions": _rows(tradition),
        **{pool: {"max": getattr(points, pool)} for pool in POOL_TITLES},
    }


def made_up(dice: Dice) -> tuple[Json, Role, Specialization | None]:
    """Someone by chance: who they are, their role, and a specialization if it has them."""
    stock, role = load("games/opposed-d6/names.json"), dice.pick(roles())
    who = {"name": dice.pick(stock["names"]), "concept": dice.pick(stock["concepts"])}
    return who, role, dice.pick(specializations()) if role.name == SPECIALIST else None


def _rows(text: str) -> list[Json]:
    # A comma inside brackets or a number parts nothing: "rope (hemp, 10 m)", "1,000 coins".
    names = (part.strip() for part in re.split(r"\n|,(?!\d{3}\b|[^(),]*(?:,[^(),]*){0,9}\))", text))
    return [{"name": capital(name)} for name in names if name]
