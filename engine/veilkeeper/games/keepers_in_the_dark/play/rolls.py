"""Rolls: setting one up with its outcomes, dice and odds, and then giving its results to its outcomes."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from veilkeeper.core.model.dice import Chance
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Tone
from veilkeeper.core.play.forms import BESIDE_OFFER, BESIDE_VERB, GM_AND_TABLE, Fill, Form, FormBuilder, Values
from veilkeeper.core.play.offers import Offer, PendingRoll, set_aside
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.words import capital, count, percent, shortened, signed
from veilkeeper.games.keepers_in_the_dark.rules import odds, status_text
from veilkeeper.games.keepers_in_the_dark.rules.character import Character, HouseRules, Score
from veilkeeper.games.keepers_in_the_dark.rules.pool import Pool, grade, modifiers, results
from veilkeeper.games.keepers_in_the_dark.rules.rolls import (
    MOST_MODIFIER,
    MOST_OUTCOMES,
    ActionRoll,
    Assign,
    Resist,
    Unassigned,
    unnamed,
)

R = TypeVar("R", ActionRoll, Resist)


def offers(state: State, character: Character) -> tuple[Offer, ...]:
    """In the sheet's order, which the number keys follow."""
    strict = state.one(HouseRules).ignore_discarded
    best = max(character.actions, key=lambda each: each.dots, default=None)

    def roll(field: str, lead: str, score: Score, build: Callable[..., ActionRoll | Resist]) -> Offer:
        label, price = f"{lead}{shortened(score.name, 24) or 'Unnamed'}", count(score.dots, "dot")
        form = Form(partial(build, character, score, strict))
        key = f"{field}/{score.id}"
        return Offer(key, label, price, form, place="roll", usual=score is best, topic="Rolls")

    actions = tuple(roll("actions", "", each, _action) for each in character.actions)
    resists = tuple(roll("attributes", "Resist: ", each, _resist) for each in character.attributes)
    found = (
        Offer("actions", "Action roll", "Name what you want, and roll for it.", actions, topic="Rolls"),
        Offer("attributes", "Resist", "Take stress in place of a consequence.", resists, topic="Rolls"),
    )
    return tuple(each for each in found if each.then != ())


def _action_stakes(actor: str, action: str, outcomes: tuple[str, ...], pool: Pool) -> Stakes:
    return Stakes(
        actor=actor,
        aim=" · ".join(name for number, name in enumerate(outcomes, 1) if name != unnamed(number)),
        terms=_terms(action, pool),
        remark=f"Odds for the weakest of {pool.outcomes}" if pool.outcomes > 1 else "",
        odds=tuple(_weakest(pool)),
    )


def _action(character: Character, score: Score, strict: bool, form: FormBuilder) -> ActionRoll:
    hints = "What do you want most?", "Another outcome, if you like"
    modifier, outcomes = _modifier(form), form.texts("outcome", "Outcome", MOST_OUTCOMES, hints)
    move = ActionRoll(character=character.id, action=score.id, outcomes=outcomes, modifier=modifier)
    move = move.but(**_ticks(character, form))
    pool = move.pool(character)
    lead = "With your best result"
    if pool.outcomes > 1:
        success = percent(odds.outcome_odds(pool)[-1].ways, odds.ways(pool))
        lead = f"The weakest of {pool.outcomes} outcomes · {success} any success"
    form.note("lead", f"{lead} · {percent(odds.crit_ways(pool, strict), odds.ways(pool))} crit")
    form.stake(_action_stakes(character.id, score.name or "an Action", outcomes, pool))
    return _thrown(form, move, pool, _weakest)


def _resist(character: Character, score: Score, strict: bool, form: FormBuilder) -> Resist:
    move = Resist(character=character.id, attribute=score.id, modifier=_modifier(form))
    move = move.but(**_ticks(character, form))
    pool, chances = move.pool(character), partial(odds.stress_odds, ignore_discarded=strict)
    form.note("lead", f"Stress to take, on top of {character.stress} of {character.stress_max}")
    terms = _terms(score.name or "an Attribute", pool)
    form.stake(Stakes(actor=character.id, aim="Resist a consequence", terms=terms, odds=tuple(chances(pool))))
    return _thrown(form, move, pool, chances)


def _modifier(form: FormBuilder) -> int:
    about, most = "Dice to add to the pool, or to take from it.", MOST_MODIFIER
    return form.number("modifier", "Dice", -most, most, signed=True, help=about, seats=GM_AND_TABLE, line=BESIDE_OFFER)


