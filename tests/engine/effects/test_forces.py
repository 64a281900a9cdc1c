"""Pushes, collisions, falls, rolling features, and traps that more than heroes spring."""

import pytest

from game import Action, Game
from game.bots.players import SensibleBot
from game.content.floors import Ground
from game.content.problems import ContentError
from game.engine.model.steps.forces import PushBody
from game.engine.queries.pushes import predict_push
from game.rules.grid import Pos
from tests.support.game_driver import FAIL, PASS, lever, scene

DUMMIES = """
    items: {gate_key: {name: Gate key, key: true}}
    monsters:
      dummy:
        {name: Dummy, skill: 7, stamina: 9, behaviour: peaceful, loot: gate_key, on_death: {tell: Farewell.}}
      hulk: {extends: dummy, name: Hulk, traits: [large]}
      rock: {extends: dummy, name: Rock, traits: [immovable]}
      bat: {extends: dummy, name: Bat, traits: [flying]}
      eel: {extends: dummy, name: Eel, traits: [swimming]}
"""
CRATE = {"class": "feature", "name": "Crate", "solid": True}
BOULDER = {"class": "feature", "name": "Boulder", "solid": True}


def at(x, y=1):
    return Pos(0, x, y)


def stamina(table, kind):
    """Counts it from the wounds, since players are not shown the scores of a peaceful monster."""
    return 9 - sum(event.amount for event in table.happened("hurt") if event.who == table.figure(kind).id)


def row(cells, effects, kind="dummy", legend=None, yaml="", **more):
    """Pulls a lever at the west end of one row of cells, which begins at x = 3."""
    wall = "#" * (len(cells) + 4)
    legend = {"d": {"class": "monster", "monster": kind, "name": "It"}, "C": CRATE, **(legend or {})}
    legend["e"] = {"class": "monster", "monster": "hulk"}
    yaml = f"{DUMMIES}\n---\n{yaml}".replace("\n    ", "\n")
    return lever(effects, "miner", plan=f"{wall}\n#@F{cells}#\n{wall}", legend=legend, yaml=yaml, **more)


@pytest.mark.parametrize(
    ("effect", "x"),
    [
        ("push: 2", 8),
        ("push: 2, toward: west", 4),
        ("push: 3, toward: spot", 7),
        ("push: 1, from: spot", 5),
        ("pull: 2", 4),
        ("pull: 9, to: actor", 2),
    ],
)
def test_a_push_or_pull_goes_the_way_that_it_says_and_does_no_harm(effect, x):
    table = row("...ds...", f"[{{{effect}, who: It}}]", legend={"s": {"class": "marker", "name": "spot"}})
    assert (table.figure("dummy").pos, stamina(table, "dummy")) == (at(x), 9)


def test_a_collision_does_two_to_both_and_costs_them_a_move():
    table = row("d.e", "[{push: 3, who: It}]")
    assert [(stamina(table, each), table.conditions(each)) for each in ("dummy", "hulk")] == [
        (7, ["staggered"])
    ] * 2
    assert (table.figure("dummy").pos, table.figure("hulk").pos) == (at(4), at(5))
    assert "The dummy slams into the hulk." in table.text
    assert table.do("defend").conditions("dummy") == []
    assert table.figure("dummy").pos == at(4)


@pytest.mark.parametrize(("kind", "x"), [("hulk", 4), ("rock", 3)])
def test_the_large_move_one_cell_and_the_immovable_none(kind, x):
    assert row("d....", "[{push: 3, who: It}]", kind).figure(kind).pos == at(x)


@pytest.mark.parametrize(("gap", "dice"), [("_", []), ("~", [FAIL])])
def test_a_monster_that_is_lost_leaves_its_key_on_the_edge_and_has_its_last_word(gap, dice):
    table = row(f"d.{gap}{gap}.", "[{push: 4, who: It}]", dice=dice)
    assert table.things("gate key")[0].pos == at(4)
    assert "Farewell." in table.text
    assert table.figures("dummy") == table.things("dummy") == []


