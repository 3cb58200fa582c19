"""Running a fight: its start, its turns and its end, and harm and statuses given by hand."""

from dataclasses import replace
from functools import partial

from veilkeeper.core import limits
from veilkeeper.core.editing.edit_moves import Add, Remove, Set
from veilkeeper.core.model.state import State
from veilkeeper.core.play.forms import ANYONE, GM_ONLY, Form, FormBuilder
from veilkeeper.core.play.offers import Offer
from veilkeeper.core.words import capital, shortened, signed
from veilkeeper.games.hunters_of_darkreach.play.trials import ask_modifier, stakes_of
from veilkeeper.games.hunters_of_darkreach.rules import turns
from veilkeeper.games.hunters_of_darkreach.rules.actions import MOST_HARM
from veilkeeper.games.hunters_of_darkreach.rules.character import SENSE, TOP_TIER, TURN_AP, AddNpc, Hunter, Npc, Weapon
from veilkeeper.games.hunters_of_darkreach.rules.fight import (
    CLOCKS,
    USUAL_CLOCK,
    Fight,
    Fighter,
    fighter,
    harm_taken,
    health,
    yet_to_act,
)
from veilkeeper.games.hunters_of_darkreach.rules.status_text import decided
from veilkeeper.story.world import fights
from veilkeeper.story.world.encounters import encounter_offers
from veilkeeper.story.world.npcs import tells_numbers

END_TURN = Offer("end_turn", "End turn", "AP that is left is lost.", turns.EndTurn(begin_next=True), page="fight")
_DUEL, _TICK = 0, ", 1 tick"
_CLOCKS = {**{size: f"{capital(pace)}: {size}" for size, pace in CLOCKS.items()}, _DUEL: "A duel"}
_OPENINGS: dict[turns.Opening | None, str] = {
    None: "Roll a Sense test",
    "full": "Sense, full: hunters first",
    "mixed": f"Sense, mixed: hunters first{_TICK}",
    "failure": "Sense, failure: GM first",
    "hunters_ambush": "The hunters ambush, and act first",
    "npcs_ambush": "The NPCs ambush, and act first",
}


def group_offers(state: State) -> tuple[Offer, ...]:
    fight, intro = state.get(Fight), "Harm and statuses are kept on the Fight and World pages."
    add = fights.add_npc(_new_npc, intro, "in-the-window", may_join=fight is not None and not fight.duel)
    keenest = max(
        (each for each in state.all(Hunter) if each.here), key=lambda each: each.trait(SENSE.id).modifier, default=None
    )
    start = turns.StartFight(character=keenest.id if keenest else "", begin_next=True)
    saved = encounter_offers(state, lambda npcs: start.but(npcs=npcs))
    if fight is None:
        return fights.start_fight(partial(_start, state), "starting-a-fight"), add, saved
    waiting = [state.actor(each) for each in yet_to_act(state, fight)]
    turn = END_TURN if fight.turns.acting else fights.next_turn(waiting, turns.BeginTurn, f"{TURN_AP} AP")
    members = [fighter(state, each) for each in (*fight.npcs, *fight.hunters)]
    marks = tuple(fights.mark_out(each, turns.MarkOut, out=each.id in fight.out, label=each.name) for each in members)
    statuses = tuple(status_offer(state, each, each.name) for each in members)
    offers = [
        turn,
        *(_at_limit(each) for each in members if each.at_limit and each.id not in fight.out),
        Offer("mark", "Mark out", "Or bring someone back.", marks),
        Offer("status", "Statuses", "Give one, or end one.", statuses, place="aside"),
    ]
    if not fight.duel:
        ticks = Form(partial(_ticks, fight), "Set", style="instant")
        offers.append(Offer("ticks", "Momentum Clock", "Correct it by hand.", ticks, place="aside"))
        offers += fights.someone_joins(state, fight.members, turns.JoinFight)
    end = Offer("end_fight", "End the fight", "Harm and statuses stay.", turns.EndFight(), page="fight")
    return (end, *offers, add, saved) if decided(state, fight) else (*offers, end, add, saved)


def _at_limit(actor: Fighter) -> Offer:
    """The rules leave it to the table what the limit brings, so nobody is marked out unasked."""
    label, why = f"Mark out {shortened(actor.name, 24)}", f"The limit is reached: {harm_taken(actor)}."
    return Offer(f"at_limit/{actor.id}", label, why, turns.MarkOut(actor=actor.id), place="after", seats=GM_ONLY)


def end_fortify(actor: Fighter) -> Offer:
    when = f"Once {shortened(actor.name, 24)} has tested Defy Danger."
    return Offer("end_fortify", "End Fortify", when, turns.EndFortify(character=actor.id), place="after")


