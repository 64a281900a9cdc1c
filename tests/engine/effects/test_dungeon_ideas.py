"""Ordinary dungeon ideas, each built in a few lines from general parts."""

import pytest

from game import Action, Game
from game.rules.grid import Pos
from tests.support.game_driver import HIGH, LOW, lever, scene
from tools.soak.item_conservation import ItemLedger

DUEL = "#######\n#@T...#\n#.....#\n#######"
THIEF = """
    items: {brass_key: {name: Brass key, key: true}}
    monsters:
      thief:
        {name: Thief, skill: 7, stamina: 1, speed: 0,
         on_hit: [{steal_coins: 15 gp}, {steal: brass_key}, {remove: self, if: bolts}]}
"""
PHOENIX = """
    items:
      phoenix:
        name: Phoenix amulet
        TRIGGER: [{restore: {stamina: half initial stamina}, who: bearer}, {remove: self}]
        on_take: [{equip: true, if: vain}]
"""
THORNS = """
    armour:
      thorn_mail:
        name: Thorn mail
        protection: [9, 9, 9, 9, 9, 9]
        on_struck: [{damage: 2, if: {melee: true}}, {tell: Clang.}]
        on_take: [equip]
    monsters: {bowman: {extends: post, name: Bowman, skill: 30, weapon: long_bow}}
"""
NECROMANCER = """
    abilities:
      raise:
        {name: Raise, target: corpse, only: {is: bones}, recharge: 2 rounds,
         do: [{remove: actor}, {spawn: bones}]}
    monsters:
      bones: {name: Bones, skill: 1, stamina: 1, speed: 0}
      necromancer:
        name: Necromancer
        skill: 1
        stamina: 1
        speed: 0
        traits: [dark_seeing]
        abilities: [raise]
        on_death: [{lose: {stamina: all}, who: bones}]
"""
STATUES = "monsters: {statue: {name: Statue, skill: 1, stamina: 5, speed: 0, behaviour: peaceful}}"
GALLERY = {
    "plan": "#######\n#@F.S.#\n#....S#\n#######",
    "legend": {"S": {"class": "monster", "monster": "statue"}},
}


def monster(kind):
    return {"class": "monster", "monster": kind}


def robbed(first=""):
    table = scene(DUEL, legend={"T": monster("thief")}, yaml=THIEF, first=f"[{{give: brass_key}}, {first}]")
    ledger = ItemLedger(table.game._world)
    return table.do("attack", "thief", dice=[LOW, HIGH, ...]), ledger


def silver(table):
    return table.hero().silver


def test_a_slain_thief_drops_just_what_it_stole():
    table, ledger = robbed()
    assert "The thief steals 15 gp from the Fighter." in table.text
    table.do("attack", "thief", dice=[LOW, HIGH, ...])
    assert "steals 5 gp" in table.text
    assert (silver(table), "brass_key" in table.carried()) == (0, False)
    assert not list(ledger.faults())
    table.do("attack", "thief", dice=[HIGH, LOW, ...])
    assert [(heap.what, heap.count) for heap in (*table.things("coins"), *table.things("brass_key"))] == [
        ("coins", 200),
        ("brass_key", 1),
    ]
    assert not list(ledger.faults())


def test_what_a_thief_holds_is_saved():
    game = robbed()[0].game
    assert Game.resume(game.content, game.record()).digest() == game.digest()


def test_a_thief_who_gets_away_leaves_the_key():
    table, ledger = robbed("{set: bolts}")
    assert not table.figures("thief") and not table.things("coins")
    assert table.things("brass_key")
    assert not list(ledger.faults())


@pytest.mark.parametrize(
    ("effects", "left"),
    [
        ("{take_coins: 3 gp}", 170),
        ("{take_coins: 99}", 0),
        ("{take_coins: half purse}", 100),
        ("{take: coins, if: {has: coins}}", 199),
        ("{take_coins: 1, if: {coins_at_least: 20 gp}}, {take_coins: 1, if: {coins_at_least: 20 gp}}", 190),
    ],
)
def test_money_can_be_read_and_taken(effects, left):
    assert silver(lever(f"[{effects}]")) == left


