"""The sheet of a character or an NPC, and a character's row in a spreadsheet."""

from functools import partial

from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.game import Medium
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.state import State
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action, Card, Cards, Grid, Line, Lines, Prose, Reminder, Rows, Sections, Sheet
from veilkeeper.core.sheet.fields import Fact, Field, Number, Tone
from veilkeeper.core.words import count, signed
from veilkeeper.games.opposed_d6.rules.character import (
    CONDITIONS,
    HEAVY_ARMOR,
    POINTS_PER_LEVEL,
    POOL_TITLES,
    Character,
    Npc,
    SavedAttack,
    armor_name,
)
from veilkeeper.games.opposed_d6.rules.levels import balance, maximums, points_at
from veilkeeper.games.opposed_d6.rules.power_lists import TIERS, Tradition, power_scale, source_grade, tradition_named
from veilkeeper.games.opposed_d6.rules.roles import SPECIALIST, combat, role_named
from veilkeeper.games.opposed_d6.rules.status_text import plight
from veilkeeper.games.opposed_d6.sheet.conditions import bands, tracks
from veilkeeper.story.sheet import parts
from veilkeeper.story.sheet.blanks import emptied, is_blank, rows_of

_ROLLS = {"task": "Task", "attack": "Attack", "power": "Use a power…"}
_POOL_TONES: dict[str, Tone] = {"hit_points": "danger", "luck_points": "resource", "power_points": "accent"}
_PIPS_TO_INK = 10
REMINDERS = (
    Reminder(
        title="Margin.", text="3+: a benefit or critical. 1–2: success. 0: at a cost. Less: failure, worse from −3."
    ),
    Reminder(title="Damage.", text="Your die, plus half your Level with 1–2 related abilities, or all of it with 3."),
    Reminder(title="Luck.", text="A point re-rolls a d6 or clears a condition point, once a round."),
    Reminder(title="Overreach.", text="Up to 3 power points, for as much Stress, Fatigue, Madness or Corruption."),
    *(
        Reminder(
            title=f"{tier.name} power, {count(tier.cost, 'point')}.",
            text=f"Reaches {tier.reach}. Lasts {tier.duration}.",
        )
        for tier in TIERS.values()
    ),
)


def sheet(state: State, character: Character, medium: Medium) -> Sheet:
    at = Spot.of(state, character)
    role = role_named(character.role)
    roles = [parts.detail(at, "role")]
    if character.specialization or is_blank(character) or (role and role.name == SPECIALIST):
        roles.append(parts.detail(at, "specialization"))
    level = fields.number(at.at("level"), "Level", tone="accent")
    header = parts.sheet_header(at, roles, (level,), Action(label="Level up…", offer="level_up", actor=character.id))
    skills = _abilities(at, medium)
    gear = _things(at.at("gear"), medium, "Gear", "Item").but(hint="Weapons, tools and whatever else is carried.")
    tips = fields.text(at.at("tips"), "Role-playing tips", "What they want, and how they behave.")
    prose = (Prose(key="tips", title="Role-playing tips", text=tips), parts.notes_block(at))
    conditions, powers = tracks(at.at("conditions"), medium), _power_rows(at, medium)
    if medium == "paper":
        ((traditions, sources),) = powers
        rows = (
            (_printed_pools(at), sources),
            (skills,),
            (_combat(at, medium),),
            (gear,),
            (conditions,),
            (traditions, *prose),
            (bands(),),
        )
        header = header.but(counters=_printed_counters(state, at, level))
        return Sheet(header=header, rows=rows, reminders=REMINDERS)
    top = ((_pools(at),), (_figures(state, at),), (skills,), (_combat(at, medium),), (conditions,), (gear,))
    return Sheet(
        header=header, rows=(*top, *powers, prose, *parts.secret_notes_row(at), (bands(),)), reminders=REMINDERS
    )


def _pool_fields(at: Spot) -> tuple[Field, ...]:
    """The three tracks, and what they or a condition have brought about."""
    state = plight(at.value)
    return *(_pool(at, key) for key in POOL_TITLES), *[fields.fact(at, "State", state, "danger")] * bool(state)


def _rolls(at: Spot) -> tuple[Action, ...]:
    return tuple(Action(label=label, offer=key, actor=at.value.id) for key, label in _ROLLS.items())


def _abilities(at: Spot, medium: Medium) -> Lines:
    lines = _things(at.at("abilities"), medium, "Abilities", "Ability")
    return lines.but(hint="When one fits a roll, add the ability bonus.")


