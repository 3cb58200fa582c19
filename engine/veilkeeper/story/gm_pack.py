"""The GM pack: what the GM needs on paper, secrets included. It is worked out for any game."""

from collections.abc import Iterator, Sequence

from veilkeeper.core.model.pictures import Handout
from veilkeeper.core.model.records import Character, Figure, GmNotes, Npc, SecretNotes
from veilkeeper.core.model.state import State
from veilkeeper.core.play.short_sheet import at_a_glance
from veilkeeper.core.sheet.blocks import Block, Card, Lines, Prose, Sheet, fields_in
from veilkeeper.core.sheet.fields import Choice, Field, Number, Rating, Text, Track, house_fields
from veilkeeper.core.sheet.pack import CutCard, Deck, Illustration, Points
from veilkeeper.story.plans import Plan
from veilkeeper.story.sheet.parts import clocks, page, table_notes, text_card, words_of
from veilkeeper.story.world.encounters import Encounter
from veilkeeper.story.world.people import Person
from veilkeeper.story.world.threads import Thread, open_threads


def gm_pages(state: State, party: Sequence[Character]) -> dict[str, Sheet | Deck]:
    group = state.game.pack(state, party).group
    debts = [(block,) for row in (group.rows if group else ()) for block in row if block.key == "debts"]
    handouts = [(block,) for each in state.all(Handout) for block in _handout(each)]
    members = [(_glance(state, each),) for each in party]
    pages: dict[str, Sheet | Deck] = {
        "gm_party": page("The party", "", (*members, (clocks(state),), *debts, (table_notes(),))),
        "gm_notes": page("The GM’s notes", "", tuple((block,) for block in _notes(state, party))),
    }
    if npcs := state.all(Npc):
        cards = tuple(CutCard(owner="NPC", face=_npc_card(state, each)) for each in npcs)
        pages["npcs"] = Deck(title="NPC cards", cards=cards, spare=CutCard(owner="", face=text_card("", "")))
    return pages | ({"handouts": page("Handouts", "", tuple(handouts))} if handouts else {})


def _glance(state: State, character: Character) -> Points:
    """One short block each, so that a party has one page."""
    glance = at_a_glance(state.game.sheet(state, character, "screen"))
    card = state.game.play_guide().card(state, character)
    points = [(f"{dice.label} {dice.value}", f"{hook.value}  ({_worded(pool)})") for hook, dice, pool in glance.loops]
    if not points and (skills := [f"{each.name} {each.lead}" for each in (*card.lines, *card.reserves) if each.lead]):
        points.append(("Numbers", ", ".join(skills)))
    figures = (*glance.counters, *glance.pools, *house_fields(state, character))
    points.append(("Now", " · ".join(_worded(each) for each in figures if each.value != "")))
    title = " · ".join(filter(None, (character.name, character.concept, character.player)))
    return Points(key=f"party:{character.id}", title=title, points=tuple(points))


def _worded(field: Field) -> str:
    if isinstance(field, Track):
        return f"{field.label} {field.value} of {field.high}"
    return f"{field.label} {field.shown}" if isinstance(field, Number | Choice) else f"{field.label}: {field.value}"


def _notes(state: State, party: Sequence[Character]) -> Iterator[Block]:
    def about(record: Person | Thread) -> tuple[str, str]:
        return record.name + " (secret)" * record.secret, _all_notes(state, record)

    lists = {
        "Still to come": [(each.name, each.text) for each in state.all(Plan)],
        "Encounters": [(each.name, ", ".join(state.actor(n).name for n in each.npcs)) for each in state.all(Encounter)],
        "Secret notes": [(each.name, text) for each in party if (text := state.notes(each, SecretNotes))],
        "People and places": [about(each) for each in state.all(Person)],
        "Open threads": [about(each) for each in open_threads(state)],
    }
    yield from (Points(key=title, title=title, points=tuple(points)) for title, points in lists.items() if points)
    yield Prose(key="campaign", title="On the campaign", text=words_of("Notes", state.one(GmNotes).text))


def _npc_card(state: State, npc: Npc) -> Card:
    figures: list[Field] = []
    texts: list[Text] = []
    for block in (block for row in state.game.npc_rows(state, npc) for block in row):
        if not isinstance(block, Lines):
            tracks = [each for each in fields_in(block) if isinstance(each, Track)]
            needless = [*(each.size for each in tracks), *(each for each in tracks if not each.high)]
            figures += [each for each in fields_in(block) if each not in needless]
            continue
        lines = []
        for line in block.lines:
            name = line.name.value if line.name else line.label
            said = [each for each in (*line.details, line.gauge) if each and each.value]
            more = ", ".join(
                each.shown if isinstance(each, Rating) else _worded(each) if isinstance(each, Number) else each.value
                for each in said
            )
            lines += [f"{name}: {more}"] if more else [name] * bool(line.name)
        texts += [words_of(block.title, "; ".join(lines))] * bool(lines)
    texts.append(words_of("Notes", _all_notes(state, npc)))
    return Card(key=npc.id, title=npc.name, fields=tuple(figures), body=tuple(texts))


def _all_notes(state: State, record: Figure | Thread) -> str:
    return " ".join(filter(None, (state.notes(record), state.notes(record, SecretNotes))))


def _handout(handout: Handout) -> Iterator[Block]:
    title = handout.name + " · not yet shown" * handout.secret
    if handout.picture:
        yield Illustration(key=handout.id, title=title, picture=handout.picture)
    if handout.text or not handout.picture:
        yield Prose(key=handout.id, title=title, text=words_of(handout.name, handout.text))
