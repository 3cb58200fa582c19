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
from veilkeeper.games.hunters_of_darkreach.rules.acting import Act
from veilkeeper.games.hunters_of_darkreach.rules.actions import ACTIONS, AT_CLOSE_RANGE, MOST_HARM, UNAIMED, ActionId
from veilkeeper.games.hunters_of_darkreach.rules.character import TURN_AP, Hunter, Weapon
from veilkeeper.games.hunters_of_darkreach.rules.fight import Fighter, current, fighter
from veilkeeper.story.world.npcs import tells_numbers

_TOPIC = "the-hunter-round"
_LONGEST_HINT = 140
_BANDS = f"Close up to {ranges.CLOSE} feet, Short to {ranges.SHORT}, Long to {ranges.LONG}, then Far"

_NOT_NOW = "This can be done only in a fight, on this hunter’s turn."
OUT_OF_TURN = tuple(
    Offer(f"act/{action}", action.title(), "Costs AP.", Fill(values={}), _NOT_NOW, place="aside")
    for action in ("attack", "sentence")
)
"""The sheet has buttons for these at all times."""


def action_offers(state: State, actor: Fighter) -> tuple[Offer, ...]:
    """The open ones first. An action with no target is made at once, unless it is set up to be tested."""

    def offer(action: ActionId, *, at_once: bool) -> Offer:
        prices = _prices(actor, action) or [0]
        low, high = min(prices), max(prices)
        return Offer(
            f"{'set_up' if action in UNAIMED and not at_once else 'act'}/{action}",
            ACTIONS[action].title,
            f"{low} AP" if low == high else f"{low} to {high} AP",
            Act(action=action) if at_once else Form(partial(_act, state, actor, action), title="The action"),
            _why_closed(state, actor, action),
            place="choice" if at_once else "roll",
            usual=action in ("attack", "move"),
            topic=_TOPIC,
        )

    deeds = [offer(action, at_once=action in UNAIMED) for action in ACTIONS]
    deeds.sort(key=lambda each: (bool(each.closed), each.key != "act/attack"))
    set_up = tuple(offer(action, at_once=False) for action in ACTIONS if action in UNAIMED)
    return *deeds, Offer("set_up", "Set up an action", "One that has no target, to test it.", set_up, place="aside")


def _prices(actor: Fighter, action: ActionId) -> list[int]:
    if action != "sentence":
        return [ACTIONS[action].ap]
    return [each.ap for each in actor.sentences] if isinstance(actor, Hunter) else [1, TURN_AP]


def _why_closed(state: State, actor: Fighter, action: ActionId) -> str:
    """Why the action cannot be taken on any terms, or would do nothing. It is short enough for a tile."""
    prices, aims = _prices(actor, action), actions.targets(state, actor.id, action)
    if not prices:
        return "None on the sheet"
    if min(prices) > current(state).ap:
        return f"Needs {min(prices)} AP"
    if action == "fortify" and actor.id in current(state).fortified:
        return "Already fortified"
    if action in UNAIMED or not all(_why_wasted(state, action, each) for each in aims):
        return ""
    if not aims:
        return "No ally" if action in AT_CLOSE_RANGE else "No foe"
    return "Nobody is hurt" if action == "tend" else "No status to end"


def _why_wasted(state: State, action: ActionId, target_id: str) -> str:
    """Why the action would do nothing for its target, if so. The rules allow it all the same."""
    if action == "tend" and not (target := fighter(state, target_id)).harm:
        return f"{target.name} has no harm to heal."
    if action == "end_status" and not (target := fighter(state, target_id)).statuses:
        return f"{target.name} has no status to end."
    return ""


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
        aims.sort(key=lambda each: bool(_why_wasted(state, action, each)))
        names = ((each, state.actor(each).name if each else "No target") for each in aims)
        move = move.but(target=form.choice(f"{action}.target", "Target", names, keep=attack, line="whom"))
    if optional:
        traits = [("", "No test"), *((each.id, f"{each.title} {signed(each.modifier)}") for each in optional)]
        move = move.but(trait=form.choice(f"{action}.trait", "Test", traits, line="whom"))
    move = _ask_means(state, actor, move, form)
    if not isinstance(actor, Hunter) and action in ("attack", "pin"):
        _offer_escapes(state, move, form)
    try:
        closed, penalty = _why_wasted(state, action, move.target), move.range_modifier(actor)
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
    """The weapon, the Sentence or the status."""

    def ask(label: str, options: list[tuple[str, str]]) -> str:
        return form.choice(f"{move.action}.means", label, options, line="how") if options else ""

    if move.action == "attack":
        return _ask_weapon(actor, move, form)
    if move.action == "pin":
        return move.but(status=ask("Hold", [("Pinned", "Pin"), ("Prone", "Knock Prone")]))
    if move.action == "end_status":
        return move.but(status=ask("Status", [(each.id, each.title) for each in fighter(state, move.target).statuses]))
    if move.action != "sentence":
        return move
    known = actor.sentences if isinstance(actor, Hunter) else ()
    move = move.but(sentence=ask("Sentence", [(each.id, f"{each.title} ({each.ap} AP)") for each in known]))
    if move.target:
        move = move.but(harm=form.number("sentence.harm", "Harm", 0, MOST_HARM, tone="danger", line="how"))
    if isinstance(actor, Hunter):
        return move
    return move.but(ap=form.number("sentence.ap", "AP", 0, TURN_AP, 1, line="how"))


def _ask_weapon(actor: Fighter, move: Act, form: FormBuilder) -> Act:
    hunter = isinstance(actor, Hunter)
    options = {each.id: f"{each.title} ({each.kind})" if hunter else each.title for each in actor.weapons}
    options[""] = "Unarmed" if hunter else "Something else"
    # The distance stands above the weapon, on which it depends.
    held = form.values.get("attack.means")
    move = move.but(weapon=held if held in options else next(iter(options)))
    weapon = move.wielded(actor)
    if hunter:
        usual, key = ranges.usual_feet((weapon or Weapon()).kind), f"feet.{move.weapon}.{move.target}"
        move = move.but(feet=form.number(key, "Feet", 0, 9999, usual, step=5, help=_BANDS, keep=True, line="whom"))
    if hunter or actor.weapons:
        seats = ANYONE if tells_numbers(actor) else GM_ONLY
        form.choice("attack.means", "Weapon", options.items(), seats=seats, keep=True, line="how")
    # A weapon's harm is on the sheet, so only one that was entered for no weapon is remembered. That starts at a
    # Glancing Blow's, so that a push never deals less.
    usual, key = (weapon.harm, f"harm.{weapon.id}") if weapon else (actions.glancing_harm(actor), "harm")
    return move.but(harm=form.number(key, "Harm", 0, MOST_HARM, usual, tone="danger", keep=not weapon, line="how"))


def _offer_escapes(state: State, move: Act, form: FormBuilder) -> None:
    if (target := state.get(Hunter, move.target)) and target.traits:
        test = Link(actor=target.id, key=f"test/{target.traits[0].id}", values={"purpose": "Defy Danger"})
        about = "Ask the target for a test first. It costs no AP."
        form.button("defy", "Ask for Defy Danger…", test, help=about, line="escapes")
    failed = move.but(result="failure", secret=form.values.get(SECRET) is True)
    about = "The AP are spent, and the target is left as they were."
    label = "Let the attack miss" if move.action == "attack" else "Let the grapple miss"
    form.button("fails", label, failed, help=about, seats=GM_AND_TABLE, line="escapes")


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
