"""Refusals, and the same game from the same seed."""

import os
import subprocess
import sys

import pytest

from game import Action, Game, Refused
from game.rules.grid import Pos
from tests.engine.random_player import digest_after
from tests.support.game_driver import HIGH, LOW, dungeon, lever, scene

NOWHERE = Pos(0, 99, 99)
SETTINGS = {
    "explore": lambda: lever("[]", "fighter mage"),
    "declare": lambda: scene("#########\n#@2...p.#\n#########", "fighter mage"),
    "luck": lambda: lever("[{test: luck}]"),
    "scene": lambda: scene("#####\n#@~.#\n#####").step("east"),
    "dice": lambda: lever("[{damage: 2d6}]", real_dice=True),
}
NONSENSE = [
    *(Action(verb, to=cell) for verb in ("step", "travel", "move") for cell in (None, NOWHERE, Pos(7, 1, 1))),
    *(Action(verb, target=9999) for verb in ("attack", "use", "take", "drop", "use_item", "swap", "shake")),
    *(Action("dice", faces=faces) for faces in ((), (1,), (0, 7), (1, 2, 3))),
    Action("attack", target=1),
    Action("cast", hero=1, what="fire_bolt", target=1),
    Action("cast", hero=2, what="wish"),
    Action("choose", what=99),
    Action("defend", hero=2),
    Action("lead", hero=9999),
    Action("wait", what=-10),
    Action("dance"),
]


@pytest.mark.parametrize("kind", SETTINGS)
def test_a_refused_action_changes_nothing_and_says_why(kind):
    game = SETTINGS[kind]().game
    before = game.digest(), game.events(), list(game.actions), game.question
    assert game.question.kind == kind
    for action in NONSENSE:
        with pytest.raises(Refused, match=r"^[A-Z].{10,}\.$"):
            game.apply(action)
        assert (game.digest(), game.events(), game.actions, game.question) == before


def test_nothing_can_be_done_once_it_is_over():
    game = lever("[depart]").game
    with pytest.raises(Refused, match="over"):
        game.apply(Action("search"))


@pytest.mark.parametrize(
    ("party", "rules", "why"),
    [
        ([], {}, "1 to 6"),
        (["fighter"] * 7, {}, "1 to 6"),
        (["figther"], {}, "Did you mean 'fighter'"),
        (["fighter"], {"difficulty": "cruel"}, "deadly"),
    ],
)
def test_a_party_that_cannot_set_out_is_told_why(party, rules, why):
    with pytest.raises(Refused, match=why):
        Game.start(dungeon("###\n#@#\n###"), party, **rules)


def test_two_games_at_once_do_not_touch_each_other():
    one, other = scene("####\n#@b#\n####"), scene("####\n#@b#\n####")
    one.do("repeat", dice=[HIGH, LOW, 6, 1])
    other.do("repeat", dice=[LOW, HIGH, 6, 1])
    assert [(table.stamina("fighter"), table.stamina("brute")) for table in (one, other)] == [
        (16, 16),
        (13, 20),
    ]


def test_the_same_seed_and_actions_give_the_same_digest_in_another_process(pytestconfig):
    program = "from tests.engine.random_player import digest_after as d; print(d(2, 40), d(5, 40))"
    other = subprocess.run(
        [sys.executable, "-c", program],
        cwd=pytestconfig.rootpath,
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.split() == [digest_after(2, 40), digest_after(5, 40)]
    assert digest_after(2, 40) != digest_after(11, 40)
