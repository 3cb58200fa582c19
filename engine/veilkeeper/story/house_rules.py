"""What any campaign can add to its game: rules in words, and fields on every sheet."""

from typing import Annotated

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import Add
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.paths import Spot
from veilkeeper.core.model.records import FieldKind, Record, SheetField
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Called, Id, Name, Range, RequiredName
from veilkeeper.core.play.forms import GM_ONLY, Form, FormBuilder
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.sheet import fields
from veilkeeper.core.sheet.blocks import Action, Card, Cards, Grid, Line, Lines, Rows, from_collection, keeping
from veilkeeper.core.sheet.pack import Points
from veilkeeper.core.words import fresh_id
from veilkeeper.story.sheet.parts import removing

HOUSE_RULES = "house_rules"
_KINDS: dict[FieldKind, str] = {"track": "A track of boxes", "number": "A number", "text": "A text"}


class WrittenRule(Record):
    KIND, NOUN, HOUSE_RULE = "written_rules", "house rule", True
    SHOWN = ("name", "text")
    name: Name = ""
    text: Annotated[str, Called("words")] = ""


class AddSheetField(Move):
    id: Id = ""
    name: RequiredName
    kind: FieldKind = "track"
    size: Annotated[int, Range(1, 100)] = 6
    pays: bool = False

    def apply(self, draft: Draft) -> None:
        # An id that can be read, so that a character brings the value along to a campaign with the same field.
        field_id = self.id or fresh_id(self.name, draft.ids(SheetField))
        draft.add(SheetField(id=field_id, name=self.name, kind=self.kind, size=self.size, pays=self.pays))
        draft.label = "Add a house field"
        draft.say(f"The house field {self.name} was added to every sheet.", "correction", mend=False)


def _ask_field(form: FormBuilder) -> AddSheetField:
    name = form.text("name", "Name", most=limits.NAME, hint="Such as Corruption")
    form.require("" if name else "A field needs a name.")
    move = AddSheetField(name=name, kind=form.choice("kind", "Kind", _KINDS.items(), line="kind"))
    return move.but(size=form.number("size", "Boxes", 1, 100, 6, line="kind")) if move.kind == "track" else move


NEW_FIELD = Offer(
    "add_sheet_field",
    "Add a house field",
    "To every sheet.",
    Form(_ask_field, "Add", intro="It is added to every character’s sheet, where the players see it."),
    place="aside",
    seats=GM_ONLY,
    topic="collection#house-fields-and-rules",
)


def house_rule_rows(state: State) -> Rows:
    written = Cards(
        key="written_rules",
        title="In your own words",
        hint="Whatever your table has agreed. It prints on the rules card.",
        cards=tuple(_rule(Spot.of(state, each)) for each in state.all(WrittenRule)),
        actions=(Action(label="+ Write a rule", move=Add(path=(WrittenRule.KIND,))),),
    )
    added = Lines(
        key="sheet_fields",
        title="House fields",
        hint="Tracks, numbers and texts that every sheet in this campaign has, such as Corruption.",
        lines=tuple(_field(Spot.of(state, each)) for each in state.all(SheetField)),
        actions=(Action(label="+ Add a field…", offer=NEW_FIELD.key),),
    )
    actions = keeping((HOUSE_RULES,)).but(place="button"), from_collection((HOUSE_RULES,))
    return (written,), (added,), *state.game.house_rules(state), (Grid(key="collection", fields=(), actions=actions),)


def printed_rules(state: State) -> Rows:
    """For the rules card."""
    points = tuple((each.name, each.text) for each in state.all(WrittenRule) if each.name or each.text)
    return ((Points(key="written_rules", title="Our house rules", points=points),),) * bool(points)


def _rule(at: Spot) -> Card:
    name = fields.text(at.at("name"), "Rule", "What is it about?")
    text = fields.text(at.at("text"), "Words", "What does the rule say?")
    return Card(key=at.value.id, name=name, body=(text,), actions=(removing(at),))


def _field(at: Spot) -> Line:
    details: tuple[fields.Field, ...] = (fields.fact(at, "Kind", _KINDS[at.value.kind]),)
    if at.value.kind == "track":
        details = (fields.number(at.at("size"), "Boxes"),)
        if what := at.state.game.tracks_pay:
            details += (fields.flag(at.at("pays"), f"Can pay {what}"),)
    name = fields.text(at.at("name"), "Field", "Name")
    return Line(key=at.value.id, name=name, details=details, actions=(removing(at, "Remove from every sheet"),))