@pytest.mark.parametrize(
    ("kind", "gap", "dice", "conditions"),
    [
        ("dummy", "~", [PASS], ["floundering"]),
        ("hulk", "_", [], ["floundering"]),
        ("hulk", "~", [], ["floundering"]),
        ("bat", "_", [], []),
        ("eel", "~", [], []),
    ],
)
def test_some_monsters_keep_to_the_edge(kind, gap, dice, conditions):
    table = row(f"d{gap}.", "[{push: 2, who: It}]", kind, dice=dice)
    assert (table.figure(kind).pos, stamina(table, kind), table.conditions(kind)) == (at(3), 9, conditions)


def test_a_foe_that_loses_a_round_is_still_in_the_fight():
    yaml = "monsters: {hulk: {extends: post, traits: [large], on_round: {push: 1, who: self}}}"
    legend = {"h": {"class": "monster", "monster": "hulk"}}
    table = scene("######\n#@h_.#\n######", "champion", legend=legend, yaml=yaml).do("defend")
    assert (table.conditions("hulk"), table.question.kind) == (["floundering"], "declare")


@pytest.mark.parametrize(
    ("gap", "dice", "lost"), [("_", [PASS], 0), ("_", [FAIL, 4], 4), ("~", [FAIL, 2], 2)]
)
def test_a_pushed_hero_is_tested_and_ends_on_the_edge(gap, dice, lost):
    table = row(f".{gap}.", "[{push: 5, toward: east}]", dice=dice)
    assert (table.hero().pos, table.stamina()) == (at(3), 18 - lost)


def test_a_crossing_has_its_own_scene_for_a_fall():
    legend = {"x": {"class": "crossing", "on": "_", "scene": "pit", "fall_scene": "spikes"}}
    table = row(".x.", "[{push: 5, toward: east}]", legend=legend, yaml="scenes: {spikes: {do: {damage: 7}}}")
    assert table.stamina() == 11


def test_ice_carries_a_pushed_body_on():
    effects = "[{surface: ice, at: rink}, {push: 1, who: It}]"
    table = row("dr.....", effects, legend={"r": {"class": "marker", "name": "rink", "size": (3, 1)}})
    assert table.figure("dummy").pos == at(7)


def test_a_forecast_gives_the_whole_push_and_leaves_out_a_hidden_trap():
    legend = {"t": {"class": "trap", "scene": "darts", "monsters": True}}
    table = row("d.t~.", "[]", legend=legend, yaml="scenes: {darts: {do: {damage: 3}}}")
    world, push = table.game._entered(), PushBody(table.figure("dummy").id, (1, 0), 4)
    told, true = predict_push(world, push), predict_push(world, push, secrets=True)
    assert (told.path, told.gap, told.trap) == ((at(4), at(5)), at(6), None)
    assert told.deadly == pytest.approx(15 / 36)
    assert (true.landing, true.gap, bool(true.trap)) == (at(5), None, True)


def test_a_crate_is_shoved_away_from_the_hero_and_buries_no_key():
    legend = {"C": {**CRATE, "scene": "shove"}, "k": {"class": "item", "item": "rope"}}
    yaml = "scenes: {shove: {do: {push: 1, who: self}}}"
    table = scene("######\n#@Ck.#\n######", legend=legend, yaml=yaml).do("use", "crate")
    assert (table.things("crate")[0].pos, table.things("rope")[0].pos) == (at(3), at(2))
    assert table.step("east").hero().pos == at(2)


@pytest.mark.parametrize(("effect", "left"), [("tell: Empty.", []), ("give: rope", [at(4)])])
def test_a_feature_falls_unless_it_holds_something(effect, left):
    legend, yaml = {"C": {**CRATE, "scene": "lid"}}, f"scenes: {{lid: {{do: {{{effect}}}}}}}"
    table = row("C._.", "[{push: 4, who: Crate}]", legend=legend, yaml=yaml)
    assert [crate.pos for crate in table.things("crate")] == left


def test_move_and_change_work_on_a_named_feature():
    effects = "[{move: spot, who: Crate}, {change: {name: Box}, who: Crate}]"
    legend = {"d": [{"class": "marker", "name": "spot"}, {"class": "monster", "monster": "dummy"}]}
    table = row("C..d.", effects, legend=legend)
    assert (table.things("box")[0].pos, len(table.things("lever"))) == (at(6), 1)
    assert table.figure("dummy").pos in (at(5), at(7))


