"""What the AP of a turn can buy, and each action's particulars: whom, with what, from how far."""

from functools import partial

from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import ANYONE, GM_AND_TABLE, GM_ONLY, SECRET, Fill, Form, FormBuilder, Link
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.play.overview import Stakes
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.words import shortened, signed
from veilkeeper.games.hunters_of_darkreach.play.trials import ask_modifier, ask_result, stakes_of
from veilkeeper.games.hunters_of_darkreach.rules import actions, ranges
from veilkeeper.games.hunters_of_darkreach.rules.acting import Act, means_for, price_of, why_closed
from veilkeeper.games.hunters_of_darkreach.rules.actions import ACTIONS, MOST_HARM, UNAIMED, ActionId
from veilkeeper.games.hunters_of_darkreach.rules.character import TURN_AP, Hunter, Weapon
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fighter
from veilkeeper.story.world.npcs import tells_numbers

_TOPIC = "the-hunter-round"
_LONGEST_HINT = 140
_MEANS = {"attack": "Weapon", "sentence": "Sentence", "pin": "Hold", "end_status": "Status"}
_NO_USE = {"tend": "Nobody is hurt", "end_status": "No status"}
_BANDS = f"Close up to {ranges.CLOSE} feet, Short to {ranges.SHORT}, Long to {ranges.LONG}, then Far"

OUT_OF_TURN = tuple(
    Offer(
        f"act/{action}",
        ACTIONS[action].title,
        "Costs AP.",
        Fill(values={}),
        "That takes this hunter’s turn in a fight, and the AP for it.",
        place="aside",
    )
    for action in ACTIONS
    if action in ("attack", "sentence")
)
"""The sheet has buttons for these at all times."""


def action_offers(state: State, actor: Fighter) -> tuple[Offer, ...]:
    """The open ones first. An action with no target is made at once, unless it is set up to be tested."""

    def offer(action: ActionId, *, at_once: bool) -> Offer:
        aims = actions.targets(state, actor.id, action)
        wasted = aims and all(actions.why_wasted(state, action, each) for each in aims)
        return Offer(
            f"{'set_up' if action in UNAIMED and not at_once else 'act'}/{action}",
            ACTIONS[action].title,
            price_of(actor, action),
            Act(action=action) if at_once else Form(partial(_act, state, actor, action), title="The action"),
            why_closed(state, actor, action) or (_NO_USE[action] if wasted else ""),
            place="choice" if at_once else "roll",
            usual=action in ("attack", "move"),
            topic=_TOPIC,
        )

    deeds = [offer(action, at_once=action in UNAIMED) for action in ACTIONS]
    deeds.sort(key=lambda each: (bool(each.closed), each.key != "act/attack"))
    set_up = tuple(offer(action, at_once=False) for action in ACTIONS if action in UNAIMED)
    return *deeds, Offer("set_up", "Set up an action", "One that has no target, to test it.", set_up, place="aside")


def _act(state: State, actor: Fighter, action: ActionId, form: FormBuilder) -> Act:
    """The next attack begins from the last: the same target and weapon, from as far."""
    terms, attack = ACTIONS[action], action == "attack"
    optional = actor.traits if isinstance(actor, Hunter) and not terms.trait else ()
    # The modifier stands above the choice of a test, on which it depends.
    tested = isinstance(actor, Hunter) and (
        terms.trait or form.values.get(f"{action}.trait") in [each.id for each in optional]
    )
    move = Act(action=action, modifier=ask_modifier(form) if tested else 0)
    if aims := actions.targets(state, actor.id, action):
        aims.sort(key=lambda each: bool(actions.why_wasted(state, action, each)))
        names = ((each, state.actor(each).name if each else "No target") for each in aims)
        move = move.but(target=form.choice(f"{action}.target", "Target", names, keep=attack, line="whom"))
    if optional:
        traits = [("", "No test"), *((each.id, f"{each.title} {signed(each.modifier)}") for each in optional)]
        move = move.but(trait=form.choice(f"{action}.trait", "Test", traits, line="whom"))
    move = _ask_means(state, actor, move, form)
    try:
        closed, penalty = actions.why_wasted(state, action, move.target), move.range_modifier(actor)
    except Refusal as out_of_reach:
        closed, penalty = out_of_reach.reason, 0
    form.close(closed)
    form.note("hint", "" if closed else _hint(move, actor, penalty))
    form.stake(_stakes(state, actor, move, penalty) if not closed else Stakes(actor=actor.id, aim=terms.title))
    if tested:
        return ask_result(form, move, 0 if closed else move.bonus(state), closed)
    form.verb = {"attack": f"Deal {move.harm} harm", "sentence": "Use the Sentence"}.get(action, terms.title)
    return move.but(secret=form.secret())


