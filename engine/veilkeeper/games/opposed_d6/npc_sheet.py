"""An NPC's numbers as blocks."""

from veilkeeper.core import fields
from veilkeeper.core.blocks import Action, Card, Cards, Grid, Line, Lines, Rows
from veilkeeper.core.by_hand import Add, Remove
from veilkeeper.core.paths import Spot
from veilkeeper.core.state import State
from veilkeeper.core.words import capital, signed
from veilkeeper.games.opposed_d6.character import CONDITIONS, Actor, Npc
from veilkeeper.story.sheet_parts import notes_block, row_actions, secret_notes_row


def troubles(actor: Actor) -> list[str]:
    points = ((capital(each), actor.conditions.of(each)) for each in CONDITIONS)
    return [*(f"{name} {number}" for name, number in points if number), *["−1 on rolls"] * bool(actor.penalty)]


def npc_rows(state: State, npc_id: str) -> Rows:
    if (npc := state.get(Npc, npc_id)) is None:
        return ()
    at = Spot.of(state, npc)
    card = Card(
        key=npc.id,
        name=fields.text(at.at("name"), "NPC’s name"),
        fields=(
            fields.number(at.at("level"), "Level"),
            fields.fact(at, "Ability bonus", signed(npc.bonus)),
            fields.number(at.at("armor"), "Armor"),
            fields.choice(at.at("morale"), "Morale"),
        ),
        actions=(
            Action(label="Task", name="task", subject=at.path),
            Action(label="Attack", name="attack", subject=at.path),
            Action(label="Check", name="check", subject=at.path),
            Action(label="Remove", move=Remove(path=at.path), place="menu"),
        ),
    )
    pools = tuple(
        fields.number(at.at(f"{pool}_points").at(part), label)
        for part in ("current", "max")
        for pool in ("hit", "luck", "power")
        for label in [f"{capital(pool)} {'points' if part == 'current' else 'maximum'}"]
    )
    listed = at.at("abilities")
    rows = [listed.at(ability.id) for ability in npc.abilities]
    abilities = Lines(
        key="abilities",
        title="Abilities",
        lines=tuple(
            Line(key=row.value.id, name=fields.text(row.at("name"), "Ability", "Ability"), actions=row_actions(row))
            for row in rows
        ),
        actions=(Action(label="+ Ability", move=Add(path=listed.path, value={})),),
    )
    conditions = tuple(fields.number(at.at("conditions").at(each), capital(each)) for each in CONDITIONS)
    return (
        (Cards(key="npc", cards=(card,)),),
        (Grid(key="pools", title="Points", fields=pools),),
        (Grid(key="conditions", title="Conditions", fields=conditions, columns=5),),
        (abilities, notes_block(at)),
        *secret_notes_row(at),
    )
