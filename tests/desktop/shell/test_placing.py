import random

from PySide6.QtCore import QRect

from veilkeeper_qt.shell.sharing.placing import choose_display, place_alone, plan

LAPTOP, TV, GM = QRect(0, 0, 1440, 900), QRect(1440, 0, 1920, 1080), QRect(40, 40, 1200, 800)
BOTH = {"laptop": LAPTOP, "tv": TV}


def test_the_table_view_opens_where_it_was_or_else_away_from_the_gm():
    assert choose_display(BOTH, GM, "") == choose_display(BOTH, GM, "projector") == "tv"
    assert choose_display(BOTH, GM.translated(1500, 0), "") == "laptop"
    assert choose_display(BOTH, GM, "laptop") == "laptop"
    assert choose_display({"laptop": LAPTOP}, GM, "tv") == "laptop"


def test_a_window_that_is_well_placed_is_left_alone():
    assert plan(BOTH, GM, "tv").gm == place_alone(BOTH, GM, "tv") == GM


def test_without_its_display_the_table_view_waits():
    made = plan({"laptop": LAPTOP}, GM, "tv")
    assert (made.table, made.gm) == (None, GM)


def test_without_a_private_display_the_gm_is_put_away_but_a_start_still_shows_a_window():
    assert plan({"tv": TV}, GM, "tv").gm is None
    assert plan({"laptop": LAPTOP, "tv": QRect(0, 0, 1920, 1080)}, GM, "tv").gm is None
    assert TV.contains(place_alone({"tv": TV}, GM, "tv"))


def test_no_arrangement_leaves_the_gm_on_the_shared_display_or_off_screen():
    chance = random.Random(5)
    for _ in range(1000):
        displays, left = {}, chance.choice([0, -1920])
        for name in chance.sample(["laptop", "tv", "side"], chance.randint(1, 3)):
            displays[name] = QRect(left, chance.choice([0, -300]), *chance.choice([(1280, 720), (3840, 2160)]))
            left += displays[name].width()
        window = QRect(chance.randint(-4000, 8000), chance.randint(-1500, 2500), chance.randint(500, 4000), 700)
        private = [area for name, area in displays.items() if name != "tv"]
        made, alone = plan(displays, window, "tv"), place_alone(displays, window, "tv")
        assert made.table == displays.get("tv")
        assert any(area.contains(alone.center()) for area in private or displays.values())
        assert made.gm == (alone if private else None)
        if private:
            assert not alone.intersects(displays.get("tv", QRect()))
            assert plan(displays, alone, "tv").gm == alone
