"""The sensible bot finds the better answer to small problems, from forecasts alone."""

from dataclasses import replace

import pytest

from game.bots import BOTS
from game.bots.arena.fight_runner import NO_ORDERS
from tests.support.game_driver import scene

SMASHER = """
monsters:
  smasher: {extends: post, name: Smasher, abilities: [smash]}
  rat: {name: Rat, skill: 7, stamina: 1, weapon: club, speed: 0, traits: [dark_seeing]}
  wraith: {extends: post, name: Wraith, skill: 10, weapon: battle_axe}
abilities:
  smash: {name: Smash, shape: line, size: 3, wind_up: 1, do: [{damage: 6}]}
heroes:
  invalid: {extends: fighter, name: Invalid, stamina: 3, skill: 4, items: [], traits: [invalid]}
  bomber: {extends: mage, name: Bomber, magic: 9, spells: [fireball], traits: [bomber]}
"""
LEGEND = {
    key: {"class": "monster", "monster": kind}
    for key, kind in {"m": "smasher", "r": "rat", "w": "wraith"}.items()
}


def fight(*rows, party="fighter"):
    wall = "#" * (len(rows[0]) + 2)
    table = scene("\n".join((wall, *(f"#{row}#" for row in rows), wall)), party, legend=LEGEND, yaml=SMASHER)
    assert table.question.kind == "declare"
    return table


def order_of(table, bot="sensible"):
    """Plays the asked hero's turn up to the order, and returns that with the cell that it is given from."""
    player = BOTS[bot](0)
    for _ in range(10):
        action = player.choose(table.question, table.view)
        if action.verb not in ("move", *NO_ORDERS):
            hero = next(each for each in table.view.heroes if each.id == table.question.hero)
            return action, hero.declared.path[-1] if hero.declared and hero.declared.path else hero.pos
        table.apply(action)
    raise AssertionError("no order was given")


def test_it_pushes_a_foe_into_a_pit_where_the_plain_bot_attacks():
    rows = (".....", "@p._.", ".....")
    push, _ = order_of(table := fight(*rows))
    assert push.verb == "push"
    assert table.game.preview(push).touched[0].kills == "surely"
    assert order_of(fight(*rows), "plain")[0].verb == "attack"


def test_it_attacks_where_a_push_would_gain_nothing():
    assert order_of(fight(*["." * 9] * 3, "...@p....", *["." * 9] * 3))[0].verb == "attack"


def test_it_leaves_a_mark_and_keeps_its_foe_in_reach_where_the_plain_bot_stays():
    rows = (*["." * 9] * 3, "...@m....", *["." * 9] * 3)
    table = fight(*rows)
    (mark,) = table.view.marks
    action, cell = order_of(table)
    assert action.verb == "attack"
    assert cell not in mark.cells
    assert order_of(fight(*rows), "plain")[1] in mark.cells


def test_it_first_kills_the_foe_that_does_most_harm_for_its_toughness():
    table = fight(*["." * 9] * 3, "...p@r...", *["." * 9] * 3)
    assert order_of(table)[0].target == table.figure("Rat").id


def test_it_guards_a_friend_whom_one_blow_could_fell():
    table = fight(*["." * 7] * 2, "..@w...", ".2.....", *["." * 7] * 2, party="invalid fighter")
    table.do("attack", "Wraith")
    action, _ = order_of(table)
    assert (action.verb, action.target) == ("guard", table.hero("Invalid").id)


def test_it_aims_a_burst_at_a_crowd_and_not_at_the_friend_who_will_stand_by_it():
    table = fight(".......", "2.@.pp.", "....pp.", ".......", party="fighter bomber")
    table.do("attack", "Post")
    action, _ = order_of(table)
    preview = table.game.preview(action)
    assert action.what == "fireball"
    assert len(preview.touched) >= 2
    assert not preview.friendly_fire


def test_alone_against_a_crowd_it_stays_in_the_passage():
    table = fight("###..gg", "..@..gg", "###..g.")
    mouth = table.hero().pos
    action, cell = order_of(table)
    assert action.verb in ("stand", "defend")
    assert cell.x <= mouth.x


def test_it_goes_to_a_foe_that_will_not_come():
    table, bot = fight("@.....p"), BOTS["sensible"](0)
    while table.stamina("Post") == 20:
        assert table.view.round < 15
        table.apply(bot.choose(table.question, table.view))


@pytest.mark.parametrize("rows", [(".....", "@p._.", "....."), ("......", ".@m.r.", "......")])
def test_no_word_of_prose_changes_its_choice(rows):
    table = fight(*rows)
    question, view = table.question, table.view
    options = tuple(replace(option, label="") for option in question.options)
    figures = tuple(replace(each, name="", description="", kind=f"kind {each.id}") for each in view.figures)
    wordless = BOTS["sensible"](0).choose(replace(question, options=options), replace(view, figures=figures))
    assert wordless == BOTS["sensible"](0).choose(question, view)
