"""While no hero can act, the game gets to its next question in few steps, and no able hero is left out."""

import pytest

from tests.support.game_driver import scene

YAML = """
    conditions: {entranced: {name: Entranced, prevents: [move, act, cast, defend]}}
    monsters: {sentry: {extends: brute, name: Sentry, behaviour: guard}}
    scenes: {lever: {do: [%s]}}"""
LEGEND = {
    "F": {"class": "feature", "name": "Lever", "scene": "lever"},
    "S": {"class": "marker", "name": "post"},
}
SENTRY = "{spawn: sentry, at: post}"


def pull(row, effects, party="miner"):
    """Has the miner pull a lever in a corridor. Returns the game, and how many steps that took."""
    wall = "#" * (len(row) + 2)
    table = scene(f"{wall}\n#{row}#\n{wall}", party, legend=LEGEND, yaml=YAML % effects)
    steps, handlers = [], table.game._world.handlers
    for kind, handler in handlers.items():
        handlers[kind] = lambda w, step, handler=handler: (steps.append(step), handler(w, step))
    table.do("use", "lever")
    return table, len(steps)


@pytest.mark.parametrize("foe", ["{tell: Alone.}", SENTRY])
def test_a_long_trance_ends_on_time_in_few_steps(foe):
    table, steps = pull("@F......S", f"{foe}, {{condition: entranced, for: 20 hours}}")
    assert bool(table.happened("round")) == (foe == SENTRY)
    assert table.question and table.conditions("miner") == []
    assert 20 * 3600 <= table.view.clock <= 20 * 3600 + 30
    assert steps < 4000


@pytest.mark.parametrize("foe", ["{tell: Alone.}", SENTRY])
def test_a_trance_without_end_loses_the_game_in_few_steps(foe):
    table, steps = pull("@F......S", f"{foe}, {{condition: entranced}}")
    assert table.game.outcome.result == "lost"
    assert steps < 4000


def test_a_distant_hero_is_asked_when_no_one_in_the_fight_can_act():
    table, steps = pull(f"@F......S{'.' * 30}2", f"{SENTRY}, {{condition: entranced}}", "miner fighter")
    assert (table.question.kind, table.question.hero) == ("declare", table.hero("fighter").id)
    assert steps < 200


def test_a_foe_that_only_a_fallen_hero_sees_holds_no_distant_hero_in_a_fight():
    table, steps = pull(f"@F..........S{'.' * 30}2", f"{SENTRY}, {{damage: 18}}", "miner fighter")
    assert table.happened("fell") and table.happened("woke")
    assert table.question
    assert steps < 200
