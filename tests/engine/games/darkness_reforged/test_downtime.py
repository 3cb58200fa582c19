import pytest

ACTIONS = ["reset_loop", "recover", "restore_cover", "advance", "gather", "contain_fallout", "other_action"]
SHIFT = "characters.mara.loops.shift"


@pytest.mark.parametrize("action", ACTIONS)
def test_every_action_needs_downtime_and_takes_one_of_two(table, action):
    table.set("characters.mara.scars", 99)
    table.do("begin_act")
    table.refuses("for Downtime", action, character="mara")
    table.do("end_act")
    table.do("bargain", character="mara")
    table.refuses("has a roll waiting", action, character="mara")
    table.do("set_aside")
    for left in (1, 0):
        table.do(action, character="mara")
        assert table["downtime.actions_left"] == {"mara": left, "ikenna": 2}
    table.refuses("no Downtime Actions left", action, character="mara")


def test_one_who_is_away_acts_on_coming_back(downtime):
    downtime.do("set_presence", character="mara", presence="away")
    downtime.refuses("is away", "other_action", character="mara")
    downtime.do("set_presence", character="mara", presence="here")
    downtime.do("other_action", character="mara")
    assert downtime["downtime.actions_left.mara"] == 1


@pytest.mark.parametrize(("refill", "source", "wealth"), [(0, 3, 2), (1, 1, 1), (2, 2, 2), (30, 3, 2)])
def test_a_reset_or_a_recovery_refills_or_gives_the_house_amount(downtime, refill, source, wealth):
    downtime.set("house_rules.refill", refill)
    downtime.set(f"{SHIFT}.source.current", 0)
    downtime.set("characters.mara.resources.wealth.current", 0)
    downtime.do("reset_loop", character="mara", loop="shift")
    assert downtime[f"{SHIFT}.hook"] in downtime.last.text
    downtime.do("recover", character="mara", resource="wealth")
    assert downtime[f"{SHIFT}.source.current"] == source
    assert downtime["characters.mara.resources.wealth.current"] == wealth


@pytest.mark.parametrize(("before", "amount", "after"), [(0, 2, 2), (4, 2, 6), (5, 2, 6), (1, 3, 4)])
def test_cover_is_restored_up_to_its_maximum(downtime, before, amount, after):
    downtime.set("group.cover", before)
    downtime.set("house_rules.cover_restored", amount)
    downtime.do("restore_cover", character="mara")
    assert downtime["group.cover"] == after


@pytest.mark.parametrize(("part", "price", "level"), [("edge", 5, 5), ("source", 3, 4)])
def test_an_edge_costs_its_new_level_and_a_source_its_current_one(downtime, part, price, level):
    downtime.set(f"{SHIFT}.source.current", 1)
    downtime.set("characters.mara.scars", price - 1)
    downtime.refuses(f"costs {price} Scars", "advance", character="mara", part=part)
    downtime.set("characters.mara.scars", price)
    downtime.do("advance", character="mara", part=part)
    assert (downtime[f"{SHIFT}.{part}.level"], downtime["characters.mara.scars"]) == (level, 0)
    assert downtime[f"{SHIFT}.source.current"] == (2 if part == "source" else 1)


@pytest.mark.parametrize("part", ["edge", "source"])
def test_nothing_advances_past_thirty(downtime, part):
    downtime.set("characters.mara.scars", 99)
    downtime.set(f"{SHIFT}.{part}.level", 29)
    downtime.do("advance", character="mara", part=part)
    downtime.refuses("highest level", "advance", character="mara", part=part)


def test_gathering_adds_a_full_resource_beside_one_of_the_same_name(downtime):
    downtime.do("gather", character="mara", resource={"id": "wealth", "name": "Wealth", "level": 3})
    held = downtime["characters.mara.resources"]
    assert [(each["id"], each["current"]) for each in held] == [("wealth", 2), ("wealth-2", 3)]


def test_containing_fallout_lowers_a_debt_but_not_below_one(downtime):
    downtime.do("add_debt", severity=2)
    downtime.do("contain_fallout", character="mara", debt=downtime["debts.0.id"])
    downtime.refuses("below severity 1", "contain_fallout", character="mara", debt=downtime["debts.0.id"])
    assert (downtime["debts.0.severity"], downtime["downtime.actions_left.mara"]) == (1, 1)
