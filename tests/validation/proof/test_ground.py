"""The proof, on ground that changes."""

import random

import pytest

from game import load
from game.content.floors import CellChange, Ground
from game.validation.check import check
from tests.support.layers import lever_pack, marker

LEGEND = {
    "x": marker("x", "#"),
    "y": marker("y"),
    "w": marker("w", "~"),
    "G": {"class": "feature", "scene": "other"},
    "^": {"class": "trap", "scene": "other"},
    "1": {"class": "trap", "scene": "other", "once": True},
    "P": {"class": "trap", "scene": "other", "leave_scene": "off"},
    "R": {"class": "feature", "name": "rock", "solid": True},
    "W": {"class": "feature", "name": "rock", "solid": True, "size": (1, 3)},
}
OPEN, SHUT = "{ground: floor, at: x}", "{ground: wall, at: y}"
SWAP = "{ground: floor, at: x, toggle: true}, {ground: wall, at: y, toggle: true}"


def verdict(folder, plan, effects, other="", off="", **more):
    yaml = f"scenes: {{other: {{do: [{other}]}}, off: {{do: [{off}]}}}}"
    found = check(lever_pack(folder, plan, f"[{effects}]", LEGEND, yaml=yaml, **more))
    assert found.content, found.problems
    if found.errors:
        return "impossible"
    if found.in_doubt:
        return "in doubt"
    return "strands" if any("strand" in each.message for each in found.problems) else "sound"


@pytest.mark.parametrize(
    ("plan", "effects", "more", "expected"),
    [
        ("F@.x.>", OPEN, {"once": True}, "sound"),
        ("@.x.F>", OPEN, {}, "impossible"),
        ("F@.x.#.>", OPEN, {}, "impossible"),
        ("F@.x.>", "{ground: water, at: x}", {}, "sound"),
        (f"F@.{'w' * 13}.>", "{ground: floor, at: w}", {}, "sound"),
        (f"@.{'w' * 13}.F>", "{ground: floor, at: w}", {}, "impossible"),
        ("@.~w~.F>", "{ground: floor, at: w}", {}, "sound"),
        ("F@.y.>", SHUT, {}, "strands"),
        ("F@.y.>", "{ground: water, at: y}", {}, "sound"),
        ("F@.y.>", "{ground: wall, at: y, toggle: true}", {}, "sound"),
        ("F@.y.>", "{ground: wall, at: y, toggle: true}", {"once": True}, "strands"),
        ("F@.x..y.>", SWAP, {}, "impossible"),
        ("@.y.F.x.>", SWAP, {}, "sound"),
        (">..y.@F", f"{SHUT}, {{set: idol}}", {"adventure": {"goal": {"idol": "Take it"}}}, "impossible"),
        ("@.y.1.>", "", {"other": SHUT}, "sound"),
        ("@.1.y.>", "", {"other": SHUT}, "in doubt"),
        ("F@.^.y.>", "{ground: floor, at: y}", {"other": SHUT}, "in doubt"),
        ("F@.x.>", f"{OPEN}, {{ground: wall, at: x, after: 1 round}}", {}, "in doubt"),
        ("@.P.x.>", "", {"other": OPEN, "off": "{ground: wall, at: x}"}, "in doubt"),
        ("@.^..>", "", {"other": "{ground: wall, radius: 1}"}, "in doubt"),
        ("F@....>", "{hide: gate}", {"shown": {"gate": "---%"}}, "sound"),
        ("F@....>", "{show: gate}", {"shown": {"gate": "---%"}}, "impossible"),
        ("F@....>", "{toggle: gate}", {"hidden": {"gate": "---%"}}, "sound"),
        ("F@....>", "{show: gate}", {"hidden": {"gate": "---%"}}, "strands"),
        ("F@.R.>", "{remove: rock}", {"once": True}, "sound"),
        ("F@.W.>\n......\n......", "", {}, "impossible"),
        ("F@.W.>\n......\n......", "{remove: rock}", {}, "sound"),
        ("F@...>\n###.##\n###R##", "{launch: rock, toward: north}", {}, "in doubt"),
        ("###.##\nF@...>\n###R##", "{launch: rock, toward: north}", {}, "sound"),
    ],
)
def test_the_verdict(tmp_path, plan, effects, more, expected):
    assert verdict(tmp_path, plan, effects, **more) == expected


def test_a_lever_behind_its_own_wall_is_explained(tmp_path):
    (problem,) = check(lever_pack(tmp_path, "@.x.F>", f"[{OPEN}]", LEGEND)).problems[:1]
    assert "needs a change of ground, by what lies beyond it" in problem.message


def can_be_walked(floor, levers, start, goal):
    """Searches a one-row map cell by cell, with every state of its levers."""
    waiting = [(start, frozenset())]
    for x, flipped in waiting:
        onward = [(x, flipped ^ names) for at, names in levers.items() if abs(at - x) <= 1]
        for to in (x - 1, x + 1):
            if (
                floor.ground_at((to, 0), CellChange(tuple(flipped & floor.layers_over((to, 0)))))
                is Ground.FLOOR
            ):
                onward.append((to, flipped))
        waiting += [each for each in onward if each not in waiting]
    return any(x == goal for x, _ in waiting)


@pytest.mark.parametrize("seed", range(20))
def test_the_proof_agrees_with_a_plain_search_of_random_gates_and_levers(tmp_path, seed):
    dice = random.Random(seed)
    row = "@.." + "..".join(dice.sample("FGabc", 5)) + "..>"
    layers = {"shown": {}, "hidden": {}}
    for name in "abc":
        layers[dice.choice(list(layers))][name] = "-" * row.index(name) + "#"
    levers = {row.index(lever): frozenset(dice.sample("abc", 2)) for lever in "FG"}
    first, second = (", ".join(f"{{toggle: {name}}}" for name in sorted(names)) for names in levers.values())
    found = verdict(tmp_path, row.translate(str.maketrans("abc", "...")), first, second, **layers)
    floor = load(tmp_path).floors[0]
    assert (found != "impossible") == can_be_walked(floor, levers, 0, len(row) - 1)
