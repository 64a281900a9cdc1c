"""Heroes at 0 STAMINA: waking, dying, and losing the game."""

import pytest

from tests.support.game_driver import HIGH, LOW, scene


def struck_for(damage):
    """Each use of the spikes hurts the fighter."""
    yaml = f"scenes: {{spikes: {{do: [{{damage: {damage}, who: party, if: {{trait: fighter}}}}]}}}}"
    legend = {"F": {"class": "feature", "name": "Spikes", "scene": "spikes"}}
    return scene("####\n#@F#\n#2.#\n####", "fighter squire", legend=legend, yaml=yaml).do("use", "spikes")


@pytest.mark.parametrize("damage", [16, 19])
def test_a_fallen_hero_wakes_with_1_stamina_when_no_foe_is_near(damage):
    table = struck_for(damage)
    assert [event.kind for event in table.events if event.kind in ("fell", "woke")] == ["fell", "woke"]
    assert (table.hero().state, table.stamina()) == ("able", 1)


def test_below_minus_3_is_death():
    table = struck_for(20)
    assert (table.hero().state, table.game.outcome) == ("dead", None)
    assert table.view.leader == table.hero("squire").id


def test_the_dead_leave_their_things_for_the_living():
    table = struck_for(20).do("take", "coins").do("take", "stamina_potion")
    assert (table.hero("squire").silver, table.carried("squire")["stamina_potion"]) == (400, 2)


def test_a_second_fall_in_one_day_is_death():
    table = struck_for(16).do("use_item", "stamina_potion", by="fighter").do("use", "spikes")
    assert table.hero().state == "dead"


def test_a_second_fall_on_a_new_day_is_not():
    table = struck_for(16).do("sleep").do("use_item", "stamina_potion", by="fighter").do("use", "spikes")
    assert (table.hero().state, table.stamina()) == ("able", 1)


def test_the_fallen_lie_still_until_the_fight_is_over():
    first = "[{lose: {stamina: 15}}, {lose: {stamina: 16}, who: brute}]"
    table = scene("#####\n#@b2#\n#####", "fighter squire", first=first)
    table.do("repeat", dice=[LOW, LOW, HIGH, 2, 1])
    table.do("attack", "brute", dice=[(3, 3), (3, 4)])
    assert (table.hero().state, table.question.hero) == ("fallen", table.hero("squire").id)
    table.do("attack", "brute", dice=[HIGH, LOW, 6, 1])
    assert (table.hero().state, table.stamina()) == ("able", 1)


def test_the_game_is_lost_when_every_hero_is_at_0():
    table = scene("####\n#@b#\n####", first="[{lose: {stamina: 14}}]")
    table.do("attack", "brute", dice=[LOW, HIGH, 2, 1])
    assert (table.game.outcome.result, table.question) == ("lost", None)


@pytest.mark.parametrize("condition", ["asleep", "paralysed"])
def test_sleep_and_paralysis_do_not_lose_the_game(condition):
    table = scene("###\n#@#\n###", first=f"[{{condition: {condition}, for: 5 minutes}}]")
    assert (table.game.outcome, table.hero().state, table.view.clock) == (None, "able", 300)