def test_no_money_is_not_told_of():
    assert "0 gp" not in lever("[{take_coins: purse}, {coins: purse}, {take_coins: 1}]").text.replace(
        "20 gp", ""
    )


@pytest.mark.parametrize(
    ("effects", "yaml", "says"),
    [
        ("[{coins: -10}]", "", "use the effect 'take_coins'"),
        ("[]", "surfaces: {belt: {name: Belt, on_round: [{push: 1}]}}", "Give the push a 'toward'"),
    ],
)
def test_a_mistake_names_what_would_do(effects, yaml, says):
    with pytest.raises(Exception, match=says):
        lever(effects, yaml=yaml)


def test_a_phoenix_amulet_saves_its_wearer_once():
    effects = "[{set: vain}, {give: phoenix}, {damage: 99}]"
    table = lever(effects, yaml=PHOENIX.replace("TRIGGER", "on_dying"))
    assert (table.stamina(), "phoenix" in table.carried()) == (8, False)
    assert not table.happened("died")


@pytest.mark.parametrize(
    ("trigger", "effects", "falls", "amulets"),
    [
        ("on_dying", "{set: vain}, {give: phoenix}, {damage: 16}", True, 1),
        ("on_falling", "{set: vain}, {give: phoenix}, {damage: 16}", False, 0),
        ("on_falling", "{give: phoenix}, {damage: 16}", True, 1),
        ("on_falling", "{set: vain}, {give: phoenix, count: 2}, {damage: 16}", False, 1),
    ],
)
def test_an_amulet_is_spent_only_when_worn_and_needed(trigger, effects, falls, amulets):
    table = lever(f"[{effects}]", "fighter squire", yaml=PHOENIX.replace("TRIGGER", trigger))
    assert (bool(table.happened("fell")), table.carried().get("phoenix", 0)) == (falls, amulets)


def test_last_words_that_restore_nothing_do_not_save():
    yaml = "conditions: {doomed: {name: Doomed, on_dying: [{tell: Alas.}, {damage: 1, who: bearer}]}}"
    table = lever("[{condition: doomed}, {damage: 99}]", "fighter squire", yaml=yaml)
    assert (table.text.count("Alas."), len(table.happened("died"))) == (1, 1)


def test_thorns_answer_a_blow_that_does_not_wound_but_not_a_miss():
    table = scene("#####\n#@p.#\n#####", yaml=THORNS, first="[{give: thorn_mail}]")
    table.do("defend", dice=[LOW, HIGH, ...])
    assert (table.stamina(), table.stamina("post")) == (16, 18)
    assert table.do("defend", dice=[HIGH, LOW]).stamina("post") == 18


def test_thorns_do_not_answer_an_arrow():
    table = scene(
        "#######\n#@...B#\n#######",
        legend={"B": monster("bowman")},
        yaml=THORNS,
        first="[{give: thorn_mail}]",
    )
    table.do("defend", dice=[HIGH, LOW, ...])
    assert "Clang." in table.text
    assert table.stamina("bowman") == 20


def test_a_necromancer_raises_a_skeleton_where_it_fell_and_takes_it_with_him():
    legend = {"B": monster("bones"), "N": monster("necromancer")}
    table = scene("#######\n#@B..N#\n#.....#\n#######", "champion", legend=legend, yaml=NECROMANCER)
    assert not table.do("attack", "bones").figures("bones")
    assert table.do("defend").figure("bones").pos == Pos(0, 2, 1)
    assert not table.things("bones")
    table.move(3).do("attack", "necromancer")
    assert not table.figures("necromancer") and not table.figures("bones")


def test_the_nearest_is_the_nearest_that_fits():
    effects = """[{lose: {stamina: all}, who: nearest creature within 6, if: {is: statue}},
                  {spawn: brute, ally: true, who: nearest corpse within 6}]"""
    table = lever(" ".join(effects.split()), yaml=STATUES, **GALLERY)
    assert (table.figure("brute").pos, table.figure("statue").pos) == (Pos(0, 4, 1), Pos(0, 5, 2))


