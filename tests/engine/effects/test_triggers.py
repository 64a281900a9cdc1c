"""A trigger runs for each cause, with that cause as its actor, and no chain of them runs away."""

import pytest

from tests.support.game_driver import HIGH, LOW, lever, scene

STOPPED = "without end"
THORNS = """
    monsters:
      thorn: {extends: post, name: Thorn, stamina: 90, on_hurt: [{tell: "Pricked: {who}."}, {damage: 1}]}
      pod: {extends: post, name: Pod, stamina: 1, on_death: [{tell: "Burst by {who}."}, {coins: 3 gp}]}
      bramble: {extends: thorn, name: Bramble, on_hurt: [{scene: prick}]}
      helper: {name: Helper, skill: 40, stamina: 50, weapon: dagger, traits: [dark_seeing]}
      stinger: {extends: helper, on_hit: [{damage: 1}]}
      leech: {extends: post, stamina: 90, on_round: [{damage: 1}]}
      sickly: {extends: thorn, name: Sickly, conditions: [rot]}
      hedge: {extends: helper, on_hurt: [{damage: 2}]}
    scenes:
      prick: {do: [{tell: "Pricked: {who}."}, {damage: 1}]}
    conditions:
      rot: {name: Rotting, every: 10 seconds, on_tick: [{damage: 1}]}
    items:
      bomb: {name: Bomb, do: [{damage: 1, who: thorn}]}
      spores: {name: Spores, do: [{condition: rot, who: thorn, for: 15 seconds}]}
    """
FAR_FROM_THE_HERO = """
    ##########
    #@....aT.#
    ##########"""


def monster(kind, **more):
    return {"class": "monster", "monster": kind, **more}


def fight_by_ally(foe, ally="helper"):
    """The hero stands by while an ally fights one round."""
    legend = {"T": monster(foe), "a": {"class": "marker", "name": "post"}}
    first = f"[{{spawn: {ally}, ally: true, at: post}}]"
    return scene(FAR_FROM_THE_HERO, "miner", legend=legend, yaml=THORNS, first=first).do("stand")


def told(table, opening):
    return [event.text for event in table.happened("told") if event.text.startswith(opening)]


@pytest.mark.parametrize("foe", ["thorn", "bramble"])
def test_an_ally_that_wounds_a_monster_takes_its_answer(foe):
    table = fight_by_ally(foe)
    assert told(table, "Pricked") == ["Pricked: the helper."]
    assert (table.stamina("helper"), table.stamina("miner")) == (49, 18)


def test_an_ally_that_slays_a_monster_is_the_actor_and_its_reward_is_not_lost():
    table = fight_by_ally("pod")
    assert told(table, "Burst") == ["Burst by the helper."]
    assert [thing.count for thing in table.view.chart.things.values() if thing.kind == "item"] == [30]


def test_two_allies_blows_run_it_twice():
    legend = {"T": monster("thorn"), "a": {"class": "marker", "name": "post"}}
    first = "[{spawn: helper, ally: true, at: post, count: 2}]"
    plan = "##########\n#@....aT.#\n#........#\n##########"
    table = scene(plan, "miner", legend=legend, yaml=THORNS, first=first).do("stand")
    assert sorted(told(table, "Pricked")) == ["Pricked: Helper 1.", "Pricked: Helper 2."]


def test_two_wounds_from_one_cause_in_one_melee_run_it_twice():
    table = fight_by_ally("thorn", "stinger")
    assert told(table, "Pricked") == ["Pricked: the helper."] * 2
    assert table.stamina("helper") == 48


def test_two_monsters_that_answer_wounds_each_answer_once():
    table = fight_by_ally("thorn", "hedge")
    assert [event.amount for event in table.happened("hurt")][1:] == [1, 2]
    assert table.stamina("helper") == 49


@pytest.mark.parametrize("item", ["bomb", "spores"])
def test_whoever_uses_a_thing_is_the_cause_of_its_wounds(item):
    yaml = f"{THORNS}\n    ---\n    heroes: {{sapper: {{extends: miner, name: Sapper, items: [{item}]}}}}"
    legend = {"T": monster("thorn", behaviour="peaceful")}
    table = scene("#######\n#@...T#\n#######", "fighter sapper", legend=legend, yaml=yaml)
    table.do("use_item", item).wait(30)
    assert (table.stamina("fighter"), table.stamina("sapper")) == (16, 17)


