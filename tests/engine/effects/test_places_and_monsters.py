"""Effects on where things are, and on monsters' minds."""

import pytest

from game.rules.grid import Pos
from tests.support.game_driver import FAIL, HIGH, LOW, PASS, lever, scene

YARD = """
    #########
    #@F....m#
    #.......#
    #########"""
MARKER = {"m": {"class": "marker", "name": "corner"}}
COOK = YARD.replace("m", "c")


def yard(effects, party="fighter", **more):
    return lever(effects, party, plan=YARD, legend=MARKER, **more)


def test_move_puts_a_hero_at_a_marker():
    assert yard("[{move: corner}]").hero().pos[1:] == (7, 1)


def test_a_stone_that_was_dropped_calls_a_hero_back():
    yaml = """
        items: {stone: {name: Stone}, whistle: {name: Whistle, uses: 0, do: [{move_beside: stone}]}}
        heroes: {hero: {extends: fighter, items: [stone, whistle]}}
    """
    table = scene("########\n#@.....#\n########", "hero", yaml=yaml).step("east").do("drop", "stone")
    assert table.step("east", 4).do("use_item", "whistle").view.focus.x == 2


def test_a_move_beside_what_is_gone_does_nothing():
    assert lever("[{remove: dwarf_cook}, {move_beside: dwarf_cook}]", plan=COOK).hero().pos[1:] == (1, 1)
    assert lever("[{move_beside: dwarf_cook}]", plan=COOK).hero().pos.x >= 6


def test_vanish_loses_a_hero_and_all_they_carry_but_keys():
    yaml = "items: {key: {name: Key, key: true}}"
    table = yard("[{give: key}, {vanish: true, keys_to: corner}]", "fighter squire", yaml=yaml)
    assert (table.hero().state, table.hero().gear, table.hero().silver) == ("gone", (), 0)
    table.do("light", "lantern")
    assert [(t.what, t.pos.x) for t in table.view.chart.things.values() if t.kind == "item"] == [("key", 7)]


def test_drift_takes_an_item_to_a_marker():
    table = yard("[{give: kite}]", yaml="items: {kite: {name: Kite, on_drop: [{drift: corner}]}}")
    assert table.do("drop", "kite").wait(30).things("kite")[0].pos.x == 7


@pytest.mark.parametrize(("gap", "words", "failure"), [("~", "Swim", [FAIL]), ("_", "Jump", [FAIL, 1])])
def test_cross_takes_each_hero_over_in_turn(gap, words, failure):
    table = scene(f"#######\n#2@{gap}..#\n#######", "fighter squire").step("east")
    assert (table.choose(words, dice=failure).stamina(), table.hero().pos.x) == (15, 2)
    table.choose(words, dice=[PASS]).choose(words, by="squire", dice=[PASS])
    assert ([hero.pos.x for hero in table.view.heroes], table.question.kind) == ([4, 5], "explore")


def test_unlock_opens_the_door_whose_scene_it_is():
    legend = {"D": {"class": "door", "scene": "knock"}}
    table = scene("#####\n#@D.#\n#####", legend=legend, yaml="scenes: {knock: {do: [unlock]}}")
    assert table.do("use", "door").things("door")[0].open


def test_unlock_opens_a_far_door_by_name():
    legend = {"G": {"class": "door", "name": "Gate", "key": "rope"}}
    table = scene("######\n#@..G#\n######", legend=legend, first="[{unlock: true, who: Gate}]")
    assert table.things("gate")[0].open


def test_light_darkness_and_dispel():
    assert yard("[{light: 2, for: 1 minute}]").do("douse", "lantern").view.lit
    assert {cell.x for cell in yard("[{darkness: 2, for: 1 minute}]").view.darkness} == {0, 1, 2, 3}
    table = scene("####\n#@2#\n####", "mage fighter").cast("levitate", "fighter", dice=[PASS])
    assert table.cast("counterspell", "fighter", dice=[PASS]).conditions("fighter") == []


def test_spawn_brings_monsters_to_a_marker():
    table = yard("[{spawn: goblin, count: 1d3, at: corner}]", dice=[2])
    assert [goblin.pos.x >= 6 for goblin in table.figures("goblin")] == [True, True]
    assert table.question.kind == "declare"


def test_spawn_afar_starts_out_of_sight_and_comes():
    plan = "############\n#@F........#\n##########.#\n#..........#\n############"
    table = lever("[{spawn: goblin, at: afar}]", plan=plan)
    assert not table.figures("goblin")
    assert table.wait(60).figures("goblin")


def test_spawn_with_surprise_gives_them_the_first_round():
    table = yard("[{spawn: goblin, surprise: true}]", dice=[HIGH, LOW])
    assert (table.stamina("goblin"), table.view.round) == (5, 2)


