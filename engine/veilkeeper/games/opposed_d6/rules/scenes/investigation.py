"""Investigations: a die says how many questions the GM must answer."""

from collections import Counter

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.dice import FACES, Chance, Die, Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.records import Single
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Face, Id, Name
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import count
from veilkeeper.games.opposed_d6.rules.luck import pay_for_reroll
from veilkeeper.games.opposed_d6.rules.outcomes import working
from veilkeeper.games.opposed_d6.rules.scenes.records import latest, modifier_for, round_key


class Investigation(Single):
    """The latest, kept so that luck can roll it again."""

    KIND, NOUN, OPTIONAL, BY_HAND = "investigation", "investigation", True, False
    SHOWN = ("character", "subject", "face", "modifier", "lucky")
    character: Id = ""
    subject: Name = ""
    face: Face = 1
    modifier: int = 0
    lucky: bool = False
    secret: bool = False

    @property
    def actors(self) -> tuple[str, ...]:
        return (self.character,)

    @property
    def questions(self) -> int:
        return questions_for(self.face + self.modifier)


def questions_for(total: int) -> int:
    return 3 if total >= 6 else 2 if total == 5 else 1


def investigation_odds(state: State, actor_id: str, helped: bool) -> list[Chance]:
    ways = Counter(questions_for(face + modifier_for(state, actor_id, helped)) for face in FACES)
    tones = enumerate((("one question", "quiet"), ("two", "accent"), ("three", "good")), 1)
    return [Chance(label=label, ways=ways[number], tone=tone) for number, (label, tone) in tones]


def _tell(draft: Draft, found: Investigation, typed: bool, did: str) -> None:
    questions = count(found.questions, "question")
    draft.put(found)
    draft.throw = Throw(
        dice=(Die(face=found.face, label=f"Ask {found.questions}"),), source="typed" if typed else "rolled"
    )
    draft.secret = found.secret
    name, roll = draft.actor(found.character).name, working(found.face, found.modifier)
    text, verdict = f"{name} {did}, rolled {roll}, and may ask {questions}.", Verdict(word=questions, tone="accent")
    story = f"{name} looked {'again' if found.lucky else 'closely'}{f' at “{found.subject}”' if found.subject else ''}."
    draft.say(text, "roll", found.character, story=story, verdict=verdict)


class Investigate(Move):
    character: Id
    subject: Name = ""
    helped: bool = False
    face: Face | None = None
    secret: bool = False

    def apply(self, draft: Draft) -> None:
        found = Investigation(
            character=draft.actor(self.character).id,
            subject=self.subject,
            face=draft.dice.face(self.face),
            modifier=modifier_for(draft, self.character, self.helped),
            secret=self.secret,
        )
        _tell(draft, found, bool(self.face), f"investigated “{self.subject}”" if self.subject else "investigated")


class RerollInvestigation(Move):
    face: Face | None = None
    character: Id = ""
    """If given, it must be whoever investigated."""

    def apply(self, draft: Draft) -> None:
        if (found := latest(draft, Investigation)) is None:
            raise Refusal("Nobody has investigated yet.")
        if self.character and self.character != found.character:
            raise Refusal(f"{draft.actor(self.character).name} did not roll the latest investigation.")
        pay_for_reroll(draft, found.character, again=found.lucky and not round_key(draft))
        found = found.but(face=draft.dice.face(self.face), lucky=True)
        _tell(draft, found, bool(self.face), "spent a luck point on the investigation")
