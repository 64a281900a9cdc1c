"""Abilities that make no sense are refused, each with a way to mend it."""

import pytest

from game import ContentError, load
from tests.support.packs import write_pack


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("shape: cone\ntarget: self", "Use 'target: direction'"),
        ("shape: cone\nsize: 0", "A number from 1 up"),
        ("shape: line\ntarget: lock", "Leave out 'target'"),
        ("shape: cone\nrange: 4", "Give it a 'size'"),
        ("shape: arc\nsize: 4", "3, 5, 7 or 8"),
        ("shape: burst\nsize: 9", "up to 6"),
        ("size: 2", "Add 'shape: line'"),
        ("target: direction", "Add a 'shape'"),
        ("shape: coen", "'cone'?"),
        ("target: self\nmoves: true", "'target: cell' to leap"),
        ("target: lock\nwind_up: 1", "Aim it at a creature"),
        ("per: fight", "'uses: 1'"),
    ],
)
def test_a_fault_is_reported_on_its_own_line(tmp_path, fields, words):
    lines = ["abilities:", "  odd:", "    name: Odd", *(f"    {line}" for line in fields.split("\n"))]
    (write_pack(tmp_path, "#@>#") / "odd.yaml").write_text("\n".join(lines))
    with pytest.raises(ContentError) as raised:
        load(tmp_path)
    (problem,) = raised.value.problems
    assert (problem.line, words in problem.message) == (len(lines), True), problem


@pytest.mark.parametrize(
    ("cost", "cure"), [("2", "magic_points: 2"), ("{stamina: 4}", "stamina: 5"), ("{luck: 1}", "luck: 1")]
)
def test_a_cost_that_can_never_be_paid(tmp_path, cost, cure):
    yaml = f"abilities: {{odd: {{name: Odd, cost: {cost}}}}}\n"
    yaml += "monsters: {imp: {name: Imp, skill: 5, stamina: 4, abilities: [odd]}}"
    with pytest.raises(ContentError, match=f"can never pay.*'{cure}'"):
        load(write_pack(tmp_path, "#@>#", yaml=yaml))


def test_an_item_that_could_never_be_identified(tmp_path):
    yaml = "abilities: {odd: {name: Odd}}\n"
    yaml += "items: {rod: {name: Rod, abilities: [odd], unidentified: {name: Stick}}}"
    with pytest.raises(ContentError, match="nothing identifies it"):
        load(write_pack(tmp_path, "#@>#", yaml=yaml))
