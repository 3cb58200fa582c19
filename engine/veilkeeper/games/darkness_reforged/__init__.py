"""Darkness Reforged (SRD 0.1)."""

from typing import ClassVar

from veilkeeper import story
from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.edit_moves import Set
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.journal import SCENE, TURNING_POINTS, EntryKind
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Json
from veilkeeper.core.words import count
from veilkeeper.games import PackagedGame
from veilkeeper.games.darkness_reforged.rules import acts, downtime, odds, payment, records, rolls
from veilkeeper.games.darkness_reforged.rules.character import Character, SaveLoop
from veilkeeper.games.darkness_reforged.rules.solo_preset import SOLO, UseSoloPreset
from veilkeeper.games.darkness_reforged.rules.stand_in import prompts, proposals
from veilkeeper.games.darkness_reforged.sheet.character import party_fields, sheet
from veilkeeper.games.darkness_reforged.sheet.house_rules import house_rules


class DarknessReforged(PackagedGame):
    id = "darkness-reforged"
    title = "Darkness Reforged"
    accent = "#d9ad5b"
    character = Character
    collectable: ClassVar = {"loops": "Loop"}
    tracks_pay = "a Cost"
    topics: ClassVar = {
        "character": "a-character",
        "roll": "a-roll",
        "downtime": "the-downtime-page",
        "group": "debts-and-acts",
    }
    own_entry_kinds: ClassVar = {
        SCENE: EntryKind(("My writing", "Acts and scenes")),
        "chapter": EntryKind(("Acts and scenes",)),
        "failure": EntryKind(("Rolls",), TURNING_POINTS, follows_roll=True, ends_roll=True),
        "payment": EntryKind(("Rolls",), follows_roll=True, ends_roll=True),
        "prompt": EntryKind(("Stand-in GM",), TURNING_POINTS, call_out=("stand-in GM", "danger")),
        "advance": EntryKind(("Advances",), "Advances"),
        "loop": EntryKind(("Advances",), "Advances"),
        "debt": EntryKind(("Debts",), "Debts", follows_roll=True),
        "downtime": EntryKind(("Downtime",)),
        "change": EntryKind(("Downtime",)),
    }
    commands = {"odds": odds.COMMAND}  # noqa: RUF012 (declared as a ClassVar in Game)
    presets = (SOLO,)
    records = (
        records.Phase,
        records.Act,
        records.PastAct,
        records.Downtime,
        records.Group,
        records.Debt,
        records.Wager,
        records.HouseRules,
        records.TableOfChanges,
        records.Prompt,
        records.Deck,
        *story.RECORDS,
    )
    moves = (
        rolls.Roll,
        rolls.Bargain,
        rolls.AcceptFailure,
        rolls.PushThrough,
        rolls.ChangeCost,
        payment.Pay,
        payment.TakeDebt,
        payment.AddDebt,
        payment.AssignDebt,
        payment.MarkDebt,
        acts.BeginAct,
        acts.EndAct,
        acts.NextRound,
        downtime.ResetLoop,
        downtime.Recover,
        downtime.RestoreCover,
        downtime.Advance,
        downtime.Gather,
        downtime.ContainFallout,
        downtime.OtherAction,
        downtime.RollChanges,
        downtime.PickChange,
        downtime.WaiveChanges,
        SaveLoop,
        prompts.KeepPrompt,
        prompts.RedrawPrompt,
        prompts.RewritePrompt,
        prompts.SwapName,
        prompts.DiscardPrompt,
        proposals.DrawConsequences,
        proposals.DrawObjective,
        UseSoloPreset,
        *story.MOVES,
    )
    sheet = staticmethod(sheet)
    party_fields = staticmethod(party_fields)
    house_rules = staticmethod(house_rules)
    chapter = staticmethod(acts.chapter)
    recap = staticmethod(acts.recap)
    act_of = staticmethod(acts.act_of)

    def summary(self, character: Character) -> str:
        return f"{count(character.cuts, 'Cut')} · {count(character.scars, 'Scar')}"

    def moment(self, state: State) -> str:
        return f"round {state.one(records.Downtime).round}"

    def newcomer(self, state: State) -> Json:
        return {"scars": state.one(records.HouseRules).starting_scars}

    def lone_sheet(self) -> tuple[Move, ...]:
        return Set(path=("play", "sheet_only"), value=True), Set(path=("house_rules", "count_cover"), value=False)

    def tidy(self, draft: Draft) -> None:
        acts.tidy(draft)
        payment.journal_typed_note(draft)
        prompts.follow(draft)


GAME = DarknessReforged()
