"""What was typed or ticked on a PDF's sheets since they were exported."""

import re
import unicodedata
from typing import Any

from veilkeeper.core import limits
from veilkeeper.core.model.reading import quoted, wrong
from veilkeeper.core.model.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import listed, shortened
from veilkeeper.exchange.pdf_file import Pdf
from veilkeeper.paper.forms.slots import CarriedSheet, Slot
from veilkeeper.story.filled_sheet.writings import FromPaper, SharedWriting, Writing
from veilkeeper.story.import_moves import Arrival, blaming

_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}(,[0-9]{3})+")


def arrivals_from(name: str, pdf: Pdf, *, merge: bool) -> list[Arrival]:
    wanted = [field for sheet in pdf.carried.sheets for slot in sheet.slots for field in slot.names]
    if lost := sum(field not in pdf.fields for field in wanted):
        cause = "was flattened" if lost == len(wanted) else "has lost pages or was partly flattened"
        raise Refusal(f"{name} {cause}, so what was typed in it cannot be read. Import a copy that has its fields.")
    with blaming(name):
        return [_arrival(name, sheet, pdf, merge) for sheet in pdf.carried.sheets]


def _arrival(name: str, sheet: CarriedSheet, pdf: Pdf, merge: bool) -> Arrival:
    character, writings, shared, bought = sheet.character, [], [], []
    own = (Character.KIND, character.get("id"))
    for slot in sheet.slots:
        held = tuple(pdf.fields[field] for field in slot.names)
        try:
            writing = _writing(slot, held)
        except Refusal as refusal:
            whose = "the blank" if sheet.blank else f"{shortened(str(character.get('name')))}’s"
            raise Refusal(f"On {whose} sheet, {refusal.reason}") from None
        if writing is None:
            continue
        if slot.path[:2] == own and not slot.path[-1].startswith("="):
            writings.append(writing)
            first_dotted = len(held) - len(slot.prices)
            if price := sum(slot.prices[: max(0, writing.reach - first_dotted)]):
                bought.append(f"{price} for {shortened(slot.label)}")
        else:
            stood = _meaning(slot, slot.printed)[0] if slot.stood is None else slot.stood
            value, same_count = writing.value, writing.same_count
            shared.append(
                SharedWriting(path=slot.path, value=value, same_count=same_count, label=slot.label, stood=stood)
            )
    warnings = []
    if sheet.blank:
        character = character | {"id": "", "name": _name_on_blank(sheet, writings)}
    elif bought:
        warnings.append(
            f"{shortened(str(character.get('name')))} ticked dotted pips, which are advances. "
            f"Importing charges nothing, so check that the price was paid: {listed(bought[: limits.ROWS])}."
        )
    pictures = {key: each for key, each in pdf.carried.pictures.items() if key == character.get("portrait")}
    paper = FromPaper(writings=(*writings,), shared=(*shared,), blank=sheet.blank, merge=merge)
    return Arrival(source=name, character=character, pictures=pictures, warnings=(*warnings,), paper=paper)


def _name_on_blank(sheet: CarriedSheet, writings: list[Writing]) -> Any:
    if not sheet.slots:
        raise Refusal("This is a blank sheet for a pencil. Only a fillable one can be imported.")
    if not writings:
        raise Refusal("This blank sheet has nothing filled in. If you typed in it, save it in your viewer first.")
    name = next((writing.value for writing in writings if writing.path == ("name",)), "")
    if not name:
        raise Refusal("Name is empty, and a new character needs one.")
    return name


def _writing(slot: Slot, held: tuple[str, ...]) -> Writing | None:
    """Nothing, where the field means what it did when printed."""
    if held == slot.printed:
        return None
    value, reach = _meaning(slot, held)
    if (value, reach) == _meaning(slot, slot.printed) or (slot.kind == "choice" and value == ""):
        return None
    if slot.kind == "pips":
        return Writing(path=slot.path[2:], value=value, reach=reach, same_count=value == slot.printed.count("Yes"))
    # A counter that was rubbed out stands at nothing.
    return Writing(path=slot.path[2:], value=0 if slot.kind == "number" and value == "" else value)


def _meaning(slot: Slot, held: tuple[str, ...]) -> tuple[Any, int]:
    """A field's value and, for pips, the place of the last one ticked."""
    if slot.kind == "pips":
        ticked = [place for place, box in enumerate(held, 1) if box == "Yes"]
        return len(ticked), max(ticked, default=0)
    if slot.kind == "flag":
        return held[0] == "Yes", 0
    # Viewers save line breaks in their own ways.
    text = "".join(part.replace("\r\n", "\n").replace("\r", "\n") for part in held).strip()
    if slot.kind == "number":
        text = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text))
        text = text.replace(",", "") if _THOUSANDS.fullmatch(text) else text
        return int(text) if re.fullmatch(r"[+-]?[0-9]{1,18}", text) else text, 0
    if slot.kind == "choice":
        for value, label in slot.options:
            if label.strip().casefold() == text.casefold():
                return value, 0
        if text:
            labels = [quoted(label) for _, label in slot.options[: limits.ROWS] if label.strip()]
            raise wrong(shortened(slot.label), listed(labels, "or"), text)
        return None if any(value is None for value, _ in slot.options) else "", 0
    return text, 0
