"""Keeps every character's `extras` in step with the campaign's house fields."""

from typing import Any

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.model.reading import quoted, read_shape
from veilkeeper.core.model.records import Character, SheetField
from veilkeeper.core.refusal import Refusal


def follow(draft: Draft) -> None:
    """Each has a value for every field, and for nothing else."""
    fields, before = draft.all(SheetField), draft.before.all(SheetField)
    if len(fields) > limits.SHEET_FIELDS:
        raise Refusal(f"A campaign can add at most {limits.SHEET_FIELDS} fields to its sheets.")
    changed = (each.after for each in draft.changes() if isinstance(each.after, Character))
    for character in draft.all(Character) if fields != before else list(changed):
        was = draft.before.get(Character, character.id)
        extras = {each.id: _value(each, character, draft.before.get(SheetField, each.id)) for each in fields}
        for key, value in character.extras.items():
            if key not in extras and value and not (was and key in was.extras):
                _keep_stray(draft, character, key, value)
        if extras != character.extras:
            draft.change(character, extras=extras)


def _keep_stray(draft: Draft, character: Character, key: str, value: Any) -> None:
    """A character from another campaign may have a field that this one lacks. Its value goes into their notes."""
    line = f"{key}: {value if isinstance(value, str) else quoted(value)}"
    draft.write_notes(character, f"{draft.notes(character)}\n{line}".strip()[: limits.TEXT])
    draft.warnings.append(
        f"This campaign has no house field {quoted(key)}, so {character.name}’s value went into their notes."
    )


def _value(field: SheetField, character: Character, was: SheetField | None) -> Any:
    value = field.value_of(character)
    if was and (was.kind, was.size) != (field.kind, field.size):
        if not value:
            return field.value_of(character.but(extras={}))
        if field.kind == was.kind == "track" and isinstance(value, int):
            value = min(value, field.size)
    return read_shape(field.shape, value, f"{character.name}’s {field.name}")
