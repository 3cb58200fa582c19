"""What the group is offered in every game: clocks, who is here, the oracle and free dice."""

from functools import lru_cache, partial

from veilkeeper.core import limits
from veilkeeper.core.model.records import Character
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import Form, FormBuilder
from veilkeeper.core.play.offers import Offer
from veilkeeper.story.dice import MOST_DICE, read_dice
from veilkeeper.story.house_rules import NEW_FIELD
from veilkeeper.story.journal.oracle import LIKELIHOODS, AskOracle, RollDice, ThrowDice
from veilkeeper.story.journal.twists import RollForTwist
from veilkeeper.story.world.cast import SetPresence
from veilkeeper.story.world.clocks import MOST_SEGMENTS, AddClock, Clock, Tick
from veilkeeper.story.world.handouts import Handout
from veilkeeper.story.world.showing import PutUp, Showing

_KINDS = "d6", "d4", "d8", "d10", "d12", "d20", "d100", "dF"
_KEPT = 4096
"""Offers. The group's are asked for after every move, and have one for each clock and character."""

_CLOCKS = "playing#clocks-and-people"


def common_offers(state: State) -> tuple[Offer, ...]:
    clocks = (
        *(_clock(clock) for clock in state.all(Clock)),
        Offer("new_clock", "New clock", "For all to see.", Form(_new_clock, "Start it"), topic=_CLOCKS),
    )
    free_dice = Form(_throw, "Throw", intro="Dice for whatever the table decides.")
    return (
        Offer("clocks", "Clocks", "Tick one, or start one.", clocks, place="aside"),
        Offer(
            "presence", "Who is here", "Someone arrives or leaves.", state.derived(_presences, Character), place="aside"
        ),
        Offer(
            "oracle", "Ask the oracle", "For a yes or a no.", Form(_ask, "Ask"), place="aside", topic="solo#the-oracle"
        ),
        Offer(
            "twist",
            "Test the scene",
            "One die: 1 or 2 brings a twist.",
            RollForTwist(),
            place="aside",
            topic="stand-in#twists",
        ),
        *state.derived(_handouts, Handout, Showing),
        Offer("free_dice", "Free dice", "Throw any dice.", free_dice, place="aside", topic="playing#a-roll"),
        NEW_FIELD,
    )


@lru_cache(maxsize=_KEPT)
def _clock(clock: Clock) -> Offer:
    form = Form(partial(_tick, clock), "Set")
    return Offer(f"clock/{clock.id}", clock.name, f"Now {clock.filled} of {clock.size}.", form, topic=_CLOCKS)


def _tick(clock: Clock, form: FormBuilder) -> Tick:
    filled = form.number("filled", "Segments filled", 0, clock.size, clock.filled + 1, tone="accent")
    return Tick(clock=clock.id, by=filled - clock.filled)


def _new_clock(form: FormBuilder) -> AddClock:
    name = form.text("name", "What is coming?", most=limits.NAME)
    return AddClock(name=name or "A clock", size=form.number("size", "Segments", 1, MOST_SEGMENTS, 6))


def _presences(state: State) -> tuple[Offer, ...]:
    cast = sorted((each for each in state.all(Character) if not each.retired), key=lambda each: not each.away)
    return tuple(_presence(each.id, each.name, each.away) for each in cast)


@lru_cache(maxsize=_KEPT)
def _presence(character_id: str, name: str, away: bool) -> Offer:
    move = SetPresence(character=character_id, presence="here" if away else "away")
    return Offer(f"presence/{character_id}", name, f"Mark as {move.presence}.", move)


def _handouts(state: State) -> tuple[Offer, ...]:
    """What has been shown once can be looked at again."""
    known = [each for each in reversed(state.all(Handout)) if not each.hidden]
    offers = [Offer(f"handout/{each.id}", each.name, "Look at it again.", PutUp(path=each.key)) for each in known]
    offers[:0] = [Offer("stop_showing", "Stop showing", "Back to the scene.", PutUp())] * bool(state.one(Showing).kind)
    return (Offer("handouts", "Handouts", "Show one again.", tuple(offers), place="aside"),) * bool(offers)


def _ask(form: FormBuilder) -> AskOracle:
    return AskOracle(
        question=form.text("question", "Question"),
        likelihood=form.choice("likelihood", "Odds of a yes", LIKELIHOODS.items(), "even"),
        faces=form.faces("faces", 2, "Real dice: light, then dark"),
    )


def _throw(form: FormBuilder) -> ThrowDice | RollDice:
    """Real d6s are as many as were typed."""
    number = form.number("count", "Dice", 1, MOST_DICE, 2, keep=True, line="dice")
    kind = form.choice("kind", "Kind of die", ((each, each) for each in _KINDS), keep=True, line="dice")
    bonus = form.number("bonus", "Add", -99, 99, signed=True, line="dice")
    if kind == "d6" and not bonus:
        typed = min(sum(map(str.isdigit, form.values.get("faces", ""))), MOST_DICE)
        faces = form.faces("faces", typed or number, hint="Or type real dice, such as 6 4 1")
        return ThrowDice(count=typed or number, faces=faces, secret=form.secret())
    dice = read_dice(f"{number}{kind}{bonus:+}".removesuffix("+0"))
    real = form.text("numbers", "Real dice", most=limits.NAME, hint="Or type each real die’s face")
    roll = RollDice(dice=dice.name, secret=form.secret())
    return roll.but(faces=dice.read_faces(real))
