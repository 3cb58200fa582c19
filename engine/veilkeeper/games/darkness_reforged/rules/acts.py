"""The alternation of Acts and Downtime."""

import re
from collections.abc import Sequence
from itertools import pairwise

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.editing.waiting import require_nothing_waits
from veilkeeper.core.game import Recap
from veilkeeper.core.model.journal import Entry
from veilkeeper.core.model.state import State
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, count, sentence, shortened
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.records import (
    LAST_NUMBER,
    Act,
    Debt,
    Downtime,
    Ending,
    Group,
    HouseRules,
    PastAct,
    Phase,
    owed_debts,
    stands_in,
)
from veilkeeper.games.darkness_reforged.rules.rolls import MOST_COUNTED
from veilkeeper.games.darkness_reforged.rules.stand_in.proposals import objective_for
from veilkeeper.games.darkness_reforged.rules.status_text import debt_in_brief
from veilkeeper.story.journal.notes import Note
from veilkeeper.story.journal.prose import plain


class BeginAct(Move):
    objective: str = ""

    def apply(self, draft: Draft) -> None:
        phase, downtime = require_phases(draft), draft.one(Downtime)
        if phase.phase == "act":
            raise Refusal(f"Act {draft.one(Act).number} is still being played: end it first.")
        require_nothing_waits(draft)
        if phase.phase == "downtime":
            _require_changes_rolled(downtime)
        number = _following(draft.one(Act).number, "Act")
        objective = self.objective
        if downtime.reactive and stands_in(draft) and not objective.strip():
            objective = objective_for(draft)
        act = draft.put(Act(number=number, objective=objective, reactive=downtime.reactive))
        draft.change(phase, phase="act")
        draft.put(Downtime())
        draft.label = f"Begin Act {number}"
        opening = f"Act {act.number} began{', as a Reactive Act' if act.reactive else ''}"
        text = sentence(f"{opening}: {act.objective}" if act.objective.strip() else opening)
        aim = ": ".join(filter(None, ("a Reactive Act" * act.reactive, act.objective.strip())))
        # Mending cannot turn the phase back without undoing what was played since; it is set by hand instead.
        draft.say(text, "chapter", story=sentence(capital(aim)), mend=False)
        for character in draft.all(Character):
            if character.cuts:
                draft.change(character, cuts=0)
                lost = count(character.cuts, "Cut")
                draft.say(f"{character.name} lost {lost} gained outside an Act.", "event", character.id, story="")


class EndAct(Move):
    outcome: Ending = "achieved"
    summary: str = ""
    """A line on how it went, which enters the story as the player's own prose."""

    def apply(self, draft: Draft) -> None:
        phase, act = draft.one(Phase), draft.one(Act)
        if phase.phase != "act" and not phase.sheet_only:
            raise Refusal("No Act is being played.")
        require_nothing_waits(draft)
        draft.label = "End the Act"
        if phase.sheet_only:
            draft.say("The Act ended.", "chapter")
        else:
            draft.change(act, outcome=self.outcome)
            # An Act that was reopened by hand has ended once before.
            past = next((each for each in draft.all(PastAct) if each.number == act.number), PastAct(number=act.number))
            draft.put(past.but(objective=act.objective, reactive=act.reactive, outcome=self.outcome))
            story = f"In the end, the task was {'done' if self.outcome == 'achieved' else 'given up'}."
            draft.say(f"Act {act.number} ended, its Objective {self.outcome}.", "chapter", story=story, mend=False)
        if self.summary.strip():
            Note(text=self.summary.strip(), marked=True).apply(draft)
        for character in draft.all(Character):
            if cuts := character.cuts:
                draft.change(character, cuts=0, scars=min(character.scars + cuts, MOST_COUNTED))
                text = f"{character.name}’s {count(cuts, 'Cut')} became {count(cuts, 'Scar')}."
                draft.say(text, "event", character.id, story=f"{character.name} came out of it scarred.")
        if not phase.sheet_only:
            draft.change(phase, phase="downtime")
            _begin_round(draft, 1)
            draft.say("Downtime began.", "chapter", story="", mend=False)


