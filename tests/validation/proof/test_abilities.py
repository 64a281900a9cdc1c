"""What the proof makes of abilities."""

import pytest

from tests.support.packs import write_pack

WAND, IMP = {"class": "item", "item": "wand"}, {"class": "monster", "monster": "imp"}
STATUE = {"class": "feature", "scene": "statue"}
YAML = """
abilities: {ring: {name: Ring, %s, do: [{set: rung}]}}
items: {wand: {name: Wand, abilities: [ring]}}
monsters: {imp: {name: Imp, skill: 5, stamina: 4, magic_points: 1, abilities: [ring]}}
scenes: {statue: {do: [{ability: ring}]}}
"""


@pytest.mark.parametrize(
    ("fields", "user", "verdict"),
    [
        ("target: self", WAND, "sure"),
        ("target: self", STATUE, "sure"),
        ("target: self", IMP, "doubtful"),
        ("target: self, cost: 1", WAND, "doubtful"),
        ("shape: cone", WAND, "doubtful"),
        ("target: self, if: rung", WAND, "never"),
        ("target: self", {"class": "marker", "name": "nothing"}, "never"),
    ],
)
def test_a_goal_that_only_an_ability_meets(check, tmp_path, fields, user, verdict):
    goal = {"goal": {"rung": "Ring the bell"}}
    found = check(write_pack(tmp_path, "######\n#@u.>#\n######", {"u": user}, YAML % fields, adventure=goal))
    doubted = any("cannot tell" in warning for warning in found["warnings"])
    assert verdict == ("never" if found["errors"] else "doubtful" if doubted else "sure"), found
