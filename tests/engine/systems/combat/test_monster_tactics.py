"""Monsters' tactics, morale and phases, and other ways to win a fight."""

import pytest

from game.app.descriptions.intents import intent_lines, trick_lines
from game.rules.grid import steps_between
from tests.engine.systems.combat.test_intents import fight, room
from tests.support.game_driver import HIGH, LOW, scene

GONG = {"G": {"class": "marker", "name": "gong"}}


def gap(table):
    return steps_between(table.figure("it").pos, table.hero().pos)


@pytest.mark.parametrize(
    ("prefers", "victim"), [("nearest", "champion"), ("weakest", "mage"), ("casters", "mage")]
)
def test_whom_it_prefers(prefers, victim):
    table = fight(room(".....", "2.@.m", "....."), f"tactics: {{prefers: {prefers}}}", "champion mage")
    assert table.figure("it").intent.victim == table.hero(victim).id


def test_a_skirmisher_backs_off_and_shoots():
    table = fight(room("@.m...."), "weapon: long_bow, tactics: {keeps_away: 5}", "fighter")
    assert table.figure("it").intent.kind == "shoot"
    assert (len(table.do("defend").happened("shot")), gap(table)) == (1, 5)


def test_a_skirmisher_whose_shot_can_hurt_no_one_closes_in():
    yaml = """
        heroes: {salamander: {extends: fighter, ignores: fire}}
        weapons: {hot_bow: {extends: long_bow, kind: fire}}
        monsters: {it: {extends: brute, name: It, weapon: hot_bow, tactics: {keeps_away: 5}}}
    """
    legend = {"m": {"class": "monster", "monster": "it"}}
    table = scene(room("@..m...."), "salamander", legend=legend, yaml=yaml).do("defend")
    assert (table.happened("shot"), gap(table)) == ([], 1)


def test_from_the_dark_a_bright_light_is_the_mark():
    table = fight(room("@..2.......m"), "weapon: long_bow", "fighter miner")
    table.do("defend").do("defend")
    assert table.happened("shot")[0].target == table.hero("fighter").id


def test_it_walks_to_where_an_ability_reaches():
    table = fight(room("@......m"), "abilities: [spit], light: 1", "fighter")
    assert table.figure("it").intent.kind == "ability"
    assert (table.do("defend").stamina(), gap(table)) == (15, 5)


def test_a_shield_takes_the_blow_meant_for_its_charge():
    table = fight(room("@p", ".m"), "tactics: {shields: [dark_seeing]}", "champion")
    assert table.figure("it").intent.kind == "guard"
    assert table.option("attack", "post").fight.proviso == "but the it will take the blow"
    table.do("attack", "post")
    assert table.stamina("it") < table.stamina("post") == 20


def test_a_runner_goes_for_help_through_a_parting_blow():
    fields = "tactics: {runs_to: gong}, on_arrival: [{tell: Bong.}]"
    table = fight(room("@m....G"), fields, "fighter", GONG)
    assert (table.figure("it").intent.kind, table.option("attack").odds) == ("run", None)
    assert "parting blow" in table.do("defend").text
    assert table.text.count("Bong") == 1
    assert table.figure("it").intent.kind == "strike"


@pytest.mark.parametrize("hero", ["fighter", "miner"])
def test_a_thief_runs_with_the_lantern_whether_it_is_held_or_set_down(hero):
    table = fight(room("@m......"), "on_hit: [{snatch: light}]", hero)
    table.do("defend", dice=[LOW, HIGH, 1, ...])
    assert "lantern" not in table.carried()
    assert [glow.bearer for glow in table.view.lights] == [table.figure("it").id]
    assert table.figure("it").intent.kind == "flee"


def test_a_slain_thief_lets_the_lantern_fall():
    table = fight(room("@m"), "stamina: 1, on_hit: [{snatch: light}]", "fighter")
    table.do("defend", dice=[LOW, HIGH, 1, ...]).do("attack", dice=[HIGH, LOW, 6, 1, ...])
    assert "lets fall the lantern" in table.text
    assert "lantern" in table.carried()


def test_one_that_drinks_light_puts_the_lantern_out():
    table = fight(room("@m"), "on_round: [{douse: 1, who: self}]", "miner")
    assert table.view.lit
    assert not table.do("defend", dice=[HIGH, LOW]).view.lit


