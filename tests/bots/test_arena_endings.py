"""Fights in the arena come to an end."""

import pytest

from game import load
from game.bots.arena.fight_runner import Match, run_fight
from game.bots.arena.line_up import line_up
from game.bots.players import PlainBot, SensibleBot


@pytest.fixture(scope="module")
def mint():
    return load("mint")


def test_a_hero_who_is_staggered_between_bouts_waits(mint):
    match = Match(line_up(mint, None), ("priest", "ranger", "sorcerer"), PlainBot)
    assert run_fight(match, mint, 62).result in ("won", "lost")


def test_a_hero_who_can_only_dodge_does_not_dodge_for_ever(mint):
    match = Match(line_up(mint, ["gilded_king"]), ("mercenary", "dwarf", "wizard"), SensibleBot)
    assert run_fight(match, mint, 127).result in ("won", "lost")
