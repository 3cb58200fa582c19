"""From the player's choices to the work of making a PDF."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from veilkeeper.campaign import Campaign
from veilkeeper.core.records import Character
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.state import State
from veilkeeper.games import game_named
from veilkeeper_qt.printing.choices import Choices
from veilkeeper_qt.printing.errands import Progress
from veilkeeper_qt.printing.proofs import Proof, make_proof


@dataclass(frozen=True)
class Order:
    title: str
    work: Callable[[Progress], Proof]


def order_for(choices: Choices, campaign: Campaign | None) -> Order:
    options = choices.options
    if options.blank or campaign is None:
        game = game_named(choices.game.value())
        # The open campaign lends its house rules to its own game's sheet.
        state = campaign.state if campaign and campaign.game is game else State(game, [])
        return Order(f"{game.title} blank sheet", partial(make_proof, state, [], options, {}))
    state, ids = campaign.state, choices.who.ids
    if not ids:
        raise Refusal("Tick at least one character to print.")
    chosen = [state.need(Character, character_id) for character_id in ids]
    # Read here, since the campaign's file belongs to this thread.
    pictured = state.all(Character) if options.pack else chosen
    portraits = {each.portrait: campaign.picture(each.portrait) for each in pictured if each.portrait}
    title = f"{state.name} table pack" if options.pack else chosen[0].name if len(chosen) == 1 else state.name
    return Order(title, partial(make_proof, state, ids, options, portraits))
