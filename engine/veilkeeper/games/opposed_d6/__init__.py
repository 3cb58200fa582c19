"""Opposed d6 (version 2.1)."""

from typing import ClassVar

from veilkeeper import story
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.model.journal import EntryKind
from veilkeeper.games import PackagedGame
from veilkeeper.games.opposed_d6.rules import answers, catalogue, levels, luck, powers, recovery, rolls, seen
from veilkeeper.games.opposed_d6.rules.character import AddNpc, Character, HouseRules, Npc
from veilkeeper.games.opposed_d6.rules.scenes import chase, fight, fortune, investigation, morale
from veilkeeper.games.opposed_d6.rules.scenes.records import Chase, Fight
from veilkeeper.games.opposed_d6.rules.waiting import Roll
from veilkeeper.games.opposed_d6.sheet.character import npc_rows, party_fields, sheet
from veilkeeper.games.opposed_d6.sheet.house_rules import house_rules
from veilkeeper.story.world import encounters


class OpposedD6(PackagedGame):
    id = "opposed-d6"
    title = "Opposed d6"
    accent = "#8ab8ee"
    character = Character
    collectable: ClassVar = {"abilities": "Ability"}
    topics: ClassVar = {
        "character": "a-character",
        "roll": "tasks-attacks-and-luck",
        "fight": "turns-helpers-and-morale",
        "chase": "chases-investigations-and-fortune",
        "catalogue": "powers",
    }
    own_entry_kinds: ClassVar = {
        "advance": EntryKind(("Advances",), "Advances"),
        "fight": EntryKind(("Fights and chases",)),
        "chase": EntryKind(("Fights and chases",)),
    }
    records = (
        Npc,
        encounters.Encounter,
        HouseRules,
        luck.LuckSpent,
        seen.Seen,
        Roll,
        Fight,
        morale.BrokenMorale,
        Chase,
        investigation.Investigation,
        fortune.Fortune,
        powers.Resistance,
        *story.RECORDS,
    )
    moves = (
        AddNpc,
        *encounters.MOVES,
        rolls.Task,
        rolls.Attack,
        rolls.ConditionCheck,
        rolls.CourseCheck,
        answers.SpendLuck,
        answers.Resolve,
        fight.StartFight,
        fight.JoinFight,
        fight.LeaveFight,
        fight.EndFight,
        fight.BeginTurn,
        fight.SpendAction,
        fight.CorrectActions,
        fight.EndTurn,
        morale.MoraleCheck,
        morale.RerollMorale,
        chase.StartChase,
        chase.ChaseRound,
        chase.RerollChase,
        chase.CorrectDistance,
        chase.EndChase,
        investigation.Investigate,
        investigation.RerollInvestigation,
        fortune.RollFortune,
        fortune.BreakTie,
        fortune.RerollFortune,
        levels.LevelUp,
        powers.UsePower,
        powers.PowerLuck,
        recovery.Rest,
        recovery.Ease,
        recovery.GiveLuck,
        catalogue.LearnTradition,
        catalogue.TakeSource,
        *story.MOVES,
    )
    sheet = staticmethod(sheet)
    npc_rows = staticmethod(npc_rows)
    party_fields = staticmethod(party_fields)
    house_rules = staticmethod(house_rules)

    def summary(self, character: Character) -> str:
        hit_points = character.hit_points
        state = "defeated" if character.defeated else f"{hit_points.current}/{hit_points.max} HP"
        return f"Level {character.level} · {state}"

    def tidy(self, draft: Draft) -> None:
        fight.tidy_fight(draft)
        morale.forget_morale(draft)
        seen.keep_seen(draft)


GAME = OpposedD6()
