"""Fortune and misfortune: everyone rolls, and the highest gains or the lowest is threatened."""

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.records import Single
from veilkeeper.core.model.values import Face, Id, Name, Value
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import listed
from veilkeeper.games.opposed_d6.rules.character import present
from veilkeeper.games.opposed_d6.rules.luck import pay_for_reroll
from veilkeeper.games.opposed_d6.rules.outcomes import working
from veilkeeper.games.opposed_d6.rules.scenes.records import latest, modifier_for, round_key
from veilkeeper.games.opposed_d6.rules.waiting import Hand, dice_of
from veilkeeper.story.world.turns import Ids


class Lot(Value):
    SHOWN = ("actor", "name", "face", "modifier", "lucky")
    actor: Id
    name: Name
    face: Face
    modifier: int = 0
    lucky: bool = False


class Fortune(Single):
    """The latest throw, kept for its ties and for luck."""

    KIND, NOUN, OPTIONAL, BY_HAND = "fortune", "fortune roll", True, False
    SHOWN = ("misfortune", "lots")
    misfortune: bool = False
    lots: tuple[Lot, ...] = ()
    secret: bool = False

    @property
    def actors(self) -> tuple[str, ...]:
        return tuple(lot.actor for lot in self.lots)

    @property
    def chosen(self) -> list[Lot]:
        """More than one is a tie."""
        mark = (min if self.misfortune else max)((lot.face + lot.modifier for lot in self.lots), default=0)
        return [lot for lot in self.lots if lot.face + lot.modifier == mark]

    @property
    def verdict(self) -> str:
        names = listed(lot.name for lot in self.chosen)
        if len(self.chosen) > 1:
            return f"{names} are tied, and roll again"
        return f"The {'threat falls on' if self.misfortune else 'benefit goes to'} {names}"

    @property
    def rolls(self) -> str:
        return ", ".join(f"{lot.name} {working(lot.face, lot.modifier)}" for lot in self.lots)


def _latest(draft: Draft) -> Fortune:
    if (fortune := latest(draft, Fortune)) is None:
        raise Refusal("Nobody has rolled for fortune or misfortune yet.")
    return fortune


def _tell(draft: Draft, fortune: Fortune, typed: bool, lucky: Lot | None = None) -> None:
    """After luck, only the die of `lucky` is thrown."""
    chosen = fortune.chosen
    hands = [Hand(id=lot.actor, name=lot.name, face=lot.face, modifier=lot.modifier) for lot in fortune.lots]
    dice = tuple(
        die.but(dark=fortune.misfortune, dimmed=not lucky and lot not in chosen)
        for lot, die in zip(fortune.lots, dice_of(hands), strict=True)
        if lucky in (None, lot)
    )
    opening = f"{lucky.name} spent a luck point to roll again. " if lucky else ""
    draft.put(fortune)
    draft.throw, draft.secret = Throw(dice=dice, source="typed" if typed else "rolled"), fortune.secret
    word = "Misfortune" if fortune.misfortune else "Fortune"
    verdict = Verdict(word=word, detail=chosen[0].name, tone="danger" if fortune.misfortune else "good")
    story = f"{word} fell to {chosen[0].name}."
    if chosen[1:]:
        verdict, story = Verdict(word="A tie", tone="accent"), ""
    draft.say(f"{opening}{word}: {fortune.rolls}. {fortune.verdict}.", "roll", story=story, verdict=verdict)


class RollFortune(Move):
    misfortune: bool = False
    characters: Ids | None = None
    """Left out, everyone who is here."""
    faces: tuple[Face, ...] | None = None
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        wanted = [each.id for each in present(draft)] if self.characters is None else self.characters
        if not (actors := [draft.actor(each) for each in dict.fromkeys(wanted)]):
            raise Refusal("Fortune needs someone in the scene to roll.")
        lots = tuple(
            Lot(actor=actor.id, name=actor.name, face=face, modifier=modifier_for(draft, actor.id))
            for actor, face in zip(actors, draft.dice.faces(len(actors), self.faces), strict=True)
        )
        draft.label = "Roll for misfortune" if self.misfortune else "Roll for fortune"
        _tell(draft, Fortune(misfortune=self.misfortune, lots=lots, secret=self.secret), bool(self.faces))


class BreakTie(Move):
    faces: tuple[Face, ...] | None = None

    def apply(self, draft: Draft) -> None:
        fortune = _latest(draft)
        if len(fortune.chosen) < 2:
            raise Refusal("Only those who are tied roll again, and nobody is.")
        tied = tuple(lot.actor for lot in fortune.chosen if draft.find_actor(lot.actor))
        again = RollFortune(misfortune=fortune.misfortune, characters=tied, faces=self.faces, secret=fortune.secret)
        again.apply(draft)


class RerollFortune(Move):
    character: Id
    face: Face | None = None

    def apply(self, draft: Draft) -> None:
        fortune, actor = _latest(draft), draft.actor(self.character)
        if (own := next((lot for lot in fortune.lots if lot.actor == actor.id), None)) is None:
            raise Refusal(f"{actor.name} has no die in this roll.")
        pay_for_reroll(draft, actor.id, again=own.lucky and not round_key(draft))
        fresh = own.but(face=draft.dice.face(self.face), lucky=True)
        lots = tuple(fresh if lot is own else lot for lot in fortune.lots)
        _tell(draft, fortune.but(lots=lots), bool(self.face), fresh)
