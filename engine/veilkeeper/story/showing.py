"""Putting a clock or a person up on the shared screen."""

from veilkeeper.core.records import Single
from veilkeeper.core.values import Id


class Showing(Single):
    """The clock or person that is put up large on the shared screen."""

    KIND, NOUN, BY_HAND = "showing", "shared screen", False
    SHOWN = ("kind", "subject")
    kind: Id = ""
    subject: Id = ""
