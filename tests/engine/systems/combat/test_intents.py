"""What foes choose before the heroes declare, how they keep to it, and who may know."""

from dataclasses import replace

import pytest

from game import Game
from game.app.descriptions.intents import intent_lines
from game.bots.players import RandomBot
from game.engine.components.creatures import Plan
from game.engine.components.tactics import Intention
from tests.support.game_driver import HIGH, LOW, scene

YAML = """
    abilities:
      slam: {name: Slam, shape: line, size: 3, wind_up: 1, do: [{damage: 4}]}
      spit: {name: Spit, range: 5, do: [{damage: 1}]}
    monsters: {it: {extends: brute, name: It, %s}}
    conditions: {insight: {name: Insight, traits: [reads_intents]}}
"""


def room(*rows):
    wall = "#" * (len(rows[0]) + 2)
    return "\n".join((wall, *(f"#{row}#" for row in rows), wall))


def fight(plan, fields="", party="fighter squire", legend=None, **more):
    legend = {"m": {"class": "monster", "monster": "it"}, **(legend or {})}
    return scene(plan, party, legend=legend, yaml=YAML % fields, **more)


def struck(table):
    return {event.target for event in table.happened("clash") if event.who == table.figure("it").id}


def test_a_lit_foe_shows_whom_it_will_strike_from_where_and_how_hard():
    table = fight(room("@...m"), party="fighter")
    intent = table.figure("it").intent
    assert (intent.kind, intent.victim, intent.at) == (
        "strike",
        table.hero().id,
        table.hero().pos.shifted(1, 0),
    )
    assert intent_lines(table.view) == [
        f"It: means to strike the Fighter, for about {round(intent.harm)}, from 1 metre east."
    ]
    assert table.do("defend").figure("it").pos == intent.at


def test_it_keeps_to_its_victim_and_the_odds_know():
    table = fight(room("@m2"), "tactics: {prefers: casters}", "fighter mage")
    assert table.figure("it").intent.victim == table.hero("mage").id
    assert table.option("attack").fight.lose == 0
    assert table.do("attack").option("attack").fight.lose > 0


def test_one_whose_victim_gets_away_strikes_whoever_is_beside_it():
    table = fight(room("@m2...."), "tactics: {prefers: casters}", "fighter mage")
    table.do("defend").move(4).do("defend", dice=[LOW, HIGH, LOW, HIGH, ...])
    assert table.hero().id in struck(table)
    assert table.figure("it").pos == table.hero().pos.shifted(1, 0)


def test_a_hero_who_closes_with_a_foe_stops_it():
    table = fight(room(".....", "2.@.m", "....."), "tactics: {prefers: casters}", "fighter mage")
    start = table.figure("it").pos
    assert table.figure("it").intent.victim == table.hero("mage").id
    assert table.option("attack").fight.lose > 0
    assert table.do("attack").do("defend").figure("it").pos == start


def test_dark_seeing_shows_the_foe_and_not_its_intent():
    table = fight(room("@.........m"), "speed: 1", "miner")
    it = table.figure("it")
    assert (it.pos in table.view.lit, it.intent, it.undisclosed) == (False, None, True)
    assert intent_lines(table.view) == ["It: too dark to tell what it means to do."]


def test_a_trait_shows_every_intent():
    table = fight(room("@.........m"), "speed: 1", "miner", first="[{condition: insight}]")
    assert table.figure("it").intent.kind == "advance"


def test_a_lantern_turned_up_shows_intents_from_the_next_round():
    table = fight(room("@....m"), "speed: 0, abilities: [spit]", "miner")
    table.do("lantern", what="low").do("defend").do("lantern", what="bright")
    assert (table.figure("it").pos in table.view.lit, table.figure("it").intent) == (True, None)
    assert table.do("defend").figure("it").intent.ability == "spit"


def test_a_wind_up_in_the_dark_is_not_told():
    table = fight(room("@..m"), "speed: 0, abilities: [slam]", "miner")
    table.do("lantern", what="shuttered")
    table.do("defend").do("decline")
    assert (table.happened("wind_up"), table.view.marks, table.figure("it").intent) == ([], (), None)
    assert "halve the damage of Slam" in table.do("defend").question.text


def test_a_newcomer_acts_in_the_round_that_it_joins():
    plan = "\n".join(("#########", "#p.@....#", *["#######.#"] * 6, "#######m#", "#########"))
    table = fight(plan, party="miner")
    assert not table.figures("it")
    table.move(4).do("defend")
    assert table.figure("it").pos.y < 8


@pytest.mark.parametrize("seed", range(3))
def test_nothing_shown_depends_on_a_hidden_intent(seed):
    table = fight(room("....m.", "@2.m..", "...m.g"), "abilities: [spit]", "miner mage", seed=seed)
    game, bot, tried = table.do("lantern", what="shuttered").game, RandomBot(seed), 0

    def shown(game):
        return replace(game.view(), chart=None), game.question

    for _ in range(14):
        if game.question is None:
            break
        hidden = [figure.id for figure in game.view().figures if figure.undisclosed]
        if hidden and game.question.kind == "declare":
            hero, here = game.view().heroes[-1].id, game.view().focus
            for plan in (Plan(verb="wait"), Plan(verb="attack", target=hero), Plan((here,), verb="flee")):
                twin = Game.resume(game.content, game.record())
                for foe in hidden:
                    twin._world.get(foe, Intention).plan = plan
                assert shown(Game.resume(game.content, twin.record())) == shown(game)
            tried += 1
        if tried == 2:
            break
        game.apply(bot.choose(game.question, game.view()))
    assert tried


def test_the_gamebook_rules_have_no_intents():
    table = fight(room("@..m"), party="fighter", adventure={"ruleset": "classic"})
    assert table.view.round
    assert (table.figure("it").intent, table.figure("it").undisclosed) == (None, False)
