"""A human Director's notes and rulings."""

import pytest

from game import Action, Game, Refused
from game.engine.setup import DIRECTOR
from tests.support.game_driver import PASS
from tests.support.seats import seated

VAULT = """
    #########
    #1@.F.h.#
    #2....T.S
    #########"""
BRAWL = "#####\n#1@p#\n#2..#\n#####"
LEGEND = {
    "S": {"class": "door", "secret": True, "on": "#"},
    "F": {"class": "feature", "name": "Urn", "scene": "urn"},
    "T": {"class": "trap", "name": "Dart", "scene": "dart", "sprite": "props/default"},
    "h": {"class": "monster", "monster": "brute", "hidden": True},
}
SCENES = """
scenes:
  dart: {do: [{test: luck, fail: [{damage: 1d6+1}]}]}
  urn:
    notes: The ashes are the cook's.
    choices: [{say: Name him, answers: [hungie], do: [{give: rope}, {coins: 3}]}]
"""


def directed(plan=VAULT, **more):
    return seated(plan, legend=LEGEND, yaml=SCENES, director=True, **more)


def notes(table):
    return table.game.room_notes(table.view.focus)


def test_the_notes_tell_what_the_room_hides():
    told = dict(notes(directed()).notes)
    assert told["Urn"] == "The ashes are the cook's. 'Name him': the answer is 'hungie', rope, 3 gp."
    assert told["Dart"] == "Not yet noticed. It may bring: a test of LUCK, about 4 damage."
    assert told["Brute"].startswith("Hidden until something reveals it. SKILL 7, STAMINA 20")
    with pytest.raises(Refused, match="human Director"):
        notes(seated())


def test_each_secret_can_be_revealed_once():
    table = directed()
    secrets = {name.partition(",")[0]: id for id, name in notes(table).secrets}
    for name in ("Secret door", "Dart", "Brute"):
        table.apply(Action("reveal", target=secrets[name]))
        with pytest.raises(Refused, match="Name a secret"):
            table.apply(Action("reveal", target=secrets[name]))
    assert table.things("dart") and table.figures("brute")
    assert (notes(table).secrets, table.question.kind) == ((), "declare")


def test_a_test_is_rolled_in_the_open_or_in_secret_and_luck_is_the_players_to_spend():
    table = directed()
    squire = table.hero("squire").id
    table.apply(Action("call", what="strength", target=squire), dice=[PASS])
    assert table.text == "The Squire tests Strength for the Director: 2 against 8, a success."
    assert table.apply(Action("call", what="awareness", target=squire, text="secretly")).rolls == []
    assert table.game.events(DIRECTOR)[-1].throws
    table.apply(Action("call", what="luck", target=squire))
    assert (table.question.kind, table.question.seat) == ("luck", 1)


def test_things_and_money_are_given_and_taken():
    table = directed()
    squire = table.hero("squire")
    table.apply(Action("grant", squire.id, "battle_axe")).apply(Action("grant", squire.id, 50))
    table.apply(Action("confiscate", target=squire.gear[0].id)).apply(Action("confiscate", squire.id, 70))
    assert (table.carried("squire")["battle_axe"], squire.gear[0].kind in table.carried("squire")) == (
        1,
        False,
    )
    assert (table.view.purse, table.hero("squire").silver, table.question.kind) == (0, 180, "explore")


def test_a_hero_is_wounded_and_healed():
    table = directed()
    table.apply(Action("adjust", what=-5, target=table.hero().id))
    assert "loses 5 STAMINA by the Director's ruling" in table.text
    assert table.apply(Action("adjust", what=99, target=table.hero().id)).stamina() == 16


@pytest.mark.parametrize(("verb", "what"), [("remove", None), ("adjust", -20)])
def test_the_fight_ends_with_its_last_foe_and_it_all_replays(verb, what):
    table = directed(BRAWL).do("repeat")
    table.apply(Action(verb, what=what, target=table.figure("post").id))
    assert (table.question.kind, table.figures("post"), table.hero().declared) == ("explore", [], None)
    again = Game.begin(table.game.content, table.game.setup)
    for action in table.game.actions:
        again.apply(action)
    assert again.digest() == table.game.digest()


def test_an_order_against_a_monster_that_is_removed_is_asked_again():
    table = directed(BRAWL.replace("2..", "2.p")).do("attack")
    table.apply(Action("remove", target=table.hero().declared.target))
    assert (table.question.kind, table.question.seat, table.view.round) == ("declare", 0, 1)


@pytest.mark.parametrize(
    ("verb", "what", "why"),
    [
        ("call", "juggling", "one of these: skill, luck"),
        ("grant", "moon", "no item 'moon'"),
        ("grant", -5, "from 1 to 100000"),
        ("confiscate", None, "Name a living hero"),
        ("adjust", 0, "from 1 to 999"),
        ("adjust", "all", "from 1 to 999"),
        ("reveal", None, "Name a secret"),
        ("remove", None, "Only a monster"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(verb, what, why):
    table = directed()
    before = table.game.digest()
    with pytest.raises(Refused, match=why):
        table.apply(Action(verb, table.hero().id, what, table.hero().id))
    assert table.game.digest() == before
