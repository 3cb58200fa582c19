"""Action rolls, resistance rolls, crits and edges."""

from collections import Counter
from typing import Annotated

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import Answer, require_free
from veilkeeper.core.model.dice import Throw
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.records import Waiting
from veilkeeper.core.model.values import Face, Id, Length, Name, Range, bounds
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, count, listed, sentence, signed
from veilkeeper.games.keepers_in_the_dark.rules.character import Character, HouseRules, Score
from veilkeeper.games.keepers_in_the_dark.rules.pool import FAILURE, Pool, grade, in_words, is_crit, modifiers, results

MOST_OUTCOMES = 12
MOST_MODIFIER = 24
Outcomes = Annotated[tuple[Name, ...], Length(MOST_OUTCOMES)]


class Unassigned(Waiting):
    """An action roll whose results are still to be given to its outcomes."""

    SHOWN = ("action", "outcomes", "crit")
    action: Name = ""
    outcomes: Outcomes = ()
    crit: bool = False

    @property
    def named(self) -> bool:
        return self.outcomes != (unnamed(1),)

    @property
    def proposal(self) -> tuple[int, ...]:
        """The best results, to the outcomes in the order that they were named."""
        return tuple(result.face for result in results(self.throw)[: len(self.outcomes)])

    def verdict(self, faces: tuple[int, ...]) -> Verdict:
        """How the roll comes out with these faces on its outcomes."""
        grades = Counter(grade(face) for face in sorted(faces, reverse=True))
        tally = ", ".join(count(n, each.word, each.plural) for each, n in grades.items())
        if self.crit and set(grades) == {FAILURE}:
            detail = "for every outcome, " * (len(faces) > 1) + "though the roll is a crit"
            return Verdict(word="Failure", detail=detail, tone="danger")
        if self.crit:
            return Verdict(word="Crit", detail=tally if len(faces) > 1 else grade(faces[0]).word, tone="good")
        if len(grades) > 1:
            return Verdict(word="Mixed", detail=tally)
        (only,) = grades
        return Verdict(word=capital(only.name), detail="for every outcome" if len(faces) > 1 else "", tone=only.tone)


class _Roll(Move):
    character: Id
    modifier: Annotated[int, Range(-MOST_MODIFIER, MOST_MODIFIER)] = 0
    injuries: tuple[Id, ...] = ()
    abilities: tuple[Id, ...] = ()
    """With `injuries`, the boxes ticked for this roll."""
    faces: tuple[Face, ...] | None = None
    pairs: tuple[tuple[Face, ...], ...] | None = None
    secret: bool = False

    def score(self, character: Character) -> Score:
        raise NotImplementedError

    def pool(self, character: Character) -> Pool:
        return Pool(self.score(character).dots + self.modifier + sum(dice for _, dice in self._ticked(character)))

    def _ticked(self, character: Character) -> list[tuple[str, int]]:
        offered = {(each.field, each.id): (each.name, each.dice) for each in modifiers(character)}
        for each in self.injuries:
            injury = character.find(character.injuries, each, "injury")
            if ("injuries", each) not in offered:
                raise Refusal(f"An injury takes a die from level 3, and this one is level {injury.level}.")
        for each in self.abilities:
            character.find(character.abilities, each, "ability")
        return [ticked for (field, part_id), ticked in offered.items() if part_id in getattr(self, field)]

    def _throw(self, draft: Draft, character: Character) -> tuple[Throw, bool, str]:
        """The dice, whether they are a crit, and the pool in words."""
        require_free(draft, character)
        pool = self.pool(character)
        throw = pool.throw(draft.dice, self.faces, self.pairs)
        draft.secret = self.secret
        terms = [pool.words, *(f"{name} {signed(dice)}d" for name, dice in self._ticked(character))]
        return throw, is_crit(throw, draft.one(HouseRules).ignore_discarded), f"({'; '.join(terms)})"


class ActionRoll(_Roll):
    action: Id
    outcomes: Outcomes = ()

    def score(self, character: Character) -> Score:
        return character.find(character.actions, self.action, "Action")

    def pool(self, character: Character) -> Pool:
        return super().pool(character)._replace(outcomes=len(self.outcomes) or 1)

    def apply(self, draft: Draft) -> None:
        character = draft.need(Character, self.character)
        action = self.score(character).name or "an Action"
        throw, crit, terms = self._throw(draft, character)
        dice = (die if die.dimmed else die.but(label=grade(die.face).word) for die in throw.dice)
        draft.throw = throw.but(dice=tuple(dice))
        names = tuple(name.strip() or unnamed(number) for number, name in enumerate(self.outcomes or ("",), 1))
        roll = Unassigned(id=character.id, character=character.id, throw=draft.throw, secret=self.secret)
        draft.put(roll.but(action=action, outcomes=names, crit=crit))
        draft.label = f"Roll {action}"
        text = f"{character.name} rolled {action} {terms}: {in_words(throw)}.{' A crit.' if crit else ''}"
        draft.say(text, "roll", character.id, story="")


