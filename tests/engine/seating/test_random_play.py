import random

import pytest

from game import Action, Game, Refused, load
from game.bots import BOTS
from game.engine.setup import DIRECTOR, Player, Setup, Table
from tests.support.packs import CASES

VERBS = (
    "join",
    "part",
    "assign",
    "recruit",
    "switch",
    "aside",
    "revise",
    "modify",
    "place",
    "command",
    "jump",
    "fix",
    *("call", "grant", "confiscate", "adjust", "reveal", "remove"),
)


def whim(game, chance):
    """Any table action at all, sense or not."""
    view = game.view(DIRECTOR)
    ids = [figure.id for figure in view.figures] * 3 + [
        *view.chart.things,
        view.heroes[0].gear[0].id if view.heroes[0].gear else None,
    ]
    return Action(
        chance.choice(VERBS),
        hero=chance.choice(view.heroes).id,
        what=chance.choice(
            [0, 1, 2, -3, -40, "luck", "rope", "goblin", "elf", "real_dice", "private", "lead_by_turns", None]
        ),
        target=chance.choice(ids),
        to=chance.choice([None, *chance.sample(sorted(view.chart.ground), 3)]),
        faces=(chance.randint(1, 6),),
        seat=chance.choice([None, None, 0, 1, 2]),
    )


@pytest.mark.parametrize("seed", range(8))
def test_any_table_action_at_any_question_leaves_a_game_that_goes_on_and_replays(seed):
    chance, content = random.Random(seed), load(CASES / "crypt")
    table = Table((Player("A"), Player("B"), Player("C")), director=True, real_dice=seed % 2 == 0)
    game, bot = (
        Game.begin(content, Setup(("wizard", "thief", "gravedigger"), seed, table=table)),
        BOTS["random"](seed),
    )
    for _ in range(150):
        if not (question := game.question):
            break
        assert question.options
        if chance.random() < 0.5:
            before = game.digest()
            try:
                game.apply(whim(game, chance))
            except Refused:
                assert game.digest() == before
        elif question.dice:
            game.apply(
                Action(
                    "dice", faces=tuple(chance.randint(1, question.dice[1]) for _ in range(question.dice[0]))
                )
            )
        else:
            game.apply(bot.choose(question, game.view(question.seat)))
        cells = [figure.pos for figure in game.view().figures]
        assert len(cells) == len(set(cells))
    again = Game.begin(content, game.setup)
    for action in game.actions:
        again.apply(action)
    assert again.digest() == game.digest()
