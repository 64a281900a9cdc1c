"""The bots that the sensible one is compared with lack just what they are said to."""

from functools import partial

from game.bots.arena.fight_runner import FightResult, Order
from game.bots.arena.report import ArenaReport
from game.bots.players import PlainBot, SensibleBot
from tests.support.game_driver import scene
from tools.tactics.measures import extra_loss, shares
from tools.tactics.variants import DENIALS, DeniedBot, SidesteppingBot

YAML = """
    monsters: {smasher: {extends: post, abilities: [smash]}}
    abilities: {smash: {name: Smash, shape: line, size: 3, wind_up: 1, do: [{damage: 6}]}}
    heroes: {veteran: {extends: fighter, abilities: [cleave], items: [oil_flask]}}
"""


def table(middle):
    legend = {"m": {"class": "monster", "monster": "smasher"}}
    return scene(f"#######\n#.....#\n#{middle}#\n#.....#\n#######", "veteran", legend=legend, yaml=YAML)


def first_action(bot, game):
    return bot(0).choose(game.question, game.view)


def test_a_denial_takes_away_its_own_options_and_no_others():
    game = table("@p._.")

    def lost(name):
        question, _ = DENIALS[name](game.question, game.view)
        left = {option.action for option in question.options}
        return {o.action.what or o.action.verb for o in game.question.options if o.action not in left}

    assert {name: lost(name) for name in DENIALS} == {
        "pushing": {"push"},
        "surfaces": {"throw_oil"},
        "talents": {"cleave"},
        "intents": set(),
    }
    assert game.figure("Post").intent
    assert not any(figure.intent for figure in DENIALS["intents"](game.question, game.view)[1].figures)
    assert first_action(SensibleBot, game).verb == "push"
    assert first_action(partial(DeniedBot, DENIALS["pushing"]), game).verb != "push"


def test_the_sidestepping_bot_leaves_a_mark_on_which_the_plain_one_stays():
    game = table("@m...")
    assert first_action(PlainBot, game).verb == "attack"
    step = first_action(SidesteppingBot, game)
    assert step.verb == "move"
    assert step.to not in game.view.marks[0].cells


def test_losses_are_compared_seed_by_seed_and_shots_count_as_attacks():
    def report(*losses):
        orders = tuple(map(Order, ("attack", "shoot", "stand", "push")))
        return ArenaReport(
            [FightResult(seed, "", "won", lost, 1, orders) for seed, lost in enumerate(losses)]
        )

    assert extra_loss(report(3, 14), report(1, 10)) == (3, 1)
    assert shares(report(0)) == {"attack": 0.75, "push": 0.25}
