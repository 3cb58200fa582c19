"""Opposed d6 (version 2.1)."""

from veilkeeper import story
from veilkeeper.core.draft import Draft
from veilkeeper.core.game import Game
from veilkeeper.games.opposed_d6 import answers, fight, luck, rolls
from veilkeeper.games.opposed_d6.character import AddNpc, Character, HouseRules, Npc


class OpposedD6(Game):
    id = "opposed-d6"
    title = "Opposed d6"
    accent = "#7fc48f"
    character = Character
    records = (
        Npc,
        HouseRules,
        luck.LuckSpent,
        *rolls.RECORDS,
        *fight.RECORDS,
        *story.RECORDS,
    )
    moves = (
        AddNpc,
        *rolls.MOVES,
        *answers.MOVES,
        *fight.MOVES,
        *story.MOVES,
    )

    def summary(self, character: Character) -> str:
        hit_points = character.hit_points
        state = "defeated" if character.defeated else f"{hit_points.current}/{hit_points.max} HP"
        return f"Level {character.level} · {state}"

    def tidy(self, draft: Draft) -> None:
        fight.tidy_fight(draft)


GAME = OpposedD6()
