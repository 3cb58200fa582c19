"""The one way to say no."""


class Refusal(Exception):
    """Something was not done, and nothing changed. The reason is a sentence that a player understands."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
