"""Mechanisms show players what they can know, and nothing more."""

import pytest

from game import load
from tests.support.game_driver import lever, scene
from tests.support.packs import write_pack


@pytest.mark.parametrize(("shown", "heal"), [("true", 3), ("false", 0)])
def test_a_forecast_counts_a_counter_only_if_it_is_shown(shown, heal):
    yaml = f"""
        counters: {{charge: {{start: 3, shown: {shown}}}}}
        items: {{charm: {{name: Charm, do: {{restore: {{stamina: charge}}}}}}}}
    """
    game = lever("[{give: charm}, {damage: 8}]", yaml=yaml)
    assert game.option("use_item", "charm").forecast.heal == heal


@pytest.mark.parametrize(("shown", "harm"), [("true", 3), ("false", 0)])
def test_a_preview_counts_a_counter_only_if_it_is_shown(shown, harm):
    yaml = f"""
        counters: {{charge: {{start: 3, shown: {shown}}}}}
        spells: {{jolt: {{name: Jolt, cost: 1, do: {{damage: charge}}}}}}
    """
    game = scene("######\n#@..p#\n######", "mage", yaml=yaml, first="[{learn: jolt}]")
    (touch,) = game.game.preview(game.option("cast", "post", what="jolt").action).touched
    assert (touch.harm, touch.uncertain) == (harm, not harm)


@pytest.mark.parametrize(("middle", "told"), [(".", True), ("#", False)])
def test_a_trap_that_a_monster_springs_is_told_only_in_sight(middle, told):
    trap = {"class": "trap", "scene": "snap", "monsters": True}
    legend = {
        "T": trap,
        "P": {"class": "monster", "monster": "post", "name": "Dummy", "behaviour": "peaceful"},
    }
    game = lever(
        "{push: 1, who: Dummy}",
        plan=f"########\n#@F{middle}PT.#\n########",
        legend=legend,
        yaml="scenes: {snap: {text: Snap!, do: [{tell: Ouch.}, {set: sprung}]}}",
        adventure={"goal": {"sprung": "Spring it"}},
    )
    assert game.view.goal[0].met
    assert ("Snap!" in game.text, "Ouch." in game.text) == (told, told)


@pytest.mark.parametrize("word", ["random", "surface"])
def test_a_map_with_a_class_of_its_own_by_the_same_name_loads(tmp_path, word):
    (warning,) = load(write_pack(tmp_path, "#@X>#", {"X": {"class": word}})).warnings
    assert "so it is left out" in warning.message
