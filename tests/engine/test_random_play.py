"""What must hold whatever the players do."""

import json
from dataclasses import replace

import pytest

from game import Action, Game
from game.content.floors import Ground
from game.rules.dice import Dice
from tests.engine.random_player import PARTY, STARTS, RandomPlayer, arena, in_the_well, play, questions

SEEDS = range(len(STARTS))


def copy_of(game):
    record = game.record()
    return Game.resume(game.content, replace(record, state=json.loads(json.dumps(record.state))))


def check_invariants(view):
    for hero in view.heroes:
        assert all(0 <= score.now <= score.initial for score in (hero.stamina, hero.luck, hero.magic_points))
        assert hero.skill.now <= hero.skill.initial
        assert sum(item.hands for item in hero.gear if item.place == "hand") <= 2
        assert hero.load.now <= 10
        assert min(hero.silver, hero.meals_left) >= 0
        assert all(item.count > 0 for item in hero.gear)
        assert (hero.stamina.now > 0) == (hero.state in ("able", "unable")) or hero.state == "gone"
    cells = [figure.pos for figure in view.figures]
    assert len(cells) == len(set(cells))
    assert all(view.chart.ground[cell] is Ground.FLOOR and cell in view.visible for cell in cells)
    assert view.lit <= view.visible


@pytest.mark.parametrize("seed", SEEDS)
def test_scores_stay_in_bounds_and_bodies_hands_and_packs_are_never_overfull(seed):
    game, clock = in_the_well(seed), 0
    for question in questions(game, RandomPlayer(seed), 100):
        check_invariants(game.view())
        assert question.options
        assert game.view().clock >= clock
        clock = game.view().clock
    assert not [event for event in game.events() if "{" in event.text or "None" in event.text]


def test_secret_rolls_never_reach_the_table_before_the_ending():
    kept_back = set()
    for seed in SEEDS:
        game = in_the_well(seed)
        play(game, RandomPlayer(seed), 40)
        shown = game.events()
        if game.question:
            game.apply(Action("quit"))
        assert not set(shown) & set(game.outcome.secrets)
        assert "Awareness" not in {throw.roll.label for event in shown for throw in event.throws}
        kept_back |= {throw.roll.label for event in game.outcome.secrets for throw in event.throws}
    assert "Awareness" in kept_back


@pytest.mark.parametrize("seed", [3, 5])
def test_every_listed_option_is_accepted(seed):
    game, player = in_the_well(seed, "archer mage"), RandomPlayer(seed, never=["sleep"])
    for question in questions(game, player, 5):
        if len(game.actions) % 4 == 0:
            record = game.record()
            for option in question.options:
                Game.resume(game.content, record).apply(player.complete(game, option))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_restored_through_json_at_every_question_goes_on_identically(seed):
    game, player = in_the_well(seed, real_dice=seed % 2 == 1), RandomPlayer(seed)
    twin = copy_of(game)
    while game.question and len(game.actions) < 25:
        assert twin.question == game.question
        action = player.choose(game)
        game.apply(action)
        twin.apply(action)
        twin = copy_of(twin)
    assert (twin.digest(), twin.events(), twin.view()) == (game.digest(), game.events(), game.view())


def faces_as_used(monkeypatch):
    """Returns a list that gains the faces of each open roll, whether typed, rolled ahead or a monster's."""
    faces, roll, mark, rewind = [], Dice.roll, Dice.mark, Dice.rewind

    def rolling(dice, count=1, sides=6, *, secret=False):
        rolled = roll(dice, count, sides, secret=secret)
        faces.extend(() if secret else rolled)
        return rolled

    def rewinding(dice, marked):
        rewind(dice, marked[0])
        del faces[marked[1] :]

    monkeypatch.setattr(Dice, "roll", rolling)
    monkeypatch.setattr(Dice, "mark", lambda dice: (mark(dice), len(faces)))
    monkeypatch.setattr(Dice, "rewind", rewinding)
    return faces


@pytest.mark.parametrize("seed", range(6))
def test_real_dice_give_the_same_game_as_the_same_faces_scripted(seed, monkeypatch):
    faces = faces_as_used(monkeypatch)
    real = Game.start(arena(), PARTY.split(), seed, real_dice=True)
    play(real, RandomPlayer(seed, never=["search", "sleep"]), 150)
    while real.question and real.question.kind == "dice":
        real.apply(RandomPlayer(seed).choose(real))
    monkeypatch.undo()
    scripted = Game.start(arena(), PARTY.split(), seed, dice=faces, real_dice=True)
    for action in real.actions:
        if action.verb != "dice":
            scripted.apply(action)
    assert len(faces) > 30
    assert scripted.events() == real.events()
    assert replace(scripted.view(), table=real.view().table) == real.view()
