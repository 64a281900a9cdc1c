"""Over whole bot games: orders are kept or owned up to, and the story has no false line."""

import re
from functools import cache
from itertools import pairwise

import pytest

from game import Game, load
from game.bots import BOTS

GAMES = [
    ("well", "elf wizard ranger", "sensible", 1),
    ("well", "wizard wizard ranger ranger", "sensible", 2),
    ("well", "wizard elf thief", "random", 3),
    ("ildior", "", "reckless", 4),
]
MOST_ACTIONS = 400
CAUSE = re.compile(r" loses \d+ STAMINA (to \w|from being \w|\(\w|by its own doing|in the collision)")
STOPPED = ("fell", "died", "condition", "vanished", "ended")  # what can keep a hero from acting


@cache
def turns(adventure, party, bot, seed):
    """Each action, with the view before it, the events that it led to and the view after."""
    game, player = Game.start(load(adventure), party.split() or None, seed), BOTS[bot](seed)
    played, view, told = [], game.view(), len(game.events())
    while game.question and len(played) < MOST_ACTIONS:
        action = player.choose(game.question, view)
        game.apply(action)
        events, before, view = game.events(since=told), view, game.view()
        told += len(events)
        played.append((action, before, events, view))
    return played


def story(game):
    return [event for _, _, events, _ in turns(*game) for event in events]


@pytest.mark.parametrize("game", GAMES)
def test_every_wound_names_its_cause(game):
    wounds = [event.text for event in story(game) if event.kind == "hurt"]
    assert wounds and [text for text in wounds if not CAUSE.search(text)] == []


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_aimed_at_the_dead_and_the_surprised_have_noticed_nothing(game):
    dead = set()
    for event in story(game):
        if event.kind == "died":
            dead.add(event.who)
        if event.kind == "shot" or (event.kind == "spell" and event.what != "raise_skeleton"):
            assert event.target not in dead and not re.search(r" on (the )?body", event.text), event.text
    for one, other in pairwise(event for event in story(game) if event.text):
        assert not ("noticed you" in one.text + other.text and "You have surprise" in one.text + other.text)


@pytest.mark.parametrize("game", GAMES[:3])
def test_magic_points_go_only_on_a_casting_with_a_foe_left_to_take_it(game):
    castings = 0
    for _, before, events, after in turns(*game):
        foes = {figure.id for figure in (*before.figures, *after.figures) if figure.side != "hero"}
        tested = set()
        for event in events:
            if event.kind == "appeared":
                foes.add(event.who)
            elif event.kind == "died":
                foes.discard(event.who)
            elif event.kind == "test" and " to cast " in event.text:
                assert foes or "Bolt" not in event.text
                tested.add(event.who)
                castings += 1
        for was, now in zip(before.heroes, after.heroes, strict=False):
            if now.magic_points.now < was.magic_points.now:
                assert now.id in tested or any("magic points" in event.text for event in events)
    assert castings


@pytest.mark.parametrize("game", GAMES[:3])
def test_every_shot_and_spell_that_is_ordered_happens_as_ordered_or_is_explained(game):
    orders, checked, pending = {}, 0, []
    for action, before, events, after in turns(*game):
        if action.verb in ("shoot", "cast") and before.round:
            orders[action.hero] = action
        elif action.verb == "revise":
            orders.pop(action.hero, None)
        pending += events
        rounds = [event for event in pending if event.kind == "round"]
        if not rounds or after.round == rounds[0].amount:
            continue
        for hero, order in orders.items():
            own = [event for event in pending[pending.index(rounds[0]) :] if event.who == hero]
            explained = any(event.what in ("redirected", "lapsed") or event.kind in STOPPED for event in own)
            aimed = [event.target for event in own if event.kind in ("shot", "spell") and event.target]
            tried = any(event.kind == "shot" or " to cast " in event.text for event in own)
            assert explained or (tried and aimed[:1] in ([], [order.target])), (order, pending)
            checked += 1
        orders, pending = {}, []
    assert checked
