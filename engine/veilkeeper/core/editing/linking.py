"""Keeps links whole after any move: none leads to what is gone, and a renamed thing answers to its old name."""

from veilkeeper.core import limits
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.model.links import keeping_links, linking_to, links_of
from veilkeeper.core.model.reading import quoted
from veilkeeper.core.model.records import Character, FormerNames, Record, is_named
from veilkeeper.core.model.values import Path
from veilkeeper.core.refusal import Refusal


def follow(draft: Draft, typing: Path | None) -> None:
    """`typing` is the field that the last step typed in."""
    gone = []
    for change in draft.changes():
        before, after = change.before, change.after
        if after:
            _check(draft, before, after)
        was, now = before or (after and after.original(draft)), after or (before and before.original(draft))
        if was and now and was.title != now.title:
            for record in list(now.after_renaming(was.title, draft)):
                draft.put(record)
        if before is None or not is_named(type(before)):
            continue
        if after is None:
            gone.append(before.key)
            # A character may come back from the bin.
            if not isinstance(before, Character) and (former := draft.get(FormerNames, before.reference)):
                draft.remove(former)
        elif before.title != after.title:
            _keep_name(draft, before, after.title, half_typed=typing == (*before.key, "name"))
    for record in linking_to(draft, gone):
        draft.put(keeping_links(record, draft.at))


def _check(draft: Draft, before: Record | None, after: Record) -> None:
    held = links_of(before) if before else ()
    for key in links_of(after):
        if key in held:
            continue
        if (kind := draft.game.kinds.get(key[0])) is None or not is_named(kind):
            raise Refusal(f"A tie leads to someone or something, such as “people/ID”, not {quoted('/'.join(key))}.")
        draft.need(kind, key[1])
        if key == after.key:
            raise Refusal(f"{after.title} cannot have a tie to themselves.")


def _keep_name(draft: Draft, before: Record, name: str, *, half_typed: bool) -> None:
    """A name that stood only between two pauses in typing is in no entry, and is not kept."""
    former = draft.get(FormerNames, before.reference) or FormerNames(id=before.reference)
    names, secret = former.names, former.secret_names
    if not half_typed and before.title not in names:
        if before.hidden:
            secret = (*secret, before.title)
        else:
            names = (*names, before.title)
    if not before.hidden:
        names = tuple(each for each in names if each != name)
    secret = tuple(each for each in dict.fromkeys(secret) if each != name)
    if names or secret:
        draft.put(former.but(names=names[-limits.ROWS :], secret_names=secret[-limits.ROWS :]))
    else:
        draft.remove(former)