class Assign(Answer):
    """One face for each outcome, in their order. Without `results`, the proposal."""

    results: tuple[Face, ...] | None = None

    def apply(self, draft: Draft) -> None:
        roll = self.waiting(draft, Unassigned)
        character = draft.need(Character, roll.character)
        given = roll.proposal if self.results is None else self.results
        if len(given) != len(roll.outcomes):
            raise Refusal(f"Each outcome takes one result: give {count(len(roll.outcomes), 'face')}, not {len(given)}.")
        held = [result.face for result in results(roll.throw)]
        if Counter(given) - Counter(held):
            lower = " Only the lower die of a pair counts." if len(held) < len(roll.throw.dice) else ""
            raise Refusal(f"Each outcome takes a die of its own, from the results {listed(map(str, held))}.{lower}")
        draft.remove(roll)
        names = [f"“{name}”, " for name in roll.outcomes] if roll.named else [""]
        fates = "; ".join(f"{name}{grade(face).name} ({face})" for name, face in zip(names, given, strict=True))
        crit = f" {_pay_crit(draft, character)} The GM may add a bonus." if roll.crit else ""
        draft.label = "Assign the results"
        text, story = f"{character.name}’s {roll.action}: {fates}.{crit}", _story(character, roll, given)
        draft.say(text, "roll", character.id, story=story, verdict=roll.verdict(given))


class Resist(_Roll):
    attribute: Id

    def score(self, character: Character) -> Score:
        return character.find(character.attributes, self.attribute, "Attribute")

    def apply(self, draft: Draft) -> None:
        character = draft.need(Character, self.character)
        throw, crit, terms = self._throw(draft, character)
        best = results(throw)[0].face
        owed, counted = grade(best).stress, next(die for die in throw.dice if die.face == best and not die.dimmed)
        label = "crit" if crit else f"{owed} stress"
        dice = (die.but(label=label) if (die.face == 6 if crit else die is counted) else die for die in throw.dice)
        draft.throw = throw.but(dice=tuple(dice))
        if crit:
            verdict = Verdict(word="Crit", detail=_crit_reward(character), tone="good")
            news = f"No stress taken. {_pay_crit(draft, character)}"
        else:
            after = draft.change(character, stress=min(character.stress + owed, character.stress_max))
            news = f"That takes {owed} stress, now {after.stress} of {after.stress_max}."
            # In the past tense, since the verdict stays in view after stress is cleared.
            track = f"that made {after.stress} of {after.stress_max}" + ", a full track" * after.stress_full
            verdict = Verdict(word=f"{owed} stress", detail=track, tone=grade(best).tone)
            if after.stress_full:
                draft.warnings.append(f"{character.name}’s stress track is full.")
                news += " The stress track is full."
        attribute = self.score(character).name or "an Attribute"
        draft.label = f"Resist with {attribute}"
        text = f"{character.name} resisted with {attribute} {terms}: {in_words(throw)}. {news}"
        story = f"{character.name} held out, by strength of {attribute}."
        draft.say(text, "roll", character.id, story=story, verdict=verdict)


class SpendEdge(Move):
    character: Id
    note: str = ""

    def apply(self, draft: Draft) -> None:
        character = draft.need(Character, self.character)
        if not character.edges:
            raise Refusal(f"{character.name} has no edge to spend. A crit gains one.")
        draft.change(character, edges=character.edges - 1)
        reason = f": {sentence(self.note)}" if self.note.strip() else "."
        draft.say(f"{character.name} spent an edge{reason}", "event", character.id)


def unnamed(number: int) -> str:
    return f"Outcome {number}"


def _crit_reward(character: Character) -> str:
    return "1 edge gained and 1 stress cleared" if character.stress else "1 edge gained, with no stress to clear"


def _story(character: Character, roll: Unassigned, faces: tuple[int, ...]) -> str:
    went = [grade(face).story for face in faces]
    fates = ": " + "; ".join(f"“{name}” {how}" for name, how in zip(roll.outcomes, went, strict=True))
    end = fates if roll.named else f", and it {went[0]}"
    return f"{character.name} turned to {roll.action}{end}.{' Luck was with them.' * roll.crit}"


def _pay_crit(draft: Draft, character: Character) -> str:
    legal = bounds(character, "edges")
    assert legal
    draft.change(character, edges=min(character.edges + 1, legal[1]), stress=max(0, character.stress - 1))
    return f"A crit: {_crit_reward(character)}."