def _combat(at: Spot, medium: Medium) -> Lines:
    actor, attacks = at.value, at.at("attacks")

    def line(row: Spot) -> Line:
        roll = Action(label="Attack", offer="attack", actor=actor.id, values=(("with", row.value.id),))
        return Line(
            key=row.value.id,
            name=fields.text(row.at("name"), "Attack", "Name this attack"),
            details=(fields.text(row.at("abilities"), "Related abilities", "related abilities"),),
            actions=(roll, *parts.row_actions(row)),
        )

    defence = fields.text(at.at("defence"), "Defends with", combat(actor)[1] or "an ability")
    guard = Line(key="=defence", label="Defends with" * (medium == "screen" or bool(actor.defence)), details=(defence,))
    actions, lines = parts.adding(attacks, "an attack"), rows_of(attacks, line, medium, 1)
    if not actor.attacks and (usual := combat(actor)[0]):
        actions = (Action(label="Change the role’s attacks", move=Set(path=attacks.path, value=usual)),)
        lines = (*(_role_attack(at, each) for each in usual), *lines)
    lines, columns = (*lines, guard), 2 if medium == "paper" else 1
    return Lines(key="attacks", title="Combat", lines=lines, columns=columns, actions=actions)


def _role_attack(at: Spot, attack: SavedAttack) -> Line:
    roll = Action(label="Attack", offer="attack", actor=at.value.id, values=(("with", attack.id),))
    related = Fact(path=(*at.path, f"={attack.id}"), label="", value=attack.abilities or "no related ability")
    return Line(key=f"={attack.id}", label=attack.name, details=(related,), actions=(roll,))


def _pool(at: Spot, key: str) -> Number:
    return fields.track(at.at(key).at("current"), POOL_TITLES[key], tone=_POOL_TONES[key])


def _power_scale(at: Spot) -> Field:
    return fields.fact(at, "Power scale", power_scale(at.value.power_points.max))


def _pools(at: Spot) -> Cards:
    actions = (
        *_rolls(at),
        Action(label="Rest…", offer="rest", actor=at.value.id),
        Action(label="Give luck back…", offer="give_luck", actor=at.value.id, place="menu"),
    )
    return Cards(key="pools", cards=(Card(key="pools", title="Pools", fields=_pool_fields(at), actions=actions),))


def _printed_pools(at: Spot) -> Lines:
    def line(key: str) -> Line:
        gauge, blank = _pool(at, key), is_blank(at.value)
        if blank or not gauge.high:
            gauge = gauge.but(prices=(0,) * (_PIPS_TO_INK if blank else POINTS_PER_LEVEL))
        scale = (_power_scale(at),) * (key == "power_points" and bool(blank or gauge.high))
        made = Line(key=key, label=POOL_TITLES[key], details=scale, gauge=gauge)
        return emptied(made) if blank else made

    # An empty field prints its own label.
    helper = Line(
        key="helper", label="Helper" * bool(at.value.helper), details=(fields.text(at.at("helper"), "Helper"),)
    )
    return Lines(key="pools", title="Pools", lines=(*map(line, POOL_TITLES), helper))


def _figures(state: State, at: Spot) -> Grid:
    figures: tuple[Field, ...] = (
        fields.fact(at, "Ability bonus", signed(at.value.bonus)),
        fields.fact(at, "Level points", *_balance(state, at.value)),
        _power_scale(at),
        _armor(at),
        fields.text(at.at("helper"), "Helper", "None"),
    )
    return Grid(key="figures", title="At a glance", fields=figures, columns=5)


def _balance(state: State, character: Character) -> tuple[str, Tone]:
    return balance(points_at(state, character.level), maximums(character).total)


def _armor(at: Spot) -> Number:
    burden = ": −1 to climb, swim, sneak" if at.value.armor == HEAVY_ARMOR else ""
    return fields.number(at.at("armor"), "Armor", note=armor_name(at.value.armor) + burden)


def _printed_counters(state: State, at: Spot, level: Number) -> tuple[Number, ...]:
    character: Character = at.value
    armor, plus = _armor(at), character.bonus
    bonus = Number(path=(*at.path, "=bonus"), label="Ability bonus", value=plus, low=plus, high=plus, signed=True)
    if is_blank(character):
        return (
            level.but(note=f"each gives {count(points_at(state, 1), 'point')} to share among the pools"),
            bonus.but(note="+1 at Level 1, +2 from 4, +3 from 7"),
            armor.but(note="1 light, 2 medium, 3 heavy"),
        )
    return level.but(note=_balance(state, character)[0].lower()), bonus.but(note="add it when an ability fits"), armor


