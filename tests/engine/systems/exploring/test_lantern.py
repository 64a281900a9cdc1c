"""The lantern's three settings, and its oil."""

from random import Random

import pytest

from game import Action, Refused
from game.content.floors import Ground
from tests.support.game_driver import dungeon, lever, scene
from tests.support.saving import autosaved, digest_in

HALL = "############\n#@.........#\n############"
DUEL = "#####\n#@p.#\n#####"


def with_oil(measures, party="fighter", plan=HALL, supplies=(), **more):
    return scene(plan, party, adventure={"oil": measures, "supplies": list(supplies)}, **more)


def lit_reach(table):
    return max((cell.x - table.view.focus.x for cell in table.view.lit), default=0)


def test_the_settings_light_6_3_and_0_cells_and_take_no_time():
    table = scene(HALL)
    reaches = {name: lit_reach(table.do("lantern", what=name)) for name in ("low", "shuttered", "bright")}
    assert (reaches, table.view.clock) == ({"low": 3, "shuttered": 0, "bright": 6}, 0)


def test_a_setting_that_is_in_use_or_unknown_is_refused():
    for name in ("bright", "dazzling"):
        with pytest.raises(Refused, match="a new setting"):
            scene(HALL).apply(Action("lantern", what=name))


def test_a_change_in_a_fight_costs_no_action():
    table = scene(DUEL)
    before = table.view.round
    table.do("lantern", what="low", dice=[])
    assert (table.view.round, table.question.kind, table.hero().declared) == (before, "declare", None)


def test_douse_shutters_and_light_opens_to_bright():
    table = scene(HALL).do("lantern", what="low")
    assert table.do("douse", "lantern").view.lantern == "shuttered"
    assert table.do("light", "lantern").view.lantern == "bright"


def test_oil_is_unlimited_unless_the_adventure_says_so():
    table = scene(HALL, adventure={"supplies": ["oil_flask"]}).wait(600)
    assert (table.view.oil, table.view.lantern, table.offers("refill")) == (None, "bright", [])


def test_oil_burns_by_the_clock_at_the_rate_of_each_setting():
    table, random, burnt = with_oil(900), Random(4), 0
    for _ in range(40):
        wanted = random.choice(("bright", "low", "shuttered"))
        if wanted != table.view.lantern:
            table.do("lantern", what=wanted)
        start = table.view.clock
        table.do(random.choice(("wait", "search")))
        burnt += (table.view.clock - start) // 10 * (3 if wanted == "bright" else 1)
        assert table.view.oil.now == 900 - burnt


def test_every_lit_lantern_burns_from_the_one_store():
    table = with_oil(300, "fighter squire").do("light", "lantern")
    assert (table.wait(10).view.oil.now, table.view.oil.rounds_left) == (294, 49)


def test_two_warnings_come_before_the_dark_and_a_flask_brings_the_flame_back():
    table = with_oil(200, supplies=["oil_flask"]).wait(700)
    told = [(event.clock, event.text) for event in table.events if event.what == "oil"]
    assert [clock for clock, _ in told] == [70, 470, 670]
    assert (table.view.lantern, lit_reach(table), table.offers("light")) == ("out", 0, [])
    table.do("refill", "oil_flask")
    assert (table.view.oil.now, lit_reach(table), "oil_flask" in table.carried()) == (150, 6, False)


def test_a_torch_needs_no_oil_and_burns_out_in_ten_minutes():
    table = with_oil(1, supplies=["pitch_torch"]).wait(10).do("light", "pitch_torch")
    assert [lit_reach(table), lit_reach(table.wait(300)), lit_reach(table.wait(300))] == [4, 3, 0]


def test_a_scene_can_fill_the_store_but_not_past_the_brim():
    table = lever("[{refuel: 20}]", adventure={"oil": 300}).do("search").do("search")
    before = table.view.oil.now
    assert table.do("use", "lever").view.oil.now in (before + 19, before + 20)
    assert table.do("use", "lever").view.oil.now in (299, 300)


def test_no_oil_burns_while_the_party_sleeps_and_they_are_told_so():
    table = with_oil(300).do("sleep")
    assert (table.view.oil.now, table.view.clock, "save the oil" in table.text) == (300, 8 * 3600, True)
    assert table.wait(10).view.oil.now == 297


@pytest.mark.parametrize(("oil", "places", "sight"), [(0, 1, 9), (300, 3, 3)])
def test_where_oil_runs_out_each_flask_takes_a_place_and_dark_seeing_is_short(oil, places, sight):
    table = with_oil(oil, "miner", supplies=[{"oil_flask": 3}])
    assert table.hero().load.now - with_oil(oil, "miner").hero().load.now == places
    view = table.do("lantern", what="shuttered").view if table.offers("lantern") else table.view
    assert (
        max(cell.x for cell in view.visible if view.chart.ground[cell] is Ground.FLOOR) - view.focus.x
        == sight
    )


def test_flasks_that_do_not_fit_are_left_on_the_floor():
    legend = {"f": {"class": "item", "item": "oil_flask", "count": 20}}
    table = with_oil(300, plan="####\n#@f#\n####", legend=legend)
    load = table.hero().load
    table.do("take", "oil_flask")
    assert table.hero().load.now == load.initial
    assert table.carried()["oil_flask"] == load.initial - load.now
    assert [heap.count for heap in table.things("oil_flask")] == [20 - table.carried()["oil_flask"]]


def test_a_saved_game_keeps_its_oil_its_setting_and_its_sleepers():
    legend = {"Z": {"class": "monster", "monster": "goblin", "asleep": True}}
    plan = "#" * 24 + "\n#>@..................Z.#\n" + "#" * 24
    saver = autosaved(dungeon(plan, legend=legend, adventure={"oil": 300}), actions=3, party=("fighter",))
    assert (saver.game.view().lantern, saver.game.view().oil.now < 300) == ("low", True)
    assert digest_in(saver.path) == saver.game.digest()


@pytest.mark.parametrize(("party", "carried", "lying"), [("mule fighter", [0, 1], 0), ("mule", [0], 1)])
def test_supplies_go_to_a_hero_with_room_or_lie_at_the_start(party, carried, lying):
    yaml = "heroes: {mule: {name: Mule, skill: 6, stamina: 9, luck: 9, items: [{oil_flask: 8}]}}"
    table = with_oil(300, party, supplies=["rope"], yaml=yaml)
    assert table.hero("mule").load.now == table.hero("mule").load.initial
    assert [table.carried(hero).get("rope", 0) for hero in party.split()] == carried
    assert len(table.things("rope")) == lying
