"""Tests, and the choice after a mixed roll: take it, or push."""

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.waiting import Answer, require_free
from veilkeeper.core.model.journal import Verdict
from veilkeeper.core.model.records import Waiting
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Counter, Id, Name
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, count, sentence
from veilkeeper.games.hunters_of_darkreach.rules.actions import Deed, Effect, carry_out, glancing_harm
from veilkeeper.games.hunters_of_darkreach.rules.character import Hunter
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fight, tick
from veilkeeper.games.hunters_of_darkreach.rules.results import TONES, WORDS, Result, Rolling, working
from veilkeeper.games.hunters_of_darkreach.rules.status_text import aftermath
from veilkeeper.story.world.turns import Turns

_WENT: dict[Result, str] = {
    "full": "it went well",
    "mixed": "it half worked",
    "pushed": "forced it through",
    "failure": "failed",
}


class Trial(Waiting):
    """A mixed roll."""

    SHOWN = ("about", "bonus", "deed", "opening")
    about: str = ""
    bonus: int = 0
    deed: Deed | None = None
    opening: bool = False

    @property
    def verdict(self) -> Verdict:
        return Verdict(word=capital(WORDS["mixed"]), detail=working(self.throw, self.bonus), tone=TONES["mixed"])


def run_test(draft: Draft, move: Rolling, entered: Result | None, trial: Trial) -> Result:
    """Decides the test, and either carries it out or leaves it waiting."""
    hunter = draft.need(Hunter, trial.character)
    require_free(draft, hunter)
    result, words = move.decide(draft, entered, trial.bonus)
    effect, went = Effect(), f", and {_WENT[result]}"
    if result == "mixed" and draft.throw:
        went = ""  # The answer tells how it ended.
        draft.put(trial.but(id=hunter.id, throw=draft.throw, secret=move.secret))
    else:
        effect = _conclude(draft, trial, result)
    how = working(draft.throw, trial.bonus) if draft.throw else "as entered"
    story = f"{trial.about}{went}.{effect.story}"
    _say(draft, trial, result, f"{trial.about}: {words}.{effect.text}", story, how)
    return result


def _conclude(draft: Draft, trial: Trial, result: Result) -> Effect:
    if trial.opening:
        return Effect()
    effect = carry_out(draft, draft.need(Hunter, trial.character), trial.deed, result) if trial.deed else Effect()
    return effect._replace(text=effect.text + tick(draft, trial.character, result))


def _say(draft: Draft, trial: Trial, result: Result, text: str, story: str, how: str = "") -> None:
    """The text and the story each follow the hunter's name."""
    first = "GM first" if result == "failure" else "hunters first"
    effects = [first] if trial.opening else aftermath(draft.before, draft)
    detail = f"{', '.join(effects)} ({how})" if effects and how else ", ".join(effects) or how
    verdict = Verdict(word=capital(WORDS[result]), detail=detail, tone=TONES[result])
    name = draft.actor(trial.character).name
    draft.say(f"{name} {text}", "roll", trial.character, story=f"{name} {story}", verdict=verdict)


def price(state: State, trial: Trial, result: Result) -> str:
    """What taking the roll as `mixed`, or as `pushed`, would bring."""
    fight, mixed = state.one(Fight), result == "mixed"
    gain = "Success, with a catch" if mixed else "A full success, at a cost"
    if trial.opening and fight.duel:
        return "The hunter acts first." if mixed else "The same: a duel has no clock to spare."
    if trial.opening:
        return f"Hunters first, with the clock at {int(mixed)}."
    if trial.deed and trial.deed.action == "attack":
        glancing = glancing_harm(state.need(Hunter, trial.character))
        gain = f"A Glancing Blow of {glancing} harm" if mixed else f"A full hit of {trial.deed.harm or 0} harm"
    ticks = fight.ticks_for(trial.character, result)
    return f"{gain}, and {count(ticks, 'tick')}." if ticks else f"{gain}."


def reopening(state: State, roll: Trial) -> str:
    """Mending never changes the fight itself."""
    fight = state.get(Fight)
    if roll.opening and not (fight and fight.pass_number == 1 and fight.turns == Turns()):
        raise Refusal("The roll cannot be reopened: the fight that it opened has gone on since.")
    ticked = fight and fight.ticks and not roll.opening
    return "Any ticks that it added stay on the Momentum Clock: take them off by hand." if ticked else ""


class Test(Rolling):
    """A test that costs no AP, such as Defy Danger."""

    __test__ = False  # Keeps pytest from collecting it.
    character: Id
    trait: Id = "body"
    result: Result | None = None
    purpose: Name = ""

    def bonus(self, state: State) -> int:
        return state.need(Hunter, self.character).trait(self.trait).modifier + self.modifier

    def apply(self, draft: Draft) -> None:
        draft.secret = self.secret
        trait = draft.need(Hunter, self.character).trait(self.trait)
        about = f"tested {trait.title}" + (f" for “{self.purpose}”" if self.purpose.strip() else "")
        run_test(draft, self, self.result, Trial(character=self.character, about=about, bonus=self.bonus(draft)))


class TakeMixed(Answer):
    def apply(self, draft: Draft) -> None:
        trial = self.waiting(draft, Trial)
        draft.remove(trial)
        effect = _conclude(draft, trial, "mixed")
        _say(draft, trial, "mixed", f"took the mixed success.{effect.text}", f"half managed it.{effect.story}")


class Push(Answer):
    cost: str = ""
    harm: Counter | None = None

    def apply(self, draft: Draft) -> None:
        trial = self.waiting(draft, Trial)
        draft.remove(trial)
        if trial.deed and self.harm is not None:
            trial = trial.but(deed=trial.deed.but(harm=self.harm))
        if trial.opening and (fight := draft.get(Fight)):
            draft.change(fight, ticks=0)
        effect = _conclude(draft, trial, "pushed")
        cost = f" The cost: {sentence(self.cost)}" if self.cost.strip() else ""
        text = f"pushed to a full success.{effect.text}{cost}"
        story = f"pushed on until it was done.{effect.story}{cost}"
        _say(draft, trial, "pushed", text, story)
