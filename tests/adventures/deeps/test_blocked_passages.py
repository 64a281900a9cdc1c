"""Neither a foe who gives up nor a thing that is pushed stays to cork a passage."""

import pytest

from tests.support.game_driver import lever, scene

COWARD = "monsters: {goblin: {extends: goblin, stamina: 90, on_hurt: [{stance: surrendered, who: self}]}}"


@pytest.mark.parametrize(
    ("plan", "stays"),
    [
        ("#####\n#@g.#\n#####", False),
        ("#####\n#___#\n#@g.#\n#___#\n#####", False),
        ("#####\n#@g.#\n#~~~#\n#####", False),
        ("######\n#..###\n#@g..#\n#..###\n######", False),
        ("#####\n#...#\n#@g.#\n#...#\n#####", True),
    ],
)
def test_it_slips_away_from_a_passage_or_its_mouth(plan, stays):
    table = scene(plan, "champion", yaml=COWARD, adventure={"delve": True}).do("attack")
    assert (bool(table.figures("goblin")), "ducks out of the way" in table.text) == (stays, not stays)


@pytest.mark.parametrize(("cells", "delve", "stays"), [(1, True, True), (2, True, False), (2, False, True)])
def test_a_crate_that_is_pushed_into_a_passages_mouth_breaks_up(cells, delve, stays):
    plan = "#########\n#F....###\n#@.c....#\n#.....###\n#########"
    crate = {"c": {"class": "feature", "name": "Crate", "solid": True, "movable": True}}
    push = f"[{{push: {cells}, who: Crate, toward: east}}]"
    table = lever(push, plan=plan, legend=crate, adventure={"delve": delve})
    assert (bool(table.things("crate")), "breaks up" in table.text) == (stays, not stays)
