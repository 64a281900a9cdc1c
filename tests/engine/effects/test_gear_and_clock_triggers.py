"""Triggers on gear, places and the clock, the checks that go with them, and cursed gear."""

import pytest

from game import Action, Game
from game.app.descriptions.defences import gear_properties
from game.app.roster.loot import sort_loot
from game.bots.players import RandomBot
from game.content.problems import ContentError
from game.errors import Refused
from tests.support.game_driver import HIGH, LOW, dungeon, lever, scene

BESIDE = "######\n#@p..#\n######"
ROOM = "#####\n#@F.#\n#...#\n#####"
CURSED = """
weapons:
  black: {extends: sword, name: Thirst, unidentified: {name: Black sword}, cursed: true, value: 9, hands: 2}
items:
  oil: {name: Oil, do: [uncurse]}
  stone: {name: Stone, cursed: true}
"""


def armed(fields, plan=BESIDE, yaml=""):
    own = f"weapons: {{blade: {{extends: sword, name: Blade, {fields}}}}}"
    return scene(
        plan, "hero", yaml=f"{own}\nheroes: {{hero: {{extends: fighter, weapon: blade}}}}\n---\n{yaml}"
    )


def test_a_weapon_answers_to_a_hit_a_wound_and_a_kill():
    game = armed(
        "damage: [0, 2, 2, 2, 2, 2], "
        "on_hit: {tell: Hit.}, on_wound: {damage: 10}, on_kill: {coins: 1, who: bearer}"
    )
    assert "gear" in game.option("attack").fight.leaves_out
    game.do("attack", dice=[HIGH, LOW, 1, 6])
    assert ("Hit." in game.text, game.stamina("post")) == (True, 20)
    game.do("attack", dice=[HIGH, LOW, 6, 1])
    assert (game.stamina("post") < 10, game.hero().silver) == (True, 200)
    assert game.do("attack", dice=[HIGH, LOW, 6, 1]).hero().silver == 210


def test_thorns_against_thorns_come_to_an_end():
    yaml = """
        armour: {thorns: {name: Thorns, protection: [0, 0, 0, 0, 0, 0], on_hurt: [{damage: 1}]}}
        heroes: {hero: {extends: fighter, armour: thorns}}
        monsters: {briar: {extends: post, name: Briar, armour: thorns}}
    """
    game = scene(BESIDE, "hero", yaml=yaml, legend={"p": {"class": "monster", "monster": "briar"}})
    game.do("attack", dice=[HIGH, LOW, 3])
    assert (game.stamina(), game.stamina("briar")) == (15, 16)


def test_gear_burns_the_foes_near_it_each_round():
    game = armed("on_round: {damage: 1, who: foes within 2}", "#######\n#@.pp.#\n#######").do("stand")
    assert [game.stamina(), *(each.stamina.now for each in game.figures("post"))] == [16, 19, 20]


def test_armour_answers_to_being_taken_put_on_and_carried():
    triggers = "on_take: {coins: 1}, on_equip: {coins: 10}, every: 1 minute, on_tick: {coins: 100}"
    game = lever("[{give: gilt}]", yaml=f"armour: {{gilt: {{extends: plate, name: Gilt, {triggers}}}}}")
    assert game.hero().silver == 210
    assert game.do("wear", "gilt").hero().silver == 310
    assert game.wait(130).hero().silver == 2310


def test_the_clock_runs_timers_once_and_over_and_over():
    timers = [{"after": "1 minute", "do": {"coins": 100}}, {"every": "30 seconds", "do": {"coins": 1}}]
    game = scene(ROOM.replace("F", "."), adventure={"timers": timers, "on_start": {"coins": 10}})
    assert game.hero().silver == 300
    assert game.wait(130).hero().silver == 1340


