"""Push, Guard, Throw, using the room and talents: with real dice, with house rules, saved, and by number."""

from functools import cache

import pytest

from game.app.autosave import Autosaver
from game.content.house_rule_selection import with_house_rules
from game.storage.saves.reader import read_save
from tests.support.abilities import hall
from tests.support.game_driver import GameDriver, dungeon
from tests.terminal.console_driver import choosing, transcript

PARTY = "adept squire"
BRAZIER = {"class": "light", "name": "Brazier", "sprite": "props/brazier", "ability": "tip_brazier"}


@cache
def room():
    plan = hall(".B.....", "2@p....", "..p....", ".......")
    yaml = "heroes: {adept: {extends: champion, name: Adept, traits: [adept], abilities: [cleave]}}"
    return dungeon(plan, PARTY, {"B": BRAZIER | {"solid": True}}, yaml)


def aimed(verb, target=None, dx=0, dy=0):
    return lambda table: table.option(verb, target).at(table.hero().pos.shifted(dx, dy))


ORDERS = {
    "push": (aimed("push"), lambda table: table.happened("pushed")),
    "guard": (lambda table: table.option("guard"), lambda table: "in front of the Squire" in table.text),
    "throw": (aimed("throw", "tinderbox", 3, 0), lambda table: table.things("tinderbox")),
    "use": (aimed("use", "brazier"), lambda table: table.things("fallen brazier")),
    "talent": (aimed("ability", None, 1, 1), lambda table: len(table.happened("hurt")) >= 2),
}


def least_answer(table):
    """Returns dull dice, or an order that hurts no one."""
    question = table.question
    if question.kind == "dice":
        count, sides = question.dice
        return question.options[0].showing(*(sides - 1 - n % 2 for n in range(count)))
    return next(iter(table.offers("defend") or table.offers("decline")), question.options[-1])


@pytest.mark.parametrize("rules", [(), ("all",)], ids=["as written", "every house rule"])
@pytest.mark.parametrize("name", ORDERS)
def test_an_order_works_with_real_dice_and_its_round_can_be_saved_at_every_question(name, rules):
    order, worked = ORDERS[name]
    table = GameDriver(with_house_rules(room(), rules), PARTY, real_dice=True)
    while table.question.kind != "declare":
        table.apply(least_answer(table))
    keeper, told, asked = Autosaver(table.game), len(table.game.events()), []
    while table.view.round == 1:
        assert keeper.flush() == ""
        resumed, action = read_save(keeper.path).resume(), (least_answer if asked else order)(table)
        asked.append(resumed.question.kind)
        resumed.apply(action)
        table.apply(action)
        keeper.note()
        assert resumed.digest() == table.game.digest()
    table.events = table.game.events(since=told)
    assert "dice" in asked
    assert worked(table), table.text


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        (("Push a foe", "Push Post 1"), "post 1 has nowhere to go"),
        (("Guard a friend", "Guard"), "steps in front of the squire"),
        (("Use the room", "Tip"), "brazier"),
        (("Throw", "tinderbox", "Post"), "tinderbox"),
    ],
)
def test_the_terminal_gives_each_order_and_tells_what_came_of_it(choices, words):
    text = transcript(room(), choosing(*choices, "Hold this ground"), PARTY.split())
    before, second_round, after = text.rpartition("Round 2.")
    assert second_round and words in (before.rpartition("Choice:")[2] + after).lower()