def test_a_scene_runs_for_each_nearby_and_goes_on_after_a_removal():
    yaml = f"""{STATUES}\n---\nscenes:
  wake: {{do: [{{if: {{is: statue}}, then: [{{remove: actor}}, {{tell: "{{who}} cracks."}}]}},
              {{give: rope}}]}}"""
    table = lever("[{scene: wake, who: all within 6}]", yaml=yaml, **GALLERY)
    assert table.text.count("cracks.") == 2 and not table.figures("statue")
    assert {rope.pos for rope in table.things("rope")} == {Pos(0, 4, 1), Pos(0, 5, 2)}


def test_a_burst_with_a_limit_touches_the_peaceful():
    yaml = f"""{STATUES}\n---\nabilities:
  hum: {{name: Hum, target: self, shape: burst, size: 6, only: {{is: statue}},
        at_most: 1, do: [{{tell: Ding.}}]}}"""
    assert lever("[{ability: hum, who: self}]", yaml=yaml, **GALLERY).text.count("Ding.") == 1


def rink(row, plan="#########\n#@IIII..#\n#########", **more):
    legend = {"I": {"class": "surface", "surface": "slick"}}
    return scene(plan, legend=legend, yaml=f"surfaces: {{slick: {{name: Slick ice, {row}}}}}", **more)


@pytest.mark.parametrize(("row", "x"), [("carries: 24", 6), ("carries: 2", 4), ("on_enter: [{push: 1}]", 3)])
def test_ice_takes_a_walker_on_the_way_they_were_going(row, x):
    table = rink(row).step("east")
    assert table.hero().pos.x == x
    assert table.text.count("slides on the slick ice") == row.startswith("carries")


def test_a_monster_slides_until_it_is_blocked():
    table = rink("carries: 24", "###########\n#@IIIIIIIb#\n###########", party="miner").do("defend")
    assert table.figure("brute").pos.x == 2


def test_a_crate_that_moves_at_a_touch_says_so():
    assert "Push the lever" in lever("[{push: 1, who: self}]").step("east").labels


def test_a_walk_stops_for_the_first_creak_and_the_first_fall_of_a_bridge_only():
    plank = {"class": "trap", "scene": "plank", "leave_scene": "fall", "plain": True, "harmless": True}
    yaml = """
        scenes:
          plank: {do: [{tell: It creaks.}]}
          fall: {do: [{ground: pit, who: self}, {remove: self}]}
    """
    table = scene("##########\n#@PPPPP..#\n##########", "miner", legend={"P": plank}, yaml=yaml)
    walk = Action("travel", to=Pos(0, 8, 1))
    assert [table.apply(walk).hero().pos.x for _ in range(3)] == [2, 3, 8]
    assert table.text.count("It creaks.") == 3


def test_a_companion_keeps_its_own_stamina_in_a_large_party():
    party, adventure = "fighter squire miner archer burglar mage", {"scale_monsters": True}
    plan, legend = "########\n#@F.S..#\n#......#\n#......#\n########", GALLERY["legend"]
    table = lever("[{befriend: statue}]", party, plan=plan, legend=legend, yaml=STATUES, adventure=adventure)
    assert table.figure("statue").stamina.initial == 5


def test_explore_waits_for_a_slow_boulder_in_the_only_way_on():
    legend = {"B": {"class": "feature", "name": "Boulder", "solid": True}}
    plan = f"{'#' * 34}\n#F@B{'.' * 29}#\n{'#' * 34}"
    table = lever("[{launch: Boulder, toward: east, speed: 1}]", plan=plan, legend=legend)
    assert "You wait for the boulder" in table.apply(Action("explore")).text


def test_a_known_defence_does_not_show_a_secret_condition_through_the_odds():
    yaml = """
        conditions: {charmed: {name: Charmed, secret: true}}
        monsters: {shade: {extends: post, name: Shade, ignores: [{kind: all, if: {condition: charmed}}]}}
    """

    def odds(later):
        first = f"[{{condition: charmed, who: shade}}, {later}]"
        table = scene("#####\n#@S.#\n#####", legend={"S": monster("shade")}, yaml=yaml, first=first)
        table.game._world.state.defences_seen.add("shade/shade/0")
        return table.do("defend", dice=[HIGH, LOW]).option("attack", "shade").fight

    assert odds("") == odds("{cure: charmed, who: shade}")