def test_a_fight_has_a_start_and_an_end():
    triggers = {"on_fight_start": {"tell": "Drums."}, "on_fight_end": {"tell": "Silence."}}
    game = scene("#@g#", "champion", adventure=triggers).fight_on()
    assert [event.text for event in game.game.events() if event.kind == "told"] == ["Drums.", "Silence."]


@pytest.mark.parametrize(
    ("timer", "message"), [({}, "needs 'after' or 'every'"), ({"every": "2 seconds"}, "from 1 round up")]
)
def test_a_timer_needs_a_fair_time(timer, message):
    with pytest.raises(ContentError, match=message):
        dungeon("#@#", adventure={"timers": [{**timer, "do": "close"}]})


def test_an_area_knows_each_coming_and_going():
    nook = {"class": "area", "name": "Nook", "enter_scene": "in", "leave_scene": "out"}
    yaml = "scenes: {in: {do: {coins: 1}}, out: {do: {coins: 10}}}"
    game = scene("#####\n#@.A#\n#####", legend={"A": nook}, yaml=yaml).step("east")
    purses = [game.step(way).hero().silver for way in ("east", "west", "east")]
    assert purses == [210, 310, 320]


def test_a_feature_ticks_only_while_a_hero_is_near():
    vent = {"class": "feature", "name": "Vent", "tick_scene": "puff", "every": "1 minute"}
    plan = "\n".join(("#" * 18, f"#@{'.' * 14}F#", "#" * 18))
    game = scene(plan, legend={"F": vent}, yaml="scenes: {puff: {do: {coins: 1}}}")
    assert game.wait(130).hero().silver == 200
    assert game.step("east", 4).wait(130).hero().silver == 220
    assert game.step("west", 4).wait(130).hero().silver == 220


@pytest.mark.parametrize(
    ("check", "holds"),
    [
        ("{lit: true}", True),
        ("{in_fight: true}", False),
        ("{unaware: true}", False),
        ("{within: 1}", True),
        ("{within: 0}", False),
        ("{within: 2, of: corner}", True),
        ("{within: 1, of: corner}", False),
        ("{who: all within 3}", True),
        ("{who: foes within 3}", False),
        ("{on_surface: oil}", True),
        ("{on_surface: ice}", False),
    ],
)
def test_checks(check, holds):
    legend = {"M": {"class": "marker", "name": "corner"}}
    effects = f"[{{surface: oil}}, {{tell: It holds., if: {check}}}]"
    assert ("It holds." in lever(effects, plan="#####\n#@F.#\n#..M#\n#####", legend=legend).text) == holds


def test_a_blow_from_the_dark_finds_its_victim_unaware():
    yaml = """
        weapons: {dirk: {extends: sword, name: Dirk, on_hit: [{tell: Backstab., if: {unaware: true}}]}}
        heroes: {hero: {extends: miner, weapon: dirk}}
        monsters: {dozer: {extends: post, name: Dozer, traits: []}}
    """
    legend = {"p": {"class": "monster", "monster": "dozer"}}
    game = scene("########\n#@...p.#\n########", "hero", yaml=yaml, legend=legend, first="[{take: lantern}]")
    assert "Backstab" in game.do("attack", dice=[HIGH, LOW, ...]).text
    assert "Backstab" not in game.do("attack", dice=[HIGH, LOW, ...]).text


def cursed(party="fighter squire", effects="[{give: black}, {give: oil}]"):
    return lever(effects, party, yaml=CURSED).do("hold", "black sword")


def test_a_cursed_sword_binds_until_the_curse_is_lifted():
    game = cursed()
    sword = game.hero().gear[0]
    assert (sword.name, sword.curse) == ("Thirst", "bound")
    assert "cannot be put away" in gear_properties(sword)
    assert not [verb for verb in ("stow", "drop", "give") if game.offers(verb, "thirst")]
    assert not game.offers("hold", by="fighter")
    with pytest.raises(Refused, match="A curse binds the thirst"):
        game.apply(Action("drop", game.hero().id, target=sword.id))
    game.do("use_item", "oil").do("stow", "thirst").do("hold", "thirst").do("drop", "thirst")
    assert "black" not in game.carried()


