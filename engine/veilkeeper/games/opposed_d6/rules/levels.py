"""Levels, and the points that they give."""

from veilkeeper.core.editing.draft import Draft
from veilkeeper.core.editing.moves import Move
from veilkeeper.core.model.state import State
from veilkeeper.core.model.values import Id
from veilkeeper.core.refusal import Refusal
from veilkeeper.core.sheet.fields import Tone
from veilkeeper.core.words import count, listed, signed
from veilkeeper.games.opposed_d6.rules.character import (
    LARGEST_POOL,
    POOL_TITLES,
    TOP_LEVEL,
    Character,
    HouseRules,
    Pool,
    ability_bonus,
)
from veilkeeper.games.opposed_d6.rules.roles import Split, role_named

_RENOWN = (
    "A local name, with the makings of a hero.",
    "A seasoned adventurer whom people send for.",
    "A force in the whole region.",
    "A legend in their own lifetime.",
    "The fate of the world may turn on them.",
    "The stuff of myth, halfway to a god.",
    "A power of the cosmos.",
)


def renown(level: int) -> str:
    return _RENOWN[ability_bonus(level) - 1]


def points_at(state: State, level: int) -> int:
    return level * state.one(HouseRules).points_per_level


def maximums(character: Character) -> Split:
    return Split(**{pool: getattr(character, pool).max for pool in POOL_TITLES})


def balance(points: int, spent: int) -> tuple[str, Tone]:
    """How the spending stands, in words."""
    if spent > points:
        return f"{count(spent - points, 'point')} overspent", "danger"
    return (f"{count(points - spent, 'point')} unspent", "accent") if spent < points else ("All points spent", "good")


def split_words(split: Split) -> str:
    shares = {"HP": split.hit_points, "luck": split.luck_points, "power": split.power_points}
    return ", ".join(f"{points} {pool}" for pool, points in shares.items() if points)


def points_on_offer(state: State, character: Character) -> int:
    """What the next Level has to share out: its own points, and any left unspent. Overspending is not clawed back."""
    return points_at(state, 1) + max(0, points_at(state, character.level) - maximums(character).total)


def level_splits(state: State, role_name: str) -> list[Split]:
    """A role's ways to share one Level. Hit points take up whatever a house rule adds or removes."""
    points, role = points_at(state, 1), role_named(role_name)
    fitted = [each.but(hit_points=each.hit_points + points - each.total) for each in (role.splits if role else ())]
    return [each for each in fitted if each.hit_points > 0] or [Split(hit_points=points)]


def usual_gains(state: State, character: Character) -> list[Split]:
    """The role's splits, led by the one most like the character so far."""
    splits = level_splits(state, character.role)
    return sorted(splits, key=lambda each: abs(each.luck_points * character.level - character.luck_points.max))


class LevelUp(Move):
    """Without `points`, they are shared in the role's way."""

    character: Id
    points: Split | None = None

    def apply(self, draft: Draft) -> None:
        character = draft.need(Character, self.character)
        if character.level >= TOP_LEVEL:
            raise Refusal(f"{character.name} is at Level {TOP_LEVEL}, which is the highest.")
        points, offered = self.points or usual_gains(draft, character)[0], points_on_offer(draft, character)
        if points.total > offered:
            raise Refusal(f"This Level has {count(offered, 'point')} to share, and {points.total} is too many.")
        pools = {pool: _grown(getattr(character, pool), getattr(points, pool)) for pool in POOL_TITLES}
        restored = draft.one(HouseRules).level_restores_luck and character.luck_points.spent
        if restored:
            pools["luck_points"] = Pool(max=pools["luck_points"].max)
        risen = draft.change(character, level=character.level + 1, **pools)
        gains = [count(gain, pool[:-1].replace("_", " ")) for pool in POOL_TITLES if (gain := getattr(points, pool))]
        news = [f"{character.name} reached Level {risen.level}{', gaining ' if gains else ''}{listed(gains)}."]
        news += [f"The ability bonus is now {signed(risen.bonus)}."] if risen.bonus > character.bonus else []
        news += ["All spent luck came back."] if restored else []
        draft.say(" ".join(news), "advance", character.id, story=f"{character.name} grew stronger.")


def _grown(pool: Pool, points: int) -> Pool:
    if pool.max + points > LARGEST_POOL:
        raise Refusal(f"A maximum cannot pass {LARGEST_POOL:,}.")
    return Pool(current=pool.current + points, max=pool.max + points)
