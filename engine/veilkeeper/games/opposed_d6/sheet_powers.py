"""The part of a sheet that holds powers: traditions, tiers and stored power."""

from veilkeeper.core import fields
from veilkeeper.core.blocks import Action, Card, Cards, Line, Lines, Reminder, Rows
from veilkeeper.core.by_hand import Add
from veilkeeper.core.game import Medium
from veilkeeper.core.paths import Spot
from veilkeeper.core.words import count
from veilkeeper.games.opposed_d6.lore import TIERS, source_grade, tradition_named
from veilkeeper.story.sheet_parts import row_actions

TIER_REMINDERS = tuple(
    Reminder(title=f"{tier.name} power, {tier.cost}.", text=f"Reaches {tier.reach}. Lasts {tier.duration}.")
    for tier in TIERS.values()
)


def power_rows(at: Spot, medium: Medium) -> Rows:
    character, rows = at.value, at.at("traditions").rows()
    browse = Action(label="Catalogue…", name="catalogue", subject=at.path)
    traditions = Cards(
        key="traditions",
        title="Power traditions",
        hint="Wizardry, Miracles, Telepathy: the kinds of power that this character can work.",
        cards=tuple(_tradition(row, medium) for row in rows),
        actions=(browse, Action(label="+ Your own", move=Add(path=at.at("traditions").path))),
    )
    sources = Lines(
        key="sources",
        title="Stored power",
        hint="Items, places and allies that hold power points. They do not refill by themselves.",
        lines=tuple(_source(row) for row in at.at("sources").rows()),
        spare=1,
        actions=(browse, Action(label="+ Your own", move=Add(path=at.at("sources").path))),
    )
    if medium == "paper":
        return ((traditions, sources),)
    gifted = character.power_points.max or character.traditions or character.sources
    return (traditions,), (sources,), *([(_tiers(at),)] if gifted else [])


def _tradition(row: Spot, medium: Medium) -> Card:
    known = tradition_named(row.value.name)
    tiers = known.tiers.items() if known and medium == "screen" else ()
    hint = "Your own notes on it" if known else "What it can do"
    return Card(
        key=row.value.id,
        name=fields.text(row.at("name"), "Tradition", "Name this tradition"),
        fields=tuple(fields.fact(row, f"{TIERS[key].name} · {TIERS[key].cost}", words) for key, words in tiers),
        body=(fields.text(row.at("text"), "Tradition notes", hint),),
        actions=row_actions(row),
    )


def _source(row: Spot) -> Line:
    return Line(
        key=row.value.id,
        name=fields.text(row.at("name"), "Source", "Name this source"),
        details=(
            fields.text(row.at("kinds"), "Serves", "kinds of power"),
            fields.fact(row, "Grade", source_grade(row.value.max)),
        ),
        gauge=fields.track(row.at("current"), row.value.title, tone="accent", pip="diamond"),
        actions=row_actions(row),
    )


def _tiers(at: Spot) -> Lines:
    lines = tuple(
        Line(
            key=tier.key,
            label=f"{tier.name}, {count(tier.cost, 'point')}",
            details=(fields.fact(at, f"{tier.name} reach", f"{tier.reach} · {tier.duration}"),),
        )
        for tier in TIERS.values()
    )
    return Lines(key="tiers", title="Reach and duration", lines=lines)