def _things(at: Spot, medium: Medium, title: str, noun: str) -> Lines:
    columns = 4 if medium == "paper" else 3
    lines = rows_of(at, partial(parts.name_line, noun, noun), medium, 8, columns)
    return Lines(
        key=at.path[-1], title=title, lines=lines, columns=columns, actions=parts.adding(at, f"an {noun.lower()}")
    )


def npc_rows(state: State, npc: Npc) -> Rows:
    at = Spot.of(state, npc)
    card = Card(key=npc.id, title="Numbers", fields=_pool_fields(at), actions=_rolls(at))
    figures = (
        fields.number(at.at("level"), "Level"),
        fields.fact(at, "Ability bonus", signed(npc.bonus)),
        fields.number(at.at("armor"), "Armor"),
        fields.choice(at.at("morale"), "Morale"),
    )
    return (
        (Cards(key="npc", cards=(card,)),),
        (Grid(key="figures", title="At a glance", fields=figures, columns=4),),
        (_abilities(at, "screen").but(columns=1),),
        (_combat(at, "screen"),),
        (tracks(at.at("conditions"), "screen").but(columns=1),),
    )


def party_fields(state: State, character: Character) -> Sections:
    at = Spot.of(state, character)
    player, role, helper = (fields.text(at.at(label.lower()), label) for label in ("Player", "Role", "Helper"))
    level, armor = (fields.number(at.at(label.lower()), label) for label in ("Level", "Armor"))
    return (
        ("", (player, role, level, fields.fact(at, "Ability bonus", signed(character.bonus)), armor, helper)),
        ("Pools", (*(_pool(at, key) for key in POOL_TITLES), fields.fact(at, "State", plight(character)))),
        ("Conditions", tuple(fields.number(at.at("conditions", each), each.title()) for each in CONDITIONS)),
        ("Abilities", parts.numbered(at.at("abilities"), "Ability")),
        ("Gear", parts.numbered(at.at("gear"), "Item")),
    )


def _power_rows(at: Spot, medium: Medium) -> Rows:
    character, rows = at.value, at.at("traditions").rows()
    browse = Action(label="Catalogue…", name="catalogue", subject=at.path)
    traditions = Cards(
        key="traditions",
        title="Power traditions",
        hint="Wizardry, Miracles, Telepathy: the kinds of power that this character can work.",
        cards=rows_of(at.at("traditions"), _tradition, medium, 3),
        actions=(browse, *parts.adding(at.at("traditions"), "your own")),
    )
    sources = Lines(
        key="sources",
        title="Stored power",
        hint="Items, places and allies that hold power points. They do not refill by themselves.",
        lines=rows_of(at.at("sources"), _source, medium, 4),
        actions=(browse, *parts.adding(at.at("sources"), "your own")),
    )
    if medium == "paper":
        return ((traditions, sources),)
    gifted = character.power_points.max or character.traditions or character.sources
    effects = [(_effects(row, known),) for row in rows if (known := tradition_named(row.value.name))]
    return (traditions,), *effects, (sources,), *([(_tiers(at),)] if gifted else [])


def _effects(row: Spot, known: Tradition) -> Grid:
    tiers = (fields.fact(row, TIERS[key].title, words) for key, words in known.tiers.items())
    return Grid(key=f"effects:{row.value.id}", title=f"{known.name}, tier by tier", fields=tuple(tiers), columns=2)


def _tradition(row: Spot) -> Card:
    hint = "Your own notes on it" if tradition_named(row.value.name) else "What it can do"
    return Card(
        key=row.value.id,
        name=fields.text(row.at("name"), "Tradition", "Name this tradition"),
        body=(fields.text(row.at("text"), "Tradition notes", hint),),
        actions=parts.row_actions(row),
    )


def _source(row: Spot) -> Line:
    return Line(
        key=row.value.id,
        name=fields.text(row.at("name"), "Source", "Name this source"),
        details=(
            fields.text(row.at("kinds"), "Good for", "kinds of power"),
            fields.fact(row, "Grade", source_grade(row.value.max)),
        ),
        gauge=fields.track(row.at("current"), row.value.title, tone="accent", pip="diamond"),
        actions=parts.row_actions(row),
    )


def _tiers(at: Spot) -> Lines:
    lines = tuple(
        Line(
            key=key,
            label=tier.title,
            details=(fields.fact(at, f"{tier.name} reach", f"{tier.reach} · {tier.duration}"),),
        )
        for key, tier in TIERS.items()
    )
    return Lines(key="tiers", title="Reach and duration", lines=lines)
