"""Counters, and amounts that are read from the game."""

import pytest

from game import ContentError
from game.app.descriptions.rules import counter_rows
from tests.support.game_driver import lever, scene

HEAT = "counters: {heat: {start: 2, least: -1, most: 6}}"
ARENA = "#######\n#@F...#\n#...x.#\n#.....#\n#######"
OOZE = """
    monsters:
      ooze:
        {name: Ooze, skill: 1, stamina: 9, behaviour: peaceful, on_hurt: [
          {spawn: ooze, who: self, stamina: half stamina}, {lose: {stamina: half stamina}, who: self},
          {stance: hostile, who: ooze}]}
"""


@pytest.mark.parametrize(
    ("change", "value"),
    [
        ("{increase: heat}", 3),
        ("{increase: heat, by: 99}", 6),
        ("{decrease: heat, by: 99}", -1),
        ("{increase: heat, by: heat}", 4),
        ("{reset: heat, to: 0}", 0),
        ("{reset: heat, to: a third of initial stamina}", 5),
        ("{increase: heat}, {reset: heat}", 2),
    ],
)
def test_a_counter_changes_within_its_limits(change, value):
    assert (
        f"It is {value} {{cold}}."
        in lever(f"[{change}, {{tell: 'It is {{heat}} {{cold}}.'}}]", yaml=HEAT).text
    )


@pytest.mark.parametrize(
    ("test", "holds"),
    [
        ("equals: 2", True),
        ("at_least: 3", False),
        ("at_least: -1, at_most: 2", True),
        ("at_most: 1", False),
        ("at_least: half stamina", False),
        ("at_most: half stamina", True),
    ],
)
def test_a_check_compares_it(test, holds):
    assert ("Yes." in lever(f"[{{tell: Yes., if: {{counter: heat, {test}}}}}]", yaml=HEAT).text) == holds


def test_a_trigger_runs_on_coming_to_the_most_and_not_on_staying_there():
    game = lever("[{increase: pulls}]", yaml="counters: {pulls: {most: 2, on_most: {tell: Click.}}}")
    assert ["Click." in text for text in (game.text, *(game.do("use", "lever").text for _ in "ab"))] == [
        False,
        True,
        False,
    ]


def test_each_hero_may_have_their_own():
    effects = "[{increase: taint, by: 3}, {increase: taint, who: party}, {damage: taint, who: party}]"
    game = lever(effects, "fighter squire", yaml="counters: {taint: {each: true}}")
    assert (game.stamina("fighter"), game.stamina("squire")) == (12, 15)


def test_a_share_is_of_the_score_as_it_is_when_the_effect_runs():
    assert lever("[{damage: 3}, {damage: half stamina}, {damage: quarter initial stamina}]").stamina() == 3


def test_a_time_may_be_a_counter():
    game = lever("[{damage: 1, after: heat rounds}]", yaml=HEAT)
    assert (game.wait(10).stamina(), game.wait(10).stamina()) == (16, 15)


@pytest.mark.parametrize(
    ("coins", "dice", "silver"), [("2d6", [3, 4], 70), ("2d6 sp", [3, 4], 7), ("heat sp", [], 2)]
)
def test_money_may_be_rolled_or_read(coins, dice, silver):
    assert lever(f"[{{coins: {coins}}}]", yaml=HEAT, dice=dice).hero().silver == 200 + silver


def test_an_ooze_splits_into_halves_whatever_the_size_of_the_party():
    legend, scaled = {"x": {"class": "monster", "monster": "ooze"}}, {"scale_monsters": True}
    party = "fighter squire miner archer"
    game = lever("[{damage: 2, who: ooze}]", party, plan=ARENA, legend=legend, yaml=OOZE, adventure=scaled)
    (whole, _) = game.happened("hurt")
    halves = game.view.figures
    first, second = (figure.stamina for figure in halves if figure.kind == "ooze")
    left = first.initial - whole.amount
    assert (first.now, second.now, second.initial) == (left - left // 2, left // 2, left // 2)


def test_spawning_stops_at_the_limit():
    hall = "\n".join(["#" * 22, *["#" + "." * 20 + "#"] * 8, "#" + "@F".center(20, ".") + "#", "#" * 22])
    yaml = "monsters: {mote: {name: Mote, skill: 1, stamina: 1, behaviour: peaceful}}"
    game = lever("[{spawn: mote, count: 40}]", plan=hall, yaml=yaml)
    assert "No more can come" not in game.do("use", "lever").text
    assert "No more can come: 100" in game.do("use", "lever").text


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        ("scenes: {s: {do: {increase: haet}}}", "unknown counter 'haet'. Did you mean 'heat'?"),
        ("scenes: {s: {do: {damage: haet}}}", "is not an amount. Did you mean 'heat'?"),
        ("scenes: {s: {do: {lose: {luck: half stamnia}}}}", "Did you mean 'stamina'?"),
        ("scenes: {s: {do: {damage: heat + 1}}}", "is not an amount"),
        ("scenes: {s: {do: {tell: x, if: {counter: heat}}}}", "'counter' goes with"),
        ("scenes: {s: {do: {tell: x, if: {counter: heat, equals: 1d6}}}}", "a check rolls no dice"),
        ("scenes: {s: {do: {roll: {0: []}, dice: heat}}}", "is not an amount to roll"),
        ("conditions: {c: {name: C, every: heat rounds}}", "A number or dice would do"),
        ("counters: {c: {start: 5, most: 3}}", "start is 5, which is not from 0 to 3"),
        ("counters: {luck: {most: 3}}", "Choose another id"),
    ],
)
def test_a_fault_is_reported_on_its_line(yaml, message):
    with pytest.raises(ContentError) as caught:
        scene("###\n#@#\n###", yaml=f"{HEAT}\n---\n{yaml}")
    (problem,) = caught.value.problems
    assert message in problem.message and problem.line


def test_only_shown_counters_reach_the_view_and_the_log():
    yaml = "counters: {alarm: {shown: true, most: 5}, taint: {shown: true, each: true}, doom: {}}"
    game = lever(
        "[{increase: alarm, by: 2}, {increase: taint}, {increase: doom}]", "fighter squire", yaml=yaml
    )
    assert counter_rows(game.view) == [("Alarm", "2 of 5"), ("Taint (Fighter)", "1")]
    assert "Alarm: up to 2." in game.text and "Doom" not in game.text
