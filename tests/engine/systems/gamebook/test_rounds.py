"""Attack rolls and wounds, against one foe or several."""

import pytest

from game import Action, Refused
from tests.engine.systems.gamebook.setups import FLANKED, LOSE, WIN, gamebook_scene
from tests.support.game_driver import HIGH, LOW, terms

SWORDS = """
weapons:
  keen: {name: Keen sword, damage: [9, 9, 9, 9, 9, 9], bonus: 1}
  keener: {name: Keener sword, damage: [9, 9, 9, 9, 9, 9], bonus: 2}
"""


def test_each_side_adds_skill_alone_and_the_higher_wounds_for_two(rules):
    table = gamebook_scene(rules).do("attack", dice=[(3, 4), (4, 4)])
    assert [(terms(roll), roll.result) for roll in table.rolls] == [({"SKILL": 9}, 16), ({"SKILL": 7}, 15)]
    table.do("decline", dice=[])
    assert (table.stamina(), table.stamina("brute")) == (20, 18)


def test_plate_armour_stops_nothing(rules):
    table = gamebook_scene(rules).do("attack", dice=LOSE).do("decline", dice=[])
    assert (table.stamina(), table.stamina("brute")) == (18, 20)
    assert not any(item.chart for item in table.hero().gear)


def test_it_is_current_skill_that_counts(rules):
    table = (
        gamebook_scene(rules, first="[{lose: {skill: 3}}]").do("attack", dice=[(3, 3), (3, 3)]).do("decline")
    )
    assert table.stamina() == 18


def test_a_tie_does_nothing_and_offers_nothing(rules):
    table = gamebook_scene(rules).do("attack", dice=[(3, 3), (4, 4)])
    assert (table.stamina(), table.stamina("brute"), table.question.kind) == (20, 20, "declare")


def test_a_double_six_leaves_the_lantern_alone(rules):
    table = gamebook_scene(rules).do("attack", dice=[LOW, (6, 6)]).do("decline", dice=[])
    assert "lantern" in table.carried(place="hand")


@pytest.mark.parametrize(("lost", "state"), [(17, "able"), (18, "dead"), (19, "dead")])
def test_no_stamina_is_death(rules, lost, state):
    table = gamebook_scene(rules, first=f"[{{lose: {{stamina: {lost}}}}}]").do("attack", dice=LOSE)
    if lost < 19:  # at 1 STAMINA even a lucky wound kills, so LUCK is not offered
        table.do("decline")
    assert table.hero().state == state
    assert (table.game.outcome and table.game.outcome.result) == {"able": None, "dead": "lost"}[state]


def test_a_hero_dies_at_once_even_with_a_friend_at_hand(rules):
    table = gamebook_scene(rules, "#####\n#2@b#\n#####", "reader squire", first="[{lose: {stamina: 18}}]")
    table.do("attack").do("stand", dice=[*LOSE, ...]).do("decline")
    assert table.hero().state == "dead"


def test_only_the_target_can_be_wounded_and_it_is_picked_each_round(rules):
    table = gamebook_scene(rules, FLANKED).do("attack", "goblin", dice=[HIGH, LOW, LOW]).do("decline")
    assert [table.stamina(name) for name in ("reader", "goblin", "brute")] == [20, 3, 20]
    table.do("attack", "brute", dice=[HIGH, LOW, LOW]).do("decline")
    assert [table.stamina(name) for name in ("reader", "goblin", "brute")] == [20, 3, 18]


def test_the_others_can_still_wound(rules):
    table = (
        gamebook_scene(rules, FLANKED)
        .do("attack", "goblin", dice=[(3, 3), HIGH, LOW])
        .do("decline")
        .do("decline")
    )
    assert [table.stamina(name) for name in ("reader", "goblin", "brute")] == [18, 3, 20]


def test_each_wound_of_a_round_has_its_own_offer(rules):
    table = gamebook_scene(rules, FLANKED).do("attack", "goblin", dice=[LOW, HIGH, HIGH])
    assert table.do("test_luck", dice=[LOW]).stamina() == 19
    assert table.do("decline").stamina() == 17
    assert table.question.kind == "declare"


def test_foes_may_come_one_at_a_time(rules):
    legend = {"q": {"class": "monster", "monster": "goblin", "one_at_a_time": True}}
    table = gamebook_scene(rules, "#####\n#q@q#\n#####", legend=legend)
    for _ in range(2):
        table.do("repeat", dice=WIN).do("decline")
    table.do("repeat", dice=WIN)  # LUCK is not offered on the kill
    assert [figure.stamina.now for figure in table.figures("goblin")] == [5]
    assert table.do("repeat", dice=LOSE).do("decline").stamina() == 18


def test_the_bonuses_of_two_swords_do_not_add_up(rules):
    table = gamebook_scene(
        rules, "######\n#@..p#\n######", yaml=SWORDS, first="[{give: keen}, {give: keener}]"
    )
    table.do("hold", "keen").do("hold", "keener").do("attack", dice=WIN)
    assert terms(table.rolls[0]) == {"SKILL": 9, "Keener sword": 2}
    assert table.do("decline").stamina("post") == 18


@pytest.mark.parametrize("verb", ["defend", "trust_luck", "assist"])
def test_the_manoeuvres_of_aff_are_refused(rules, verb):
    table = gamebook_scene(rules)
    assert not table.offers(verb)
    with pytest.raises(Refused, match="no such move"):
        table.apply(Action(verb))
