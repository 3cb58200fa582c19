"""Tasks, attacks and checks: the forms that set them up, and what each stakes."""

from collections.abc import Callable, Iterator
from functools import partial

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.model.dice import Dice
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Tone
from veilkeeper.core.play.forms import BESIDE_VERB, COMMON, GM_AND_TABLE, Form, FormBuilder
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import capital, listed, percent, signed
from veilkeeper.games.opposed_d6.play import terms
from veilkeeper.games.opposed_d6.play.powers import ask_payment
from veilkeeper.games.opposed_d6.rules import outcomes
from veilkeeper.games.opposed_d6.rules.character import HEAVY_ARMOR, Actor, SavedAttack
from veilkeeper.games.opposed_d6.rules.power_lists import TIERS
from veilkeeper.games.opposed_d6.rules.powers import UsePower
from veilkeeper.games.opposed_d6.rules.roles import combat
from veilkeeper.games.opposed_d6.rules.rolls import Attack, ConditionCheck, CourseCheck, Rolling, Target, Task
from veilkeeper.games.opposed_d6.rules.scenes.fight import fighters, is_fighting
from veilkeeper.games.opposed_d6.rules.waiting import Hand, Roll
from veilkeeper.story.world.npcs import tells_numbers

TOPIC = "tasks-attacks-and-luck"


def roll_offers(state: State, actor: Actor) -> tuple[Offer, ...]:
    roll = partial(Offer, place="roll", topic=TOPIC)
    check = partial(Offer, place="roll", topic="condition-checks", seats=terms.told_to(actor))

    def form(build: Callable[[State, Actor, FormBuilder], Rolling], verb: str) -> Form:
        return Form(partial(build, state, actor), verb)

    return (
        roll("task", "Task", "Your die against the GM’s.", form(_task, "Roll the task")),
        roll(
            "attack", "Attack", "Your die against theirs.", form(_attack, "Attack"), usual=is_fighting(state, actor.id)
        ),
        check("check", "Condition check", "3 or less gains a point.", form(_check, "Roll the check")),
        check("course", "Course of an illness", "Disease or Poison.", form(_course, "Roll its course")),
    )


def stakes_of(roll: Roll) -> Stakes:
    own, lead = roll.own.modifier, roll.own.modifier - (roll.against[0].modifier if roll.against else 0)
    staked: list[tuple[str, Tone]] = [(terms.die(own), "plain")]
    if theirs := dict.fromkeys(terms.die(hand.modifier) for hand in roll.against):
        staked.append((f"against {', '.join(theirs)}", "danger"))
    others = listed(hand.name for hand in roll.against if hand.id)
    if roll.kind == "task":
        aim, odds = f"A task against {others}" if others else "A task", outcomes.task_odds(lead)
    elif roll.kind == "attack":
        aim = f"An attack on {others or 'nobody yet'}"
        odds = outcomes.attack_odds(lead, power=roll.power) if others else []
    else:
        aim = capital(roll.noun)
        odds = outcomes.check_odds(own, course=roll.kind == "course_check", starving=roll.starving)
    return Stakes(actor=roll.character, aim=roll.intent or aim, terms=tuple(staked), odds=tuple(odds))


def _task(state: State, actor: Actor, form: FormBuilder) -> Task:
    task = Task(character=actor.id, intent=form.text("intent", "Intent", hint="What do you try?"))
    options: list[tuple[int | str, str]] = [
        (adds, f"{name} {signed(adds)} · GM’s estimate {odds}") for adds, (name, odds) in outcomes.DIFFICULTIES.items()
    ]
    options += [(each.id, f"Against {each.name}") for each in fighters(state) if each.id != actor.id]
    about = "The percentages are the GM’s estimate, which only picks a difficulty. The bar has the true odds."
    against = form.choice(
        "against", "Difficulty or opponent", options, 0, help=about, seats=GM_AND_TABLE, keep=True, line="against"
    )
    if isinstance(against, str):
        about = "The opponent has an ability that applies, and adds their bonus"
        theirs = form.flag("theirs", "Their ability", True, help=about, seats=GM_AND_TABLE, keep=True, line="against")
        task = task.but(opponent=against, opponent_ability=theirs)
    else:
        task = task.but(difficulty=against)
    ability = form.flag("ability", f"An ability applies{terms.bonus(actor)}", keep=True, line="own")
    task = task.but(ability=ability, modifier=terms.modifier(form, "own"))
    if actor.armor == HEAVY_ARMOR:
        burden = "Climbing, swimming or stealth in heavy armor (−1)"
        task = task.but(athletic=form.flag("athletic", burden, seats=terms.told_to(actor), keep=True))
    remark = "A tie succeeds at a cost. Fail by 3, and something gets worse."
    _stake(state, actor, form, task, Roll(character=actor.id, against=(task.opposition(state),)), remark)
    face, gm_face = terms.faces(form, 2, "the other side’s" if task.opponent else "the GM’s")
    return task.but(face=face, gm_face=gm_face, secret=form.secret(), at_once=True)