def _ask_means(state: State, actor: Fighter, move: Act, form: FormBuilder) -> Act:
    action, hunter = move.action, isinstance(actor, Hunter)
    options = means_for(state, actor, action, move.target)

    def ask() -> str:
        key, keep = f"{action}.means", action == "attack"
        seats = GM_ONLY if keep and not tells_numbers(actor) else ANYONE
        return form.choice(key, _MEANS[action], options, seats=seats, keep=keep, line="how") if options else ""

    if action == "attack":
        # The distance stands above the weapon, on which it depends.
        held = form.values.get("attack.means")
        move = move.but(weapon=held if held in dict(options) else options[0][0] if options else "")
        weapon = move.wielded(actor)
        if hunter:
            usual, key = ranges.usual_feet((weapon or Weapon()).kind), f"feet.{move.weapon}.{move.target}"
            move = move.but(feet=form.number(key, "Feet", 0, 9999, usual, step=5, help=_BANDS, keep=True, line="whom"))
        ask()
        # A weapon's harm is on the sheet, so only one that was entered for no weapon is remembered.
        usual, key = actions.usual_harm(actor, weapon), f"harm.{move.weapon}" if weapon else "harm"
        move = move.but(harm=form.number(key, "Harm", 0, MOST_HARM, usual, tone="danger", keep=not weapon, line="how"))
    elif action == "sentence":
        move = move.but(sentence=ask())
        if move.target:
            move = move.but(harm=form.number("sentence.harm", "Harm", 0, MOST_HARM, tone="danger", line="how"))
        if not hunter:
            move = move.but(ap=form.number("sentence.ap", "AP", 0, TURN_AP, 1, line="how"))
    else:
        move = move.but(status=ask())
    if not hunter and action in ("attack", "pin"):
        _offer_escapes(state, move, form)
    return move


def _offer_escapes(state: State, move: Act, form: FormBuilder) -> None:
    if (target := state.get(Hunter, move.target)) and target.traits:
        test = Link(actor=target.id, key=f"test/{target.traits[0].id}", values={"purpose": "Defy Danger"})
        form.button("defy", "Defy Danger…", test, help="Ask the target for a test first. It costs no AP.", line="how")
    failed = move.but(result="failure", secret=form.values.get(SECRET) is True)
    about = "The AP are spent, and the target is left as they were."
    form.button("fails", "It fails", failed, help=about, seats=GM_AND_TABLE, line="how")


def _hint(move: Act, actor: Fighter, penalty: int) -> str:
    if move.action == "sentence":
        if not isinstance(actor, Hunter):
            return "Any power of its own, at the AP that you set."
        return shortened(actor.sentence(move.sentence).text, _LONGEST_HINT) if move.sentence else ""
    if move.action != "attack":
        return f"{ACTIONS[move.action].hint}." if move.tested(actor) or move.action != "pin" else ""
    if move.feet is None:
        return "An NPC does not roll: it deals the harm that you enter."
    if penalty:
        return f"{ranges.band(move.feet)} range: {signed(penalty)} to the roll."
    return ranges.range_hint((move.wielded(actor) or Weapon()).kind, move.feet)


def _stakes(state: State, actor: Fighter, move: Act, penalty: int) -> Stakes:
    terms, weapon, target = ACTIONS[move.action], move.wielded(actor), state.find_actor(move.target)
    aim = terms.title + (f" {target.name}" if target else "") + (f" with {weapon.title}" if weapon else "")
    if not (isinstance(actor, Hunter) and move.tested(actor)):
        return Stakes(actor=actor.id, aim=aim, terms=((f"{move.harm} harm", "danger"),) if move.harm else ())
    trait = actor.trait(terms.trait or move.trait)
    stakes = stakes_of(state, actor, trait, move.modifier, (ranges.band(move.feet or 0), penalty))
    blows = f"A full hit deals {move.harm} harm, a Glancing Blow {actions.glancing_harm(actor)}. "
    return stakes.but(aim=aim, remark=(blows * (move.action == "attack") + stakes.remark).strip())
