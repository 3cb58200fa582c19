"""What several forms ask for in the same way: targets, modifiers, conditions and real dice."""

from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import ANYONE, BESIDE_VERB, GM_ONLY, FormBuilder, Role
from veilkeeper.core.words import signed
from veilkeeper.games.opposed_d6.rules.character import CONDITIONS, MOST_MODIFIER, Actor, Condition
from veilkeeper.games.opposed_d6.rules.outcomes import COURSES, base_damage
from veilkeeper.games.opposed_d6.rules.scenes.fight import within_reach
from veilkeeper.story.world.npcs import tells_numbers

_RELATED = {0: "No related ability", 1: "1 or 2 related", 3: "3 or more related"}


def told_to(actor: Actor) -> tuple[Role, ...]:
    """Who may be offered something that gives the actor's pools or conditions."""
    return ANYONE if tells_numbers(actor) else GM_ONLY


def die(adds: int) -> str:
    return f"d6{signed(adds)}" if adds else "d6"


def bonus(actor: Actor) -> str:
    return f" ({signed(actor.bonus)})" * tells_numbers(actor)


def modifier(form: FormBuilder, line: str) -> int:
    about = "Normally one situation bonus and one penalty at most. Conditions count by themselves."
    return form.number("modifier", "Mod", -MOST_MODIFIER, MOST_MODIFIER, signed=True, help=about, line=line)


def face(form: FormBuilder, label: str = "Real die", line: str = "", *, focused: bool = False) -> int | None:
    (typed,) = form.faces("faces", 1, label, help="The face of a real die", focused=focused, line=line) or (None,)
    return typed


def faces(form: FormBuilder, number: int, theirs: str, line: str = BESIDE_VERB) -> list[int | None]:
    """The roller's, then the others'. The app rolls those that are not typed."""
    about = f"The roller’s face, then {theirs}. With the roller’s alone, the app rolls the rest."
    return [*(form.faces("faces", number, or_first=True, help=about, line=line) or ()), *[None] * number][:number]


def rivals(state: State, actor: Actor) -> list[Actor]:
    """Who can be a target, the likeliest first: those of the other side who still stand, and have been met."""
    others = (each for each in within_reach(state, actor.id) if each.id != actor.id)
    return sorted(others, key=lambda each: (each.KIND == actor.KIND, each.defeated, each.hidden))


def related(actor: Actor) -> list[tuple[int, str]]:
    return [
        (number, words + f": {die(base_damage(0, actor.level, number))} damage" * tells_numbers(actor))
        for number, words in _RELATED.items()
    ]


def conditions(actor: Actor) -> list[tuple[Condition, str]]:
    return [(each, f"{each.title()} (now {actor.conditions.of(each)})") for each in CONDITIONS]


def courses(actor: Actor) -> list[tuple[Condition, str]]:
    """The illnesses that they have or, with none, both."""
    held = [each for each in COURSES if actor.conditions.of(each)] or COURSES
    return [(each, f"{each.title()}, rolled {COURSES[each]} (now {actor.conditions.of(each)})") for each in held]


def priced(modifiers: dict[int, str]) -> list[tuple[int, str]]:
    return [(adds, f"{words} ({signed(adds)})" if adds else words) for adds, words in modifiers.items()]