def test_one_that_avoids_doorways_stays_in_its_room():
    plan = "#########\n#..#....#\n#.@+..m.#\n#########"
    for fields, kept_out in (("", False), ("tactics: {avoids: [doorways]}", True)):
        table = fight(plan, fields, "champion").step("east")
        for _ in range(2):
            table.move(-1).do("defend") if table.view.round else table.step("west")
        table.do("defend") if table.view.round else table.wait(30)
        assert (table.figure("it").pos.x > 3) == kept_out


def test_one_that_is_still_in_light_moves_only_in_the_dark():
    table = fight(room("@...m"), "tactics: {still_in_light: true}", "miner").wait(20)
    assert gap(table) == 4
    table.do("lantern", what="shuttered")
    assert gap(table.wait(10) if not table.view.round else table.do("defend")) < 4


def test_a_pusher_pushes_only_when_it_pays():
    pusher = "weapon: dagger, tactics: {pushes: true}"
    assert fight(room("....@m"), pusher, "fighter").figure("it").intent.kind == "strike"
    table = fight(room("2@m"), pusher)
    assert table.figure("it").intent.kind == "push"


def test_monsters_keep_off_a_friends_marks():
    table = fight(room("......", "@..m.b", "......"), "abilities: [slam]", "fighter")
    (mark,) = table.view.marks
    assert table.figure("brute").intent.at not in mark.cells


def test_the_first_to_arrive_leaves_the_near_side_to_a_friend():
    table = fight(room(".......", ".@..b.m", "......."), party="fighter")
    assert table.figure("brute").intent.at.x <= table.hero().pos.x
    assert table.figure("it").intent.kind == "strike"


@pytest.mark.parametrize(("then", "words"), [("fleeing", "breaks and runs"), ("surrendered", "gives up")])
def test_morale_breaks_with_a_wound(then, words):
    table = fight(room("@m"), f"tactics: {{morale: {{stamina: 19, then: {then}}}}}", "champion")
    assert words in table.do("attack").text
    assert not table.view.round


def test_morale_breaks_when_the_last_friend_falls_but_not_for_one_who_had_none():
    fields = "tactics: {morale: {alone: true}}"
    assert fight(room("@m"), fields, "champion").do("defend").view.round == 2
    table = fight(room("g@m"), fields, "champion")
    while table.figures("goblin"):
        assert "breaks" not in table.text
        table.do("attack", "goblin")
    assert "breaks and runs" in table.text


def test_a_phase_runs_once_and_replaces_abilities():
    table = fight(room("@m"), "phases: [{stamina: 19, abilities: [slam], do: [{tell: Crack.}]}]", "champion")
    assert not table.view.marks
    assert "Crack" in table.do("attack").text
    assert table.figure("it").intent.kind == "wind_up"
    assert "Crack" not in table.do("attack").text


def test_holding_out_wins_the_fight():
    first = "[{objective: Hold on, rounds: 2, then: [{stance: surrendered, who: it}]}]"
    table = fight(room("@m"), party="champion", first=first)
    assert intent_lines(table.view)[0] == "Your aim: Hold on (2 rounds left)."
    assert table.do("defend").view.objectives[0].rounds == 1
    assert (table.do("defend").view.round, table.view.objectives) == (0, ())


def test_an_objective_is_met_by_a_check():
    first = "[{objective: Draw blood, until: {flag: bled}, then: [{stance: surrendered, who: it}]}]"
    table = fight(room("@m"), "on_hurt: [{set: bled}]", "champion", first=first)
    assert table.do("defend").view.objectives
    assert "Done: Draw blood" in table.do("attack").text


def test_a_counter_is_learnt_by_slaying_one():
    table = fight(room("@m"), "stamina: 1, trick: It hops., counter: Duck.", "champion")
    assert trick_lines(table.game.content, table.view, "it") == ["It hops."]
    assert trick_lines(table.game.content, table.fight_on().view, "it") == ["It hops.", "Duck."]


def test_one_that_is_shot_from_across_water_takes_cover_and_stays_there():
    table = fight("##########\n#@.~~..m.#\n#..~~.##.#\n#..~~.##.#\n##########", party="archer")
    while table.stamina("it") == 20:
        table.do("shoot")
    for _ in range(12):
        table.do("defend") if table.view.round else table.wait(10)
    assert not table.figures("it")


def test_one_with_a_long_way_round_gets_there():
    plan = """
        ############
        #@.~~.m....#
        #.########.#
        #.########.#
        #.########.#
        #..........#
        ############
    """
    table = fight(plan, party="fighter")
    for _ in range(9):
        table.do("defend") if table.view.round else table.wait(10)
    assert gap(table) == 1