def _ticks(character: Character, form: FormBuilder) -> dict[str, tuple[str, ...]]:
    """The injuries and abilities that count, under the fields of the move that take their ids."""
    ticked: dict[str, tuple[str, ...]] = {"injuries": (), "abilities": ()}
    for field, part_id, name, dice in modifiers(character):
        if form.flag(f"{field}.{part_id}", f"{shortened(name, 28)} {signed(dice)}d", line="ticks"):
            ticked[field] += (part_id,)
    return ticked


def _thrown(form: FormBuilder, move: R, pool: Pool, chances: Callable[[Pool], list[Chance]]) -> R:
    """How both forms end: the warning of pairs, the real dice and Secret."""
    if pool.dice < 0:
        form.note("pairs", "The pool is below zero, so one more die would not help.", "accent")
    elif pool.pairs:
        form.note("pairs", "Too few dice: a pair keeps its lower. With one die more:", "accent")
        form.odds("one_more", chances(Pool(pool.dice + 1, pool.outcomes)), "Odds with one die more")
    form.verb = f"Roll {pool.words.replace(' and ', ' + ')}"
    order = ": the single dice first, and then each pair" if pool.pairs and pool.singles else ""
    about = f"{count(pool.thrown, 'face')} of real dice{order}"
    if typed := form.faces("faces", pool.thrown, help=about, line=BESIDE_VERB):
        faces, pairs = pool.split(typed)
        move = move.but(faces=faces, pairs=pairs)
    return move.but(secret=form.secret())


def _terms(name: str, pool: Pool) -> tuple[tuple[str, Tone], ...]:
    return (name, "plain"), (pool.words, "danger" if pool.pairs else "accent")


def _weakest(pool: Pool) -> list[Chance]:
    return odds.outcome_odds(pool, pool.outcomes)


def pending(roll: Unassigned, values: Values) -> PendingRoll:
    who, faces = roll.character, tuple(_arranged(roll, values).values())
    if roll.outcomes[1:]:
        label = "Best first" if faces == roll.proposal else "As arranged"
        fates = zip(roll.outcomes, faces, strict=True)
        price = " · ".join(f"{shortened(name, 24)}: {grade(face).word}" for name, face in fates)
    else:
        label, price = f"Take the {faces[0]}", capital(grade(faces[0]).word)
    alike = "" if len(_faces(roll)) > 1 else "There is no other result to give."
    arrange = Form(partial(_arrange, roll), "Assign")
    offers = (
        Offer("assign", label, price, Assign(character=who, results=faces), topic="Rolls"),
        Offer("arrange", "Arrange", "Choose a die for each outcome.", arrange, alike, topic="Rolls"),
        set_aside(who),
    )
    pool = Pool(sum(die.pair is None for die in roll.throw.dice), len(roll.outcomes))
    stakes = _action_stakes(who, roll.action, roll.outcomes, pool)
    return PendingRoll("The roll", stakes, status_text.verdict(roll), offers)


def _arrange(roll: Unassigned, form: FormBuilder) -> Assign:
    form.values = given = _arranged(roll, form.values)  # So that an outcome which lost its die shows the new one.
    options = [(face, f"{face} · {grade(face).word}") for face in _faces(roll)]
    for (key, face), name, best in zip(given.items(), roll.outcomes, roll.proposal, strict=True):
        form.choice(key, name if roll.named else roll.action, options, best, tone=grade(face).tone)
    if roll.outcomes[1:]:
        about = "Give the best results to the first outcomes again"
        form.button("best_first", "Best first", Fill(values={}), resets=tuple(given), help=about, line=BESIDE_VERB)
    return Assign(character=roll.character, results=tuple(given.values()))


def _arranged(roll: Unassigned, values: Values) -> dict[str, int]:
    """Each outcome's face. A die goes to the last outcome that asked for it, and the best that are left to the rest."""
    keys = [f"face.{place}" for place in range(len(roll.outcomes))]
    spare, chosen = [result.face for result in results(roll.throw)], {}
    for key in reversed(list(values)):
        if key in keys and values[key] in spare:
            chosen[key] = spare.pop(spare.index(values[key]))
    return {key: chosen.get(key) or spare.pop(0) for key in keys}


def _faces(roll: Unassigned) -> list[int]:
    return list(dict.fromkeys(result.face for result in results(roll.throw)))
