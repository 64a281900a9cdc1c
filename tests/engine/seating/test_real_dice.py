"""Real dice: who is asked, how often, and what they are told."""

import re

import pytest

from game import Action, Refused
from game.engine.setup import DIRECTOR
from tests.support.game_driver import HIGH, LOW
from tests.support.seats import seated

DUEL = "######\n#2@1p#\n######"
BRAWL = "#####\n#1@p#\n#2.p#\n#####"


def roll(table, *faces):
    return table.apply(Action("dice", faces=faces))


@pytest.mark.parametrize(("attack", "label"), [(HIGH, "Sword"), (LOW, "Leather hauberk")])
def test_one_throw_settles_the_attack_and_whichever_chart_it_leads_to(attack, label):
    table = seated(DUEL, "squire fighter", real_dice=True, director=True).do("repeat").do("defend")
    assert (table.question.seat, table.question.dice) == (DIRECTOR, (3, 6))
    roll(table, 3, 4, 2)
    assert table.question.text == (
        "Attack, for the Squire. Roll high, adding 8: 7 or more beats the post's 14. "
        "The first two dice are the attack, and the last is for the blow: weapon or armour."
    )
    for wrong in ((), (7, 7, 7), (0, 0, 0), attack, (*attack, 1, 1)):
        with pytest.raises(Refused, match="Give 3 of the numbers from 1 to 6"):
            roll(table, *wrong)
    roll(table, *attack, 5)
    assert (table.question.kind, table.view.round) == ("declare", 2)
    assert [each.faces for each in table.rolls if each.label == label and each.faces != (2,)] == [(5,)]


@pytest.mark.parametrize("faces", [(1, 2), (3, 3), (3, 4), (4, 4), (6, 5)])
def test_what_a_player_is_told_that_they_need_is_what_lands_a_blow(faces):
    table = seated(DUEL, "squire fighter", real_dice=True).do("repeat").do("defend")
    need = int(re.search(r"(\d+) or more beats", table.question.text)[1])
    blows = roll(table, *faces, 6).happened("blow")
    assert any(blow.who == table.hero("squire").id for blow in blows) == (sum(faces) >= need)


def test_each_player_is_asked_once_a_round_and_the_game_rolls_for_the_foes():
    table = seated(BRAWL, real_dice=True)
    for faces in (HIGH, LOW, (4, 3)):
        table.do("repeat").do("repeat")
        seats = []
        while table.question.kind == "dice":
            seats.append(table.question.seat)
            roll(table, *faces, *[1] * (table.question.dice[0] - 2))
        assert seats == [0, 1]


def test_a_shot_and_its_damage_are_one_throw():
    table = seated("########\n#1@...p#\n#2.....#\n########", "archer fighter", real_dice=True)
    table.do("shoot", "post").do("defend")
    assert (table.question.dice, "beats the post's" in table.question.text) == ((3, 6), True)
    roll(table, 6, 5, 4)
    assert (table.question.kind, table.happened("blow")[0].throws[0].roll.faces) == ("declare", (4,))


@pytest.mark.parametrize(
    ("modifier", "need"), [(0, "Roll low: 6 or less."), (-9, "only a double 1"), (9, "but a double 6")]
)
def test_a_test_says_to_roll_low_and_how_low(modifier, need):
    table = seated(first=f"[{{test: skill, modifier: {modifier}}}]", real_dice=True)
    assert need in table.question.text