def _attack(state: State, actor: Actor, form: FormBuilder) -> Attack:
    intent = form.text("intent", "Intent", hint="With what, and how?")
    # A power remembers its own terms, so that a spell does not count a bow's abilities.
    suffix = "_power" * bool(form.values.get("power"))
    saved = _saved_attack(actor, form, suffix)
    about = "How many of the attacker’s abilities bear on this attack"
    usual = 3 if saved.related >= 3 else min(saved.related, 1) if saved.id else int(bool(suffix))
    related = form.choice(
        f"related{suffix}", "Related abilities", terms.related(actor), usual, help=about, keep=True, line="own"
    )
    attack = Attack(character=actor.id, intent=intent, related_abilities=related, modifier=terms.modifier(form, "own"))
    state, attack = _with_power(state, actor, form, attack.but(weapon=saved.name))
    targets = tuple(_targets(state, actor, form, attack))
    form.close("" if targets else "There is nobody to attack: add an NPC or another character.")
    damage = terms.die(outcomes.base_damage(0, actor.level, related))
    remark = f"A hit deals {damage} damage, less armor. " * tells_numbers(actor)
    remark += "The odds are for the first target." * (len(targets) > 1)
    roll = Roll(character=actor.id, kind="attack", against=tuple(target.hand(state) for target in targets))
    theirs = listed(terms.die(hand.modifier) for hand in roll.against)
    form.note("dice", f"The roll is {terms.die(attack.adds(state))} against {theirs}." * bool(targets))
    _stake(state, actor, form, attack, roll.but(power=bool(attack.power)), remark.strip())
    own, *faces = terms.faces(form, 1 + len(targets), "each target’s" if targets[1:] else "the target’s")
    targets = tuple(target.but(face=face) for target, face in zip(targets, faces, strict=True))
    return attack.but(face=own, targets=targets, secret=form.secret(), at_once=True)


def _saved_attack(actor: Actor, form: FormBuilder, suffix: str) -> SavedAttack:
    if not (saved := {each.id: each for each in combat(actor)[0]}):
        return SavedAttack()
    options = *((key, each.title) for key, each in saved.items()), ("", "Something else")
    seats, usual, resets = terms.told_to(actor), "" if suffix else None, (f"related{suffix}",)
    chosen = form.choice(
        f"with{suffix}", "Attack with", options, usual, resets=resets, seats=seats, keep=True, line="with"
    )
    return saved.get(chosen, SavedAttack())


def _with_power(state: State, actor: Actor, form: FormBuilder, attack: Attack) -> tuple[State, Attack]:
    """Also gives the state once it is paid for, since overreach can bring a −1 to this very roll."""
    tiers = (None, "No power"), *((key, tier.title) for key, tier in TIERS.items())
    if not (tier := form.choice("power", "Power", tiers, seats=terms.told_to(actor), line="with")):
        return state, attack
    payment, paid = UsePower(character=actor.id, tier=tier), Draft(state, Dice())
    if tells_numbers(actor):
        payment = ask_payment(actor, form, payment, "")
    try:
        form.note("bill", f"Pays {listed(payment.pay(paid))}. A tie misses." * tells_numbers(actor))
    except Refusal as refusal:
        form.close(refusal.reason)
    return paid, attack.paid_by(payment)


def _targets(state: State, actor: Actor, form: FormBuilder, attack: Attack) -> Iterator[Target]:
    """The defeated go by another value, so that a remembered target who falls gives way to the next."""
    left = {each.id + " (defeated)" * each.defeated: each for each in terms.rivals(state, actor)}
    if not left:
        return
    known = {None, *left}

    def lapsed(row: str) -> bool:
        return form.values.get(f"{row}.who") not in known

    most = 1 if attack.power == "minor" else len(left)
    several = len(form.row_names("target", most, lapsed)) > 1
    for row in form.rows("target", "Target", most, lapsed):
        options = ((value, each.name + " (defeated)" * each.defeated) for value, each in left.items())
        other = left.pop(form.choice(f"{row}.who", "Target", options, keep=True, line=row))
        about = "The target rolls a d6 either way. With an ability to defend with, they add their bonus."
        usual = bool(combat(other)[1].strip())
        defends = form.flag(f"{COMMON}defends.{other.id}", "Defence ability", usual, help=about, keep=True, line=row)
        target = Target(id=other.id, ability=defends)
        if several:
            form.note(f"{row}.chance", percent(outcomes.ways_to_beat(attack.lead(state, target)), 36), line=row)
        yield target


def _check(state: State, actor: Actor, form: FormBuilder) -> ConditionCheck:
    intent = form.text("intent", "Intent", hint="What do you face?")
    condition = form.choice("condition", "Condition", terms.conditions(actor), keep=True, line="own")
    if condition == "fatigue":
        modifier = form.choice("privation", "Food and water", terms.priced(outcomes.PRIVATIONS), keep=True)
    else:
        modifier = terms.modifier(form, "own")
    check = ConditionCheck(character=actor.id, intent=intent, condition=condition, modifier=modifier)
    roll = Roll(character=actor.id, kind="condition_check", condition=condition, starving=check.starving)
    _stake(state, actor, form, check, roll)
    return check.but(face=terms.face(form, "Real dice", BESIDE_VERB), secret=form.secret(), at_once=True)


def _course(state: State, actor: Actor, form: FormBuilder) -> CourseCheck:
    intent = form.text("intent", "Intent", hint="What ails you?")
    illness = form.choice("illness", "Disease or Poison", terms.courses(actor), keep=True)
    care = form.choice("care", "Care", terms.priced(outcomes.COURSE_MODIFIERS), keep=True)
    check = CourseCheck(character=actor.id, intent=intent, condition=illness, modifier=care)
    _stake(state, actor, form, check, Roll(character=actor.id, kind="course_check", condition=illness))
    return check.but(face=terms.face(form, "Real dice", BESIDE_VERB), secret=form.secret(), at_once=True)


def _stake(state: State, actor: Actor, form: FormBuilder, move: Rolling, roll: Roll, remark: str = "") -> None:
    """`roll` is what the move would leave waiting, but for its faces and the roller's own hand."""
    form.stake(stakes_of(roll.but(intent=move.intent, own=Hand(modifier=move.adds(state)))).but(remark=remark))
    warnings = ["Defeated: the GM decides whether they can still act."] * actor.defeated
    form.note("warning", " ".join(warnings + ["The −1 for conditions is counted."] * bool(actor.penalty)), "accent")
