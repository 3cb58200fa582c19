"""A stepper for modifiers."""

from veilkeeper_qt.widgets.stepper import Stepper


class SignedStepper(Stepper):
    """Reads "+2", and takes a number typed with or without its sign."""

    def textFromValue(self, value: int) -> str:
        # A hyphen, not a minus sign: the box has to read its own text back.
        return f"{value:+}" if value else "0"
