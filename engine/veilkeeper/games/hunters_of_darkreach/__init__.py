"""Hunters of Darkreach."""

from typing import ClassVar

from veilkeeper import story
from veilkeeper.games import PackagedGame
from veilkeeper.games.hunters_of_darkreach.rules import acting, fight, trials, turns
from veilkeeper.games.hunters_of_darkreach.rules.character import AddNpc, HouseRules, Hunter, Npc
from veilkeeper.games.hunters_of_darkreach.rules.creation import newcomer
from veilkeeper.games.hunters_of_darkreach.sheet.character import party_fields, sheet, summary
from veilkeeper.games.hunters_of_darkreach.sheet.house_rules import house_rules
from veilkeeper.games.hunters_of_darkreach.sheet.npcs import npc_rows
from veilkeeper.story.world import encounters


class HuntersOfDarkreach(PackagedGame):
    id = "hunters-of-darkreach"
    title = "Hunters of Darkreach"
    accent = "#e8a84f"
    character = Hunter
    collectable: ClassVar = {"sentences": "Sentence"}
    topics: ClassVar = {"character": "a-hunter", "roll": "tests", "fight": "the-hunter-round"}
    records = (Npc, encounters.Encounter, fight.Fight, trials.Trial, HouseRules, *story.RECORDS)
    moves = (
        AddNpc,
        *encounters.MOVES,
        turns.EndFortify,
        trials.Test,
        trials.TakeMixed,
        trials.Push,
        turns.StartFight,
        acting.Act,
        turns.BeginTurn,
        turns.EndTurn,
        turns.MarkOut,
        turns.JoinFight,
        turns.SetTicks,
        turns.EndFight,
        *story.MOVES,
    )
    sheet = staticmethod(sheet)
    npc_rows = staticmethod(npc_rows)
    party_fields = staticmethod(party_fields)
    house_rules = staticmethod(house_rules)
    summary = staticmethod(summary)
    newcomer = staticmethod(newcomer)
    reopening = staticmethod(trials.reopening)
    tidy = staticmethod(fight.carry_on)


GAME = HuntersOfDarkreach()
