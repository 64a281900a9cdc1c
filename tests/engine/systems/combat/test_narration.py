"""Every wound has its cause, and no line says what the next one denies."""

import pytest

from tests.engine.systems.gamebook.setups import LENIENT, gamebook_scene
from tests.support.game_driver import HIGH, LOW, PASS, lever, scene


def wounds(table):
    return [event.text for event in table.happened("hurt")]


def test_a_blow_after_a_failed_spell_is_put_down_to_the_one_who_struck_it():
    table = scene("######\n#@.2p#\n######", "mage fighter").cast("fire_bolt", "post")
    table.do("attack", "post", dice=[HIGH, HIGH, LOW, 2, 1])
    assert wounds(table) == ["The post loses 3 STAMINA to the Fighter."]


def test_a_spell_is_named_with_its_caster():
    table = scene("######\n#@..p#\n######", "mage").cast("force_bolt", "post", dice=[PASS, 4])
    assert wounds(table) == ["The post loses 4 STAMINA to the Mage's Force Bolt."]


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ("{damage: 2}", "to the lever"),
        ("{lose: {stamina: 2}}", "to the lever"),
        ("{damage: 2, about: Splinters}", "to the lever (splinters)"),
    ],
)
def test_a_wound_from_a_thing_names_it(effect, cause):
    assert wounds(lever(f"[{effect}]")) == [f"The Fighter loses 2 STAMINA {cause}."]


@pytest.mark.parametrize(("secret", "cause"), [(False, "from being scalded"), (True, "to something unseen")])
def test_a_wound_from_a_condition_names_it_unless_it_is_secret(secret, cause):
    yaml = f"conditions: {{scalded: {{name: Scalded, secret: {secret}, on_expire: [{{damage: 1}}]}}}}"
    table = lever("[{condition: scalded, for: 10 seconds}]", yaml=yaml).wait(20)
    assert wounds(table) == [f"The Fighter loses 1 STAMINA {cause}."]


def test_a_foe_taken_by_surprise_has_not_noticed_you():
    yaml = "monsters: {dullard: {name: Dullard, skill: 1, stamina: 30}}"
    lit = {"O": [{"class": "monster", "monster": "dullard"}, {"class": "light", "radius": 1}]}
    plan = "#############\n#@.........O#\n#############"
    table = scene(plan, "archer", legend=lit, yaml=yaml, first="[{take: lantern}]")
    assert not table.figure("dullard").aware
    table.do("shoot", "dullard")
    assert "You have surprise!" in table.text and "noticed" not in table.text


def test_one_foe_that_allows_no_escape_answers_for_all():
    table = gamebook_scene("classic", "######\n#e@b.#\n######", legend=LENIENT)
    assert not table.offers("flee")
    assert [foe.escape for foe in table.figures("brute")] == [False, False]