def test_a_curse_is_secret_until_it_binds():
    game = lever("[{give: black}]", yaml=CURSED)
    assert not any(item.curse for item in game.hero().gear)


def test_what_cannot_be_held_binds_when_taken_and_gear_can_leap_to_the_hand():
    leaper = "weapons: {leaper: {extends: black, on_take: [equip]}}"
    game = lever("[{give: stone}, {give: leaper}]", yaml=f"{CURSED}---\n{leaper}")
    assert {item.kind for item in game.hero().gear if item.curse == "bound"} == {"stone", "leaper"}


def test_a_dead_heros_cursed_sword_waits_for_the_next():
    game = cursed(effects="[{if: {has: black}, damage: 99}, {if: not given, give: black}, {set: given}]")
    game.do("use", "lever").do("take", "thirst")
    assert game.offers("drop", "thirst")
    assert not game.do("hold", "thirst").offers("drop", "thirst")


def test_only_bound_gear_goes_home_and_it_binds_again():
    game = cursed("fighter")
    content = game.game.content
    assert "black" in [thing.id for thing in sort_loot(content, game.hero(), (), 0).kept]
    assert "black" in [
        thing.id for thing in sort_loot(content, game.do("use_item", "oil").hero(), (), 0).sold
    ]
    again = scene("#@#", "hero", yaml=f"{CURSED}heroes: {{hero: {{extends: fighter, items: [black]}}}}")
    assert (again.hero().gear[0].kind, again.hero().gear[0].curse) == ("black", "bound")


def test_a_radius_that_makes_no_sense_is_an_error():
    with pytest.raises(ContentError, match="then 'within' and 1 to 18"):
        lever("[{damage: 1, who: foes within 50}]")


@pytest.mark.parametrize(("seed", "real_dice"), [(1, False), (2, True)])
def test_a_game_with_all_of_it_resumes_at_any_question(seed, real_dice):
    yaml = """
        weapons:
          thirst: {extends: sword, cursed: true, kind: silver,
                   on_hit: {damage: 1d3, kind: fire}, on_kill: {coins: 1}}
        heroes: {hero: {extends: champion, skill: 8, weapon: thirst}}
        monsters: {wolf: {extends: brute, stamina: 6, resists: {except: silver}, fears: fire}}
        scenes: {puff: {do: {damage: 1d2}}}
    """
    legend = {
        "w": {"class": "monster", "monster": "wolf"},
        "F": {"class": "feature", "name": "Vent", "tick_scene": "puff", "every": "1d3 rounds"},
    }
    timers = [{"every": "1d3 minutes", "do": {"spawn": "wolf", "if": {"in_fight": False}}}]
    content = dungeon("######\n#@w.F#\n#....#\n######", "hero", legend, yaml, adventure={"timers": timers})
    straight, resumed = (Game.start(content, ["hero"], seed, real_dice=real_dice) for _ in range(2))
    bot = RandomBot(seed)
    for _ in range(80):
        action = bot.choose(straight.question, straight.view())
        straight.apply(action)
        resumed = Game.resume(content, resumed.record())
        resumed.apply(action)
        assert resumed.digest() == straight.digest()


def test_a_step_trigger_runs_in_each_new_cell():
    table = armed("on_step: [{surface: oil}]", plan="######\n#@...#\n######").step("east", 2)
    assert sorted(cell.x for cell in table.view.chart.surfaces) == [2, 3]


def test_a_step_trigger_that_moves_its_bearer_comes_to_an_end():
    legend = {"m": {"class": "marker", "name": "back"}}
    yaml = "conditions: {tied: {name: Tied, on_step: [{move: back}]}}"
    table = scene("######\n#m@..#\n######", legend=legend, yaml=yaml, first="[{condition: tied}]")
    assert (table.step("east").view.focus.x, table.question.kind) == (1, "explore")
