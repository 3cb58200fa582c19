"""What is under way: a fight or a chase, its round, and the single dice that scenes throw."""

from typing import Annotated, Literal

from veilkeeper.core.model.records import S, Single
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Face, Id, Name, Range, Value
from veilkeeper.games.opposed_d6.rules.character import actor_of
from veilkeeper.story.world.turns import Ids, Turns

ACTIONS, MOVE_METRES = 2, 10
CAUGHT, START, ESCAPED = 0, 6, 12
SEEN = "seen"


class Fight(Single):
    KIND, NOUN, OPTIONAL, BY_HAND = "fight", "fight", True, False
    SHOWN = ("mark", "round", "members", "turns", "actions", "moved", "last", "fled", "helper_acted")
    mark: Id = ""
    """Tells this fight's rounds from those of an earlier one."""
    round: int = 1
    members: Ids = ()
    turns: Turns = Turns()
    actions: Annotated[int, Range(0, ACTIONS)] = ACTIONS
    """What is left of the turn. A 10 m move takes the place of an action."""
    moved: int = 0
    helper_acted: bool = False
    last: Id = ""
    """Who picks the next to act. At the start of a round the GM does."""
    fled: Ids = ()

    @property
    def actors(self) -> tuple[str, ...]:
        return self.members


class Side(Value):
    """The evader or the pursuer: a character, an NPC or just a name."""

    SHOWN = ("actor", "name", "face", "modifier")
    actor: Id = ""
    name: Name = ""
    face: Face | None = None
    modifier: int = 0

    @property
    def total(self) -> int:
        return 0 if self.face is None else self.face + self.modifier


class Chase(Single):
    KIND, NOUN, OPTIONAL, BY_HAND = "chase", "chase", True, False
    SHOWN = ("mark", "round", "evader", "pursuer", "before")
    mark: Id = ""
    round: int = 0
    """How many have been rolled."""
    evader: Side = Side()
    pursuer: Side = Side()
    before: int = START
    """The distance before the last round's dice, which luck may yet change."""
    secret: bool = False

    @property
    def actors(self) -> tuple[str, ...]:
        return self.evader.actor, self.pursuer.actor

    @property
    def distance(self) -> int:
        """It stops at either end."""
        return min(max(self.before + self.evader.total - self.pursuer.total, CAUGHT), ESCAPED)

    @property
    def outcome(self) -> Literal["caught", "escaped"] | None:
        return "caught" if self.distance <= CAUGHT else "escaped" if self.distance >= ESCAPED else None


def latest(state: State, kind: type[S]) -> S | None:
    """The record or, in a public view that a secret roll has taken it from, what the players last saw of it."""
    return state.get(kind) or getattr(state.at((SEEN, "")), kind.KIND, None)


def round_key(state: State) -> str:
    """Names the current round of a fight or chase, and is empty outside them."""
    scenes = state.get(Fight), latest(state, Chase)
    return " ".join(f"{scene.mark}/{scene.round}" for scene in scenes if scene)


def modifier_for(state: State, actor_id: str, helped: bool = False) -> int:
    return helped + (actor_of(state, actor_id).penalty if state.find_actor(actor_id) else 0)
