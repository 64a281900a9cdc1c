"""Nothing about an option tells what the party does not know."""

from itertools import permutations

import pytest

from tests.support.game_driver import LOW, PASS, GameDriver, chance, scene, terms
from tests.support.riddles import ANSWERS, riddle

CURSE = """
conditions: {hex: {name: Ancient hex, secret: true, modifiers: {skill: -2, damage: 1}, traits: [doomed]}}
monsters: {foe: {name: Foe, skill: 7, stamina: 40, speed: 0, traits: [dark_seeing]}}
scenes: {altar: {choices: [{say: Try, do: [{test: skill}]}]}}
"""
LEGEND = {
    "x": {"class": "monster", "monster": "foe"},
    "F": {"class": "feature", "name": "Altar", "scene": "altar"},
}


@pytest.mark.parametrize("party", ["fighter", "fighter archer"])
def test_a_riddles_options_are_the_same_wherever_its_right_answer_is(party):
    questions = [
        GameDriver(riddle(order, party), party).do("use", "sphinx").question
        for order in list(permutations(ANSWERS))[::29]
    ]
    assert len(questions) > 3 and all(question == questions[0] for question in questions)
    looks = {
        (o.intent, o.odds, o.cost, o.forecast) for o in questions[0].options if o.action.verb == "choose"
    }
    assert len(looks) == 1


def cursed(plan, first="[{condition: hex}]"):
    return scene(plan, legend=LEGEND, yaml=CURSE, first=first)


def test_a_secret_condition_counts_in_a_test_but_is_not_named_or_foretold():
    table = cursed("####\n#@F#\n####").do("use", "altar")
    assert table.hero().skill.now == 6 and "doomed" not in table.hero().traits
    assert table.choice("Try").odds == chance(6)
    assert terms(table.choose("Try", dice=[PASS]).rolls[0]) == {"SKILL": 6, "Something unseen": -2}


def test_a_secret_condition_is_in_no_figure_or_word_of_a_fight():
    table, plain = (cursed("####\n#@x#\n####", first).wait(10) for first in ("[{condition: hex}]", "[]"))
    assert table.question == plain.question and table.view.heroes == plain.view.heroes
    assert table.view.figures == plain.view.figures
    table.do("attack", dice=[(6, 5), LOW, ...])
    assert table.happened("blow") and "hex" not in repr(table.game.events()).lower()
