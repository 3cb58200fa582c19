"""Takes in what a returning sheet says of the whole group, such as its Cover and Debts."""

from collections import defaultdict

import msgspec

from veilkeeper.core.editing.documents import put_document
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.model.paths import Spot, kind_at
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.model.records import Character, Single
from veilkeeper.core.model.values import Json, Path, shapes
from veilkeeper.core.sheet.blocks import fields_in
from veilkeeper.core.words import capital, shortened, some_of
from veilkeeper.story.filled_sheet.writings import Amendment, SharedWriting, as_printed

_MOST_NAMED = 12
_FIRST_SPARE = "+0"


def write_shared(
    draft: Draft, character: Character, writings: tuple[SharedWriting, ...], printed: Json
) -> list[Amendment]:
    """`printed` is the character as the sheet showed them. What cannot be taken is named in a warning."""
    # Paths come from the file, so only those that this character's sheet has today are followed.
    places = (
        {field.path for field in fields_in(draft.game.whole_sheet(draft, character, "paper"))} if writings else set()
    )
    amendments: list[Amendment] = []
    spares: dict[Path, Json] = defaultdict(dict)
    left = []
    # A pool's maximum is printed after it, and must go in before.
    for writing in reversed(writings):
        path, spot = writing.path, Spot.get(draft, writing.path)
        # Nothing fleeting, since paper cannot say which Downtime its ticks were for.
        if spot and path in places and spot.is_public and not spot.record.FLEETING:
            amendments[:0] = _amend(draft, spot, writing)
        elif not spot and len(path) == 3 and path[1].startswith("+") and (path[0], _FIRST_SPARE, path[2]) in places:
            spares[path[:2]][path[2]] = writing.value
        else:
            left.append(writing)
    for row, fields in reversed(spares.items()):
        amendments += _add(draft, character, row, fields, printed)
    draft.warnings += left_behind(character.name, (*reversed(left),), "since an imported sheet cannot change it now")
    return amendments


def left_behind(owner: str, writings: tuple[SharedWriting, ...], why: str) -> list[str]:
    named = [f"{shortened(each.label)} ({quoted(each.value)})" for each in writings]
    return [f"Left out of {shortened(owner)}’s sheet, {why}: {some_of(named, _MOST_NAMED)}."] if named else []


def _amend(draft: Draft, spot: Spot, writing: SharedWriting) -> list[Amendment]:
    if writing.same_count or writing.value == spot.value:
        return []
    Set(path=spot.path, value=writing.value).apply(draft)
    label = spot.title if isinstance(spot.record, Single) else f"{capital(spot.record.title)}: {spot.title.lower()}"
    now, will_be = (as_printed(spot, value) for value in (spot.value, writing.value))
    return [Amendment(label=label, now=now, will_be=will_be, path=spot.path, contested=spot.value != writing.stood)]


def _add(draft: Draft, character: Character, row: Path, fields: Json, printed: Json) -> list[Amendment]:
    """A spare row becomes a record of this character's. Its id comes from the sheet, so a second import finds it."""
    import hashlib

    kind = kind_at(draft, row)
    words = [value for value in fields.values() if isinstance(value, str)]
    record_id = hashlib.sha256(msgspec.json.encode((printed, row, words))).hexdigest()[:12]
    if draft.get(kind, record_id):
        return []
    owner = {"character": character.id, "who": character.name}
    given = {field: value for field, value in owner.items() if field in shapes(kind)} | fields
    record = put_document(draft, kind, given | {"id": record_id}, kind.NOUN)
    what = ", ".join(each if isinstance(each, str) else f"{field} {each}" for field, each in reversed(fields.items()))
    draft.say(f"{capital(record.title)} was copied from a sheet: {what}.", "correction", character.id)
    return [Amendment(label=capital(kind.NOUN), now=None, will_be=what, row=True)]
