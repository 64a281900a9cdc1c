"""A foe who gives up does not stay to cork a passage."""

import pytest

from tests.support.game_driver import scene

COWARD = "monsters: {goblin: {extends: goblin, stamina: 90, on_hurt: [{stance: surrendered, who: self}]}}"


@pytest.mark.parametrize(
    ("plan", "stays"),
    [
        ("#####\n#@g.#\n#####", False),
        ("######\n#..###\n#@g..#\n#..###\n######", False),
        ("#####\n#...#\n#@g.#\n#...#\n#####", True),
    ],
)
def test_it_slips_away_from_a_passage_or_its_mouth(plan, stays):
    table = scene(plan, "champion", yaml=COWARD, adventure={"delve": True}).do("attack")
    assert (bool(table.figures("goblin")), "ducks out of the way" in table.text) == (stays, not stays)
