"""Keepers in the Dark in play: how the crew stands, and what each of them can do."""

from functools import partial

from veilkeeper.core import limits
from veilkeeper.core.editing.edit_moves import Add
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import Form, FormBuilder, Values
from veilkeeper.core.play.offers import Offer, PendingRoll, PlayGuide
from veilkeeper.core.play.overview import CardLine, Gauge, Overview, PartyCard, tally
from veilkeeper.core.words import count, signed
from veilkeeper.games.keepers_in_the_dark.play import rolls
from veilkeeper.games.keepers_in_the_dark.rules import status_text
from veilkeeper.games.keepers_in_the_dark.rules.character import HINDERING_LEVEL, WORST_LEVEL, Character, Score
from veilkeeper.games.keepers_in_the_dark.rules.rolls import SpendEdge, Unassigned


class Guide(PlayGuide):
    def overview(self, state: State) -> Overview:
        return Overview(heading="The crew", aim=status_text.of_crew(state))

    def card(self, state: State, character: Character) -> PartyCard:
        injuries = sorted(character.injuries, key=lambda injury: -injury.level)
        hurt = [
            CardLine(
                lead="−1" if each.level >= HINDERING_LEVEL else "",
                name=each.name or "An injury",
                gauge=Gauge(label="", value=each.level, size=WORST_LEVEL, tone="danger", form="diamond"),
            )
            for each in injuries
        ]
        trained = sorted((each for each in character.actions if each.dots), key=lambda score: -score.dots)
        able = (CardLine(lead=signed(each.modifier), name=each.name) for each in character.abilities if each.modifier)
        return PartyCard(
            gauges=(
                Gauge(label="Stress", value=character.stress, size=character.stress_max, tone="danger", form="square"),
                tally(character.edges, "edge", "accent"),
            ),
            status="stress track full" if character.stress_full else "",
            lines=(*hurt, *map(_dots, trained)),
            reserves=(*map(_dots, character.attributes), *able),
        )

    def offers(self, state: State, actor: Character) -> tuple[Offer, ...]:
        return *rolls.offers(state, actor), _spend_edge(actor), _injury(actor)

    def pending(self, state: State, roll: Unassigned, values: Values) -> PendingRoll:
        return rolls.pending(roll, values)


def _dots(score: Score) -> CardLine:
    return CardLine(lead=str(score.dots), name=score.name or "Unnamed")


def _spend_edge(character: Character) -> Offer:
    intro = "The table decides what an edge buys. Your note goes in the journal."
    form = Form(partial(_edge_form, character), "Spend 1 edge", intro=intro)
    price = f"{count(character.edges, 'edge')} in hand."
    closed = "" if character.edges else "There is no edge to spend. A crit gains one."
    return Offer("spend_edge", "Spend an edge", price, form, closed, topic="Crits and edges")


def _injury(character: Character) -> Offer:
    """Typing into a blank row would tell the story nothing."""

    def build(form: FormBuilder) -> Add:
        name = form.text("name", "Injury", most=limits.NAME, hint="What hurts?", line="injury")
        level = form.number("level", "Level", 1, WORST_LEVEL, 1, tone="danger", line="injury")
        form.require("" if name else "An injury needs a name.")
        return Add(path=(*character.key, "injuries"), value={"name": name, "level": level})

    form = Form(build, "Add", "New injury", f"From level {HINDERING_LEVEL}, an injury can take a die from a roll.")
    return Offer("injury", "Add an injury", "It goes in the story.", form, place="aside", topic="a-character")


def _edge_form(character: Character, form: FormBuilder) -> SpendEdge:
    return SpendEdge(character=character.id, note=form.text("note", "What does it buy?"))