def test_a_push_cannot_have_two_directions():
    with pytest.raises(ContentError, match=r"content.yaml:\d+.*'from' or 'toward', but not both"):
        row("d", "[{push: 1, from: self, toward: east}]")


def boulder_run(plan, party="miner", toward="west", speed=4, yaml="", **boulder):
    legend = {"B": {**BOULDER, **boulder}, "s": {"class": "marker", "name": "spot"}}
    effects = f"[{{launch: Boulder, toward: {toward}, speed: {speed}}}]"
    return lever(effects, party, plan=plan, legend=legend, yaml=yaml)


HALL = "##############\n#..@F.......B#\n#............#\n#............#\n##############"


def test_a_boulder_is_seen_coming_and_rolls_its_speed_each_round():
    table = boulder_run(HALL, stop_scene="rest", yaml="scenes: {rest: {text: Dust settles.}}")
    assert "The boulder is rolling west!" in table.text
    assert table.things("boulder")[0].hazard == tuple(at(x) for x in range(11, 0, -1))
    table.step("south").apply(Action("travel", to=at(6)))
    assert table.hero().pos.y > 1
    assert "stops short of a known danger: Boulder" in table.text
    before = table.things("boulder")[0].pos
    assert table.wait(10).things("boulder")[0].pos == before.shifted(-4, 0)
    assert "Dust settles." in table.wait(30).text
    assert (table.things("boulder")[0].pos, table.view.chart.hazards(), table.stamina()) == (at(1), set(), 18)


def test_a_hero_in_its_way_may_run_before_it():
    table = boulder_run("############\n#.....@F..B#\n############")
    assert table.apply(Action("travel", to=at(2))).hero().pos == at(2)


@pytest.mark.parametrize(("plan", "ends"), [(HALL, at(3, 2)), ("##########\n#..@F...B#\n##########", at(4))])
def test_it_knocks_a_hero_aside_or_rolls_over_them(plan, ends):
    table = boulder_run(plan, hit_scene="crush", yaml="scenes: {crush: {do: {damage: 5}}}").wait(40)
    assert (table.hero().pos, table.stamina(), table.things("boulder")[0].pos) == (ends, 13, at(1))


def test_a_cart_follows_the_way_to_its_marker():
    table = boulder_run("#########\n#@F..#B.#\n#.s..##.#\n#.......#\n#########", toward="spot")
    assert table.wait(40).things("boulder")[0].pos == at(2, 2)


def test_a_save_holds_a_boulder_in_mid_roll():
    table = boulder_run(HALL).wait(10)
    resumed = Game.resume(table.game.content, table.game.record())
    for game in (table.game, resumed):
        for _ in range(3):
            game.apply(Action("wait", what=10))
    assert resumed.digest() == table.game.digest()
    assert table.stamina() == 16


@pytest.mark.parametrize("party", ["miner", "miner fighter squire"])
def test_the_sensible_bot_gets_out_of_its_way(party):
    table, bot = boulder_run(HALL, party), SensibleBot()
    while table.view.chart.hazards():
        table.apply(bot.choose(table.question, table.view))
    assert table.things("boulder")[0].pos == at(1)
    assert all(hero.stamina.now == hero.stamina.initial for hero in table.view.heroes)


DARTS = """
    scenes:
      darts: {do: {scene: volley}}
      volley: {do: {damage: 3}}
      riddle: {do: {damage: 3}, choices: [{say: Answer}]}
"""


@pytest.mark.parametrize(
    ("trap", "kind", "ends"),
    [
        ({"scene": "darts", "monsters": True}, "dummy", (at(4), 6)),
        ({"scene": "darts"}, "dummy", (at(6), 9)),
        ({"scene": "darts", "monsters": True}, "bat", (at(6), 9)),
        ({"scene": "riddle", "monsters": True}, "dummy", (at(6), 9)),
    ],
)
def test_a_monster_springs_only_the_traps_that_are_for_it(trap, kind, ends):
    table = row("dt...", "[{push: 3, who: It}]", kind, {"t": {"class": "trap", **trap}}, DARTS)
    assert (table.figure(kind).pos, stamina(table, kind)) == ends
    assert table.stamina() == 18


