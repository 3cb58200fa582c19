"""Prompts: when the stand-in GM draws one, and keeping, rewriting or discarding it."""

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, listed, shortened
from veilkeeper.games.darkness_reforged.rules.character import Character
from veilkeeper.games.darkness_reforged.rules.records import (
    Act,
    Debt,
    Deck,
    Downtime,
    Prompt,
    Wager,
    counts_cover,
    stands_in,
)
from veilkeeper.games.darkness_reforged.rules.rolls import hardness
from veilkeeper.games.darkness_reforged.rules.stand_in.lines import (
    Dealer,
    adopt,
    hint,
    newcomers,
    running_clocks,
    source_of,
)
from veilkeeper.games.darkness_reforged.rules.stand_in.proposals import CONSEQUENCES, pass_objective
from veilkeeper.games.darkness_reforged.rules.stand_in.swapping import swapped
from veilkeeper.games.darkness_reforged.rules.status_text import of_change
from veilkeeper.story.random_tables.rows import lines_of
from veilkeeper.story.world.casting import mention_named, people_in, placed
from veilkeeper.story.world.clocks import Clock, Tick

_HINTS = "Hook", "", "Thread", "Clock", ""
"""Taken in turn and with rests, since a Hook that is quoted every time wears thin."""
_PLAYING_ON = frozenset({"note", "roll", "chapter", "downtime"})
"""Kinds of entry that show the story to have moved on."""
_COMPLICATIONS = "small", "serious", "serious", "grave"
"""By severity, from 1."""


def draw(draft: Draft, prompt: Prompt, *, again: bool = False) -> None:
    """Gives the prompt the next line of its table, and often a hint from the campaign."""
    table = prompt.pile if lines_of(draft, prompt.pile) else "change"
    deck = draft.one(Deck)
    dealing = deck.but(seed=f"{deck.seed}/secret", dealt=deck.dealt_in_secret) if prompt.secret else deck
    count = f"{table}/{prompt.tag}" if prompt.tag else table
    dealer = Dealer(draft.with_records([(deck.key, dealing)]), count, prompt.character, prompt.context)
    text = dealer.deal(table, prompt.tag, only_tagged=prompt.occasion == "failure" and not again)
    aside, clock = _hint(draft, prompt, dealer, dealing.dealt.get("tie", 0))
    dealt = dealing.past("tie").dealt | {count: dealer.turn}
    draft.put(deck.but(dealt_in_secret=dealt) if prompt.secret else deck.but(dealt=dealt))
    draft.put(prompt.but(text=text, hint=aside, clock=clock))


def _hint(state: State, prompt: Prompt, dealer: Dealer, turn: int) -> tuple[str, str]:
    """Its words, and the clock that it would tick."""
    if debt := state.get(Debt, prompt.debt):
        terms = ("The City wanted", debt.public_note), ("The Debt bought", debt.roll)
        return next((hint(noun, words) for noun, words in terms if words.strip()), ""), ""
    if prompt.occasion in ("extra", "bargain"):
        return "", ""
    hints, clock = dealer.hints(), ""
    # A soft move only threatens, so it ticks no clock.
    if prompt.pile != "soft" and (clocks := running_clocks(state)):
        named = {each.id for each in people_in(state, prompt.context)}
        chosen = dealer.casting.pick("clock", [each for each in clocks if each.owner in named] or clocks)
        hints["Clock"], clock = hint("Clock", chosen.name), chosen.id
    nouns = [noun for noun in _HINTS if not noun or noun in hints]
    noun = nouns[turn % len(nouns)]
    return hints.get(noun, ""), clock if noun == "Clock" else ""


def keep(draft: Draft, prompt: Prompt) -> None:
    draft.remove(prompt)
    if not (text := prompt.text.strip()):
        return
    adopt(draft, text)
    mention_named(draft, text)
    if not prompt.secret and prompt.occasion in ("failure", "change"):
        draft.put(draft.one(Deck).but(lately=text))
    character = prompt.character if draft.get(Character, prompt.character) else ""
    draft.say(text, "prompt", character, secret=prompt.secret, mend=False)
    if clock := _ticked(draft, prompt):
        Tick(clock=clock.id).apply(draft)


def of_keeping(state: State, prompt: Prompt) -> str:
    """What keeping it does, besides writing it in the journal."""
    met = listed(placed(person.name, "adds ") for person, _ in newcomers(state, prompt.text))
    effects = [f"adds {met} to your people"] if met else []
    if clock := _ticked(state, prompt):
        effects.append(f"ticks “{shortened(clock.name)}”")
    keeping = f"Keeping it {', and '.join(effects)}." if effects else ""
    settling = " Once it is played out, settle the Debt from Debts, in the top bar." if prompt.debt else ""
    return (keeping + settling).strip()


class _OnPrompt(Move):
    prompt: Id | None = None
    """Left out, the oldest that waits."""

    def waiting(self, draft: Draft) -> Prompt:
        if self.prompt is None and not draft.number_of(Prompt):
            raise Refusal("No prompt of the stand-in GM is waiting.")
        prompt = draft.all(Prompt)[0] if self.prompt is None else draft.need(Prompt, self.prompt)
        draft.secret = prompt.secret
        return prompt