class NextRound(Move):
    def apply(self, draft: Draft) -> None:
        downtime = require_downtime(draft)
        require_nothing_waits(draft)
        _require_changes_rolled(downtime)
        if downtime.reactive:
            raise Refusal("A Reactive Act has ended this Downtime: begin the next Act.")
        draft.label = "Another round"
        _begin_round(draft, _following(downtime.round, "round"))
        draft.say(f"Downtime went on into round {downtime.round + 1}.", "downtime", story="More days passed.")


def require_phases(state: State) -> Phase:
    phase = state.one(Phase)
    if phase.sheet_only:
        raise Refusal("This campaign keeps sheets only, with no Acts or Downtime. The house rules can switch them on.")
    return phase


def require_downtime(state: State) -> Downtime:
    if require_phases(state).phase != "downtime":
        raise Refusal("That is for Downtime, which begins when an Act ends.")
    return state.one(Downtime)


def chapter(state: State) -> str:
    phase, number = state.one(Phase), state.one(Act).number
    if phase.sheet_only:
        return ""
    return {"prelude": "Prelude", "act": f"Act {number}", "downtime": f"Downtime after Act {number}"}[phase.phase]


def act_of(chapter: str) -> int | None:
    found = re.fullmatch(r"(?:Downtime after )?Act ([0-9]{1,9})", chapter)
    return int(found[1]) if found else None


def recap(state: State, latest: Sequence[Entry]) -> Recap:
    phase, act = state.one(Phase), state.one(Act)
    debts = tuple(debt_in_brief(debt, 100) for debt in owed_debts(state))
    if phase.sheet_only or not act.number:
        return Recap(debts=debts)
    told = act.objective
    for entry, before in pairwise(latest):
        if (entry.kind, before.kind) == ("note", "chapter") and before.text.startswith(f"Act {act.number} ended"):
            told = plain(entry.text, entry.marked)
            break
    stands = "is under way" if phase.in_act else f"was {act.outcome}" if act.outcome else "is over"
    standing = ": ".join(filter(None, (f"Act {act.number} {stands}", shortened(told, 300))))
    return Recap(sentence(standing), debts)


def tidy(draft: Draft) -> None:
    """Follows up a phase set by hand, a character who joins or leaves in Downtime, and a new maximum for Cover."""
    phase, downtime, act = draft.one(Phase).phase, draft.one(Downtime), draft.one(Act)
    if phase == "act" and (act.outcome or not act.number):
        draft.change(act, number=act.number or 1, outcome=None)
    if phase != "downtime":
        if downtime != Downtime():
            draft.put(Downtime())
    elif not downtime.round:
        _begin_round(draft, 1)
    else:
        fresh = 0 if downtime.changes_rolled else draft.one(HouseRules).actions_in(downtime.round)
        if downtime.actions_left.keys() != draft.ids(Character):
            left = {each.id: downtime.actions_left.get(each.id, fresh) for each in draft.all(Character)}
            draft.change(downtime, actions_left=left)
        if downtime.debt_due and draft.get(Debt, downtime.debt_due) is None:
            draft.change(downtime, debt_due="")
    before, group = draft.before.one(Group), draft.one(Group)
    if phase == "prelude" and before.cover == before.cover_max < group.cover_max:
        draft.change(group, cover=group.cover_max)


def _following(number: int, noun: str) -> int:
    if number >= LAST_NUMBER:
        raise Refusal(f"No {noun} can be numbered past {LAST_NUMBER:,}: lower its number by hand first.")
    return number + 1


def _begin_round(draft: Draft, number: int) -> None:
    actions = draft.one(HouseRules).actions_in(number)
    draft.put(Downtime(round=number, actions_left={character.id: actions for character in draft.all(Character)}))


def _require_changes_rolled(downtime: Downtime) -> None:
    if not downtime.changes_rolled:
        raise Refusal("This Downtime round ends with a roll on the Table of Changes: roll, pick or waive it first.")