@pytest.mark.parametrize(("monster", "lair", "sprung"), [("b", 9, 0), ("b", 3, 1), ("z", 9, 1)])
def test_a_monster_with_a_mind_keeps_off_the_traps_of_its_lair(monster, lair, sprung):
    legend = {
        "t": {"class": "trap", "scene": "darts", "monsters": True},
        "L": {"class": "area", "name": "Lair", "size": (lair, 3), "on": "#"},
    }
    plan = f"L########\n#{monster}..t..@#\n#.......#\n#########"
    table = scene(plan, "miner", legend=legend, yaml=DARTS).wait(10)
    table.do("defend").do("defend")
    assert len([event for event in table.game.events() if event.kind == "trap"]) == sprung
    assert table.figure({"b": "brute", "z": "zombie"}[monster]).pos.x == 6


PLATE = {"class": "trap", "scene": "down", "leave_scene": "up", "plain": True, "harmless": True}
PLATE_SCENES = "scenes: {down: {text: Down.}, up: {text: Up.}, shove: {do: {push: 1, who: self}}}"


def test_a_plate_goes_down_under_the_first_hero_and_up_after_the_last():
    table = scene("#######\n#.@t..#\n#######", "fighter squire", legend={"t": PLATE}, yaml=PLATE_SCENES)
    table.go(at(2))
    told = len(table.game.events())
    table.go(at(5))
    assert [event.text for event in table.game.events(since=told) if event.kind == "told"] == ["Down.", "Up."]
    assert table.view.chart.hazards() == set()


def test_a_crate_holds_a_plate_down():
    legend = {"t": {**PLATE, "features": True}, "C": {**CRATE, "scene": "shove"}}
    table = scene("#######\n#@Ct..#\n#######", legend=legend, yaml=PLATE_SCENES)
    assert "Down." in table.do("use", "crate").text
    assert "Up." not in table.step("east").text + table.wait(10).text
    assert "Up." in table.do("use", "crate").text


def test_a_boulder_fills_the_pit_that_it_falls_into():
    plan, yaml = "##########\n#@F._...B#\n##########", "scenes: {plug: {do: {ground: floor}}}"
    table = boulder_run(plan, fall_scene="plug", yaml=yaml).wait(20)
    assert table.things("boulder") == []
    assert table.go(at(8)).hero().pos == at(8)


@pytest.mark.parametrize(("ground", "lives"), [("wall", True), ("pit", False)])
def test_ground_that_changes_under_a_monster_and_a_key_buries_neither(ground, lives):
    here = [{"class": "marker", "name": "spot"}, {"class": "item", "item": "gate_key"}]
    legend = {"d": [*here, {"class": "monster", "monster": "dummy"}]}
    table = row("..d..", f"[{{ground: {ground}, at: spot}}]", legend=legend)
    assert [key.pos for key in table.things("gate key")] == [at(4)] * (1 if lives else 2)
    assert [dummy.pos for dummy in table.figures("dummy")] == ([at(4)] if lives else [])


def test_a_hero_with_nowhere_to_go_keeps_a_scrap_of_floor():
    table = row("", "[{ground: pit, radius: 3}]")
    assert table.view.chart.ground[table.hero().pos] is Ground.FLOOR


def test_the_sensible_bot_steps_out_of_its_way_in_a_fight():
    plan, first = "##########\n#.@.....B#\n#..p.....#\n##########", "[{launch: Boulder, toward: west}]"
    table, bot = scene(plan, "miner", legend={"B": BOULDER}, first=first), SensibleBot()
    assert table.question.kind == "declare"
    while table.view.chart.hazards():
        table.apply(bot.choose(table.question, table.view))
    hits = [event.target for event in table.game.events() if event.kind == "collided"]
    assert (hits, table.things("boulder")[0].pos) == ([None], at(1))