def test_stance_turns_a_monster_hostile_and_back():
    assert lever("[{stance: hostile, who: dwarf_cook}]", plan=COOK).question.kind == "declare"
    table = lever("[{stance: hostile, who: dwarf_cook}, {stance: peaceful, who: dwarf_cook}]", plan=COOK)
    assert (table.question.kind, table.figure("dwarf_cook").side) == ("explore", "neutral")


def test_one_that_surrenders_drops_its_loot():
    legend = {"c": {"class": "monster", "monster": "miser"}}
    yaml = "monsters: {miser: {extends: dwarf_cook, loot: [rope]}}"
    assert lever("[{stance: surrendered, who: miser}]", plan=COOK, legend=legend, yaml=yaml).things("rope")


def test_one_that_flees_is_gone_once_out_of_sight():
    table = lever("[{stance: fleeing, who: dwarf_cook}]", plan="###########\n#@F...c...#\n###########")
    assert table.figures("dwarf_cook")
    assert not table.wait(30).step("east", 6).figures("dwarf_cook")


def test_reveal_and_remove():
    legend = {"m": {"class": "item", "item": "rope", "name": "coil", "hidden": True}}
    assert not lever("[]", plan=YARD, legend=legend).things("rope")
    assert lever("[{reveal: coil}]", plan=YARD, legend=legend).things("rope")
    assert not lever("[{reveal: coil}, {remove: coil}]", plan=YARD, legend=legend).things("rope")
    assert not lever("[{remove: dwarf_cook}]", plan=COOK).figures("dwarf_cook")


@pytest.mark.parametrize(
    ("thing", "notices"),
    [
        ({"class": "feature", "solid": True}, lambda table: "Step east" in table.labels),
        ({"class": "door"}, lambda table: Pos(0, 4, 1) in table.view.visible),
        ({"class": "light", "radius": 3}, lambda table: len(table.view.lights) == 1),
    ],
    ids=["a way is cleared", "sight passes", "its glow is gone"],
)
def test_what_is_removed_stops_counting_at_once(thing, notices):
    plan, legend = "######\n#F@x.#\n######", {"x": {**thing, "name": "doomed"}}
    assert not notices(lever("[]", plan=plan, legend=legend))
    assert notices(lever("[{remove: doomed}]", plan=plan, legend=legend))


def test_change_alters_how_its_owner_looks():
    (thing,) = lever("[{change: {name: Broken lever, description: Snapped.}}]").things("broken lever")
    assert thing.description == "Snapped."


@pytest.mark.parametrize(("loudness", "comes"), [(4, False), (14, True)])
def test_noise_carries_only_so_far(loudness, comes):
    table = lever(f"[{{noise: {loudness}}}]", plan="########\n#F@+..g#\n########")
    assert bool(table.wait(60).figures("goblin")) == comes


def test_a_monsters_triggers_fire_at_their_moments():
    yaml = """
        monsters:
          imp:
            {name: Imp, skill: 7, stamina: 4, weapon: club, traits: [dark_seeing], on_alert: [{tell: alert}],
             on_near: [{tell: near}], on_hit: [{tell: hit}], on_wound: [{tell: wound}],
             on_hurt: [{tell: hurt}], on_death: [{tell: death}]}"""
    table = scene(
        "#######\n#@...i#\n#######", legend={"i": {"class": "monster", "monster": "imp"}}, yaml=yaml
    )
    told = [[event.text for event in table.happened("told")]]
    for dice in ([LOW, HIGH, 1, 6], [LOW, HIGH, 6, 1], [HIGH, LOW, 1], [HIGH, LOW, 1]):
        told.append([event.text for event in table.do("stand", dice=dice).happened("told")])
    assert told == [["Alert"], ["Hit", "Near"], ["Hit", "Wound"], ["Hurt"], ["Death"]]


def test_a_monster_pleads_with_a_friend_if_the_hero_who_hurt_it_has_just_fallen():
    yaml = """
        monsters: {coward: {extends: post, name: Coward, on_hurt: [{scene: plea}]}}
        scenes: {plea: {text: Mercy!, choices: [{say: Spare it}]}}"""
    legend = {"w": {"class": "monster", "monster": "coward"}}
    table = scene("######\n#p@w2#\n######", "fighter mage", legend=legend, yaml=yaml, first="[{damage: 15}]")
    table.do("attack", "coward").do("defend", dice=[(3, 3), HIGH, LOW, (1, 1), (2, 1)])
    assert table.hero().state == "fallen"
    assert (table.question.text, table.question.hero) == ("Mercy!", table.hero("mage").id)