class KeepPrompt(_OnPrompt):
    def apply(self, draft: Draft) -> None:
        prompt = self.waiting(draft)
        if not prompt.text.strip():
            raise Refusal("The prompt is empty: write something, draw again or discard it.")
        keep(draft, prompt)


class RedrawPrompt(_OnPrompt):
    def apply(self, draft: Draft) -> None:
        draw(draft, self.waiting(draft), again=True)


class RewritePrompt(_OnPrompt):
    text: str

    def apply(self, draft: Draft) -> None:
        prompt = draft.change(self.waiting(draft), text=self.text)
        draft.typing = (*prompt.key, "text")


class SwapName(_OnPrompt):
    """Puts the next who could play the part in the place of a person, a faction or a place that the prompt names."""

    name: str

    def apply(self, draft: Draft) -> None:
        prompt = self.waiting(draft)
        draft.change(prompt, text=swapped(draft, prompt.text, self.name))


class DiscardPrompt(_OnPrompt):
    def apply(self, draft: Draft) -> None:
        draft.remove(self.waiting(draft))


def _ticked(state: State, prompt: Prompt) -> Clock | None:
    # A prompt of an older format has no hint, and names its clock in its text.
    clocks = (clock for clock in running_clocks(state) if clock.id == prompt.clock)
    return next((clock for clock in clocks if prompt.hint or clock.name.rstrip(".") in prompt.text), None)


def follow(draft: Draft) -> None:
    """Looks at each move once the game's own rules are done with it."""
    _speak(draft)
    deck = draft.one(Deck)
    news = " ".join(prompt.text for prompt in draft.all(Prompt) if not prompt.secret) or deck.lately
    named = "\n".join(each.name for each in people_in(draft, news))
    if named != deck.in_the_news:
        draft.put(deck.but(in_the_news=named))


def _speak(draft: Draft) -> None:
    for prompt in draft.all(Prompt):
        if prompt.debt and not ((debt := draft.get(Debt, prompt.debt)) and debt.state == "due"):
            draft.remove(prompt)
    if not stands_in(draft):
        return
    if not draft.one(Deck).seed:
        draft.put(draft.one(Deck).but(seed=draft.dice.new_id()))
    for prompt in draft.all(Prompt):
        if prompt.occasion == "extra" and not prompt.text and not draft.before.at(prompt.key):
            draw(draft, prompt)
    if not stands_in(draft.before):
        return  # Just switched on, or a whole campaign was read in, whose journal is old news.
    kinds = {entry.kind for entry in draft.entries}
    if kinds & _PLAYING_ON and not draft.typing:
        _keep_standing(draft)
    if "chapter" in kinds:
        _turn_page(draft)
    if "failure" in kinds:
        _make_move(draft)
    if "roll" in kinds:
        _name_catch(draft)
    if "change" in kinds and (entry := draft.one(Downtime).entry):
        pile = f"change_{entry}"[:60]
        draw(draft, Prompt(occasion="change", pile=pile, heading=of_change(draft), secret=draft.secret))
    _collect_debts(draft)


def _keep_standing(draft: Draft) -> None:
    """Playing on keeps a prompt as it stands, so that none costs a click. It goes before what followed it."""
    followed, secret = len(draft.entries), draft.secret or all(entry.secret for entry in draft.entries)
    for prompt in draft.before.all(Prompt):
        if prompt.secret == secret and draft.get(Prompt, prompt.id):
            keep(draft, prompt)
    chapter = draft.game.chapter(draft.before)
    kept = [entry.but(chapter=chapter or entry.chapter) for entry in draft.entries[followed:]]
    draft.entries = [*kept, *draft.entries[:followed]]


def _turn_page(draft: Draft) -> None:
    before, act = draft.before.one(Act), draft.one(Act)
    if act.number != before.number:
        pass_objective(draft, draft.before)
        adopt(draft, act.objective)
    if act != before:
        draft.put(draft.one(Deck).but(wagers=0))


def _make_move(draft: Draft) -> None:
    for wager in draft.before.all(Wager):
        if draft.get(Wager, wager.id) is None and draft.get(Character, wager.character):
            adopt(draft, wager.consequences)
            pile = hardness(draft) if counts_cover(draft) else "firm"
            prompt = Prompt(pile=pile, heading=f"A {pile} move", character=wager.character, secret=draft.secret)
            tag = source_of(draft, wager.consequences, CONSEQUENCES)[1]
            draw(draft, prompt.but(tag=tag, context=wager.consequences))


def _name_catch(draft: Draft) -> None:
    for wager in draft.all(Wager):
        if wager.bargain and not draft.before.at(wager.key) and source_of(draft, wager.consequences, ("bargain",))[0]:
            prompt = Prompt(occasion="bargain", pile="bargain", heading="The bargain’s catch", text=wager.consequences)
            draft.put(prompt.but(character=wager.character, secret=draft.secret))


def _collect_debts(draft: Draft) -> None:
    for debt in draft.all(Debt):
        was = draft.before.get(Debt, debt.id) if debt.state == "due" else None
        if was and was.state != "due" and all(prompt.debt != debt.id for prompt in draft.all(Prompt)):
            size = _COMPLICATIONS[min(debt.severity, len(_COMPLICATIONS)) - 1]
            prompt = Prompt(occasion="debt", pile=f"debt_{size}", heading=capital(f"a {size} complication"))
            draw(draft, prompt.but(character=debt.character, debt=debt.id, context=debt.public_note or debt.roll))