def test_a_monster_that_wastes_away_blames_no_hero():
    table = scene("#######\n#@...T#\n#######", "miner", legend={"T": monster("sickly")}, yaml=THORNS)
    while table.stamina("sickly") == 90:
        table.do("stand") if table.offers("stand") else table.wait(10)
    assert table.stamina("miner") == 18


def test_a_scene_from_a_blow_is_about_its_victim_even_one_who_falls():
    yaml = """
        monsters: {giant: {extends: post, name: Giant, weapon: maul, on_hit: [{scene: mark}]}}
        weapons: {maul: {name: Maul, damage: [9, 9, 9, 9, 9, 9]}}
        scenes: {mark: {do: [{tell: "Marked: {who}."}]}}
        heroes: {waif: {name: Waif, skill: 7, stamina: 9, luck: 9}}"""
    table = scene("######\n#2.@T#\n######", "waif fighter", legend={"T": monster("giant")}, yaml=yaml)
    table.do("attack", "giant").do("stand", dice=[LOW, HIGH, ...])
    assert told(table, "Marked") == ["Marked: the Waif."]


def test_a_round_s_trigger_is_about_whom_the_monster_fought():
    table = fight_by_ally("leech")
    assert (table.stamina("helper"), table.stamina("miner")) == (49, 18)


def test_an_alarm_is_about_the_hero_who_raised_it():
    yaml = 'monsters: {crier: {extends: post, on_alert: [{tell: "Seen: {who}."}]}}'
    table = scene("#######\n#@.2.T#\n#######", "fighter squire", legend={"T": monster("crier")}, yaml=yaml)
    assert told(table, "Seen") == ["Seen: the Squire."]


def test_a_wound_that_a_monster_deals_itself_in_answer_is_not_answered():
    yaml = """
        monsters:
          glass: {extends: post, name: Glass, stamina: 99,
                  on_hurt: [{restore: {stamina: 1}, who: self}, {damage: 1, who: self}]}"""
    table = scene("####\n#@T#\n####", legend={"T": monster("glass")}, yaml=yaml)
    table.do("attack", "glass", dice=[HIGH, LOW, 6, 1])
    assert len(table.happened("hurt")) == 2
    assert STOPPED not in table.text


AGAIN = "{if: not never, scene: again}"
CHAINS = {
    "a scene that opens itself": f"[{AGAIN}]",
    "a scene that opens itself twice": f"[{AGAIN}, {AGAIN}]",
    "one that waits first": f"[{{wait: 1 minute}}, {AGAIN}]",
    "delays that double": "[{after: 2 seconds, scene: again}, {after: 2 seconds, scene: again}]",
    "one that makes things": f"[{{give: sword, count: 100}}, {AGAIN}]",
    "one that calls monsters": f"[{{spawn: phoenix, count: 50}}, {AGAIN}]",
    "a monster that dies into itself": "[{spawn: phoenix}, {damage: 9, who: phoenix}]",
}


def run_away(effects):
    yaml = f"""
        scenes: {{again: {{do: {effects}}}, never: {{do: [{{set: never}}]}}}}
        conditions: {{dizzy: {{name: Dizzy}}}}
        monsters:
          phoenix: {{extends: post, stamina: 1, behaviour: peaceful, on_death: [{{scene: again}}]}}"""
    return lever("[{condition: dizzy, for: 2 hours}, {scene: again}, {wait: 1 minute}]", yaml=yaml)


@pytest.mark.parametrize("chain", CHAINS)
def test_a_chain_without_end_is_cut_short_and_the_game_goes_on(chain, monkeypatch):
    monkeypatch.setattr("game.engine.agenda.MOST_STEPS", 30_000)  # which would stop every timer
    table = run_away(CHAINS[chain])
    assert table.text.count(STOPPED) == 1
    assert table.conditions("fighter") == ["dizzy"]
    assert STOPPED not in table.wait(20).text
    assert any(getattr(step, "condition", None) == "dizzy" for _, step in table.game._world.state.timers)


def test_an_effect_that_recurs_all_night_is_no_runaway():
    yaml = """
        conditions: {snoring: {name: Snoring, every: 1 minute, on_tick: [{scene: snore}]}}
        scenes: {snore: {do: [{tell: Snore.}]}}"""
    table = lever("[{condition: snoring}]", yaml=yaml).do("sleep")
    assert len(told(table, "Snore")) >= 479
    assert STOPPED not in table.text
