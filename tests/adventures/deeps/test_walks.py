"""A delve's rooms are full of things, and a walk does not stop for each."""

import pytest

from tests.support.game_driver import scene

ROPE = {"r": {"class": "item", "item": "rope"}}


@pytest.mark.parametrize(("delve", "stops"), [(False, True), (True, False)])
def test_a_thing_that_comes_into_view_in_the_same_room(delve, stops):
    table = scene("#############\n#@.........r#\n#############", legend=ROPE, adventure={"delve": delve})
    assert ("You see the rope" in table.step("east", 6).text) == stops