def harm_offer(actor: Fighter) -> Offer:
    def build(form: FormBuilder) -> Set:
        harm = form.number("harm", "Harm", 0, MOST_HARM, actor.harm, tone="danger")
        return Set(path=(*actor.key, "harm"), value=harm)

    form, seats = Form(build, "Set", style="instant"), ANYONE if tells_numbers(actor) else GM_ONLY
    return Offer(f"harm/{actor.id}", "Harm", f"Now {actor.harm}.", form, place="aside", seats=seats)


def status_offer(state: State, actor: Fighter, label: str = "Status") -> Offer:
    """Offers the statuses that anyone else has too, since one fire tends to catch several."""

    def another(form: FormBuilder) -> Add:
        name = form.text("name", "Status", most=limits.NAME, hint="Burning, say")
        form.require("" if name else "A status needs a name.")
        return Add(path=path, value={"name": name})

    key, path, held = f"status/{actor.id}", (*actor.key, "statuses"), [each.name for each in actor.statuses]
    everyone: tuple[Fighter, ...] = *state.all(Hunter), *(each for each in state.all(Npc) if each.met)
    known = dict.fromkeys(("Pinned", "Prone", *(status.name for each in everyone for status in each.statuses)))
    ends = [
        Offer(f"{key}/end/{each.id}", f"End {shortened(each.title)}", "", Remove(path=(*path, each.id)), section="End")
        for each in actor.statuses
    ]
    if actor.id in state.one(Fight).fortified:
        ends.append(replace(end_fortify(actor), key=f"{key}/end_fortify", place="choice", section="End"))
    gives = (
        Offer(f"{key}/give/{name}", shortened(name), "", Add(path=path, value={"name": name}), section="Give")
        for name in known
        if name and name not in held
    )
    form = Form(another, "Add", "New status", f"It lasts until {actor.name} or an ally spends 3 AP to end it.")
    new = Offer(f"{key}/new", "Another", "Name it yourself.", form, topic="in-the-window")
    return Offer(key, label, "Give a status, or end one, for no AP.", (*ends, *gives, new), place="aside")


def _ticks(fight: Fight, form: FormBuilder) -> turns.SetTicks:
    return turns.SetTicks(ticks=form.number("ticks", "Ticks", 0, fight.clock, fight.ticks, tone="danger"))


def _new_npc(form: FormBuilder, name: str) -> AddNpc:
    tier = form.number("tier", "Tier", 0, TOP_TIER, 1, line=fights.BESIDE_NAME)
    limit = form.number("harm_limit", "Harm limit", 0, MOST_HARM, tone="danger", line="limit")
    form.note("no_limit", "How much harm it can take. 0 means no limit.", line="limit")
    attack = form.text("attack", "Attack", most=limits.NAME, hint="Its usual attack", line="attack")
    harm = form.number("harm", "Harm dealt", 0, MOST_HARM, 2 + tier, tone="danger", line="attack")
    return AddNpc(name=name, tier=tier, harm_limit=limit, attacks=(Weapon(name=attack, harm=harm),) * bool(attack))


def _wear(npc: Npc) -> str:
    return "" if not npc.harm else harm_taken(npc) if tells_numbers(npc) else health(npc)


def _start(state: State, form: FormBuilder) -> turns.StartFight:
    duel = form.values.get("clock") == _DUEL  # It is asked for under the sides, which depend on it.
    hunters, npcs = fights.sides(form, state, "Hunters", _wear, one_each=duel)
    form.note("worn", "Harm stays after a fight, so hurt NPCs start unticked." * any(map(_wear, state.all(Npc))))
    form.close("" if hunters else "A fight needs at least one hunter.")
    form.close("" if npcs else "A fight needs a foe: tick an NPC, or add one.")
    clock = form.choice("clock", "Momentum Clock", _CLOCKS.items(), USUAL_CLOCK)
    ways = ((way, words.removesuffix(_TICK) if duel else words) for way, words in _OPENINGS.items())
    opening = form.choice("opening", "Opening", ways, line="opening")
    move = turns.StartFight(
        hunters=hunters, npcs=npcs, clock=clock or None, duel=duel, opening=opening, begin_next=True
    )
    if not hunters or "ambush" in (opening or ""):
        return move
    senses = {each: state.need(Hunter, each).trait(SENSE.id) for each in hunters}
    keenest = sorted(senses, key=lambda each: -senses[each].modifier)
    names = (
        (each, f"{shortened(state.actor(each).name, 16)} · Sense {signed(senses[each].modifier)}") for each in keenest
    )
    move = move.but(character=form.choice("scout", "Who tests Sense", names, line="opening"))
    if opening:
        return move
    move = move.but(
        modifier=ask_modifier(form, "dice"), faces=form.faces("faces", 2, line="dice"), secret=form.secret("dice")
    )
    remark = "On a failure the GM acts first." + " A mixed success starts the clock at 1." * (not duel)
    stakes = stakes_of(state, state.need(Hunter, move.character), senses[move.character], move.modifier)
    form.stake(stakes.but(aim="Who sees whom first?", remark=remark))
    form.note("at_stake", remark)
    return move
