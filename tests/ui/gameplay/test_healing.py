"""Getting STAMINA back between fights, from the action bar."""

import pygame as pg

from tests.ui.input_drivers import Keyboard, Mouse

PLAN = "############\n#@c.......>#\n#..........#\n############"
NETTLES = {"c": {"class": "feature", "scene": "sting", "name": "Nettles", "sprite": "props/default"}}


def stung(dungeon, harm, device=Keyboard):
    yaml = f"scenes: {{sting: {{do: [{{damage: {harm}}}]}}}}"
    player = device(dungeon(PLAN, NETTLES, yaml, ("mercenary", "dwarf"), speed=0))
    player.order("confirm")
    player.settle()
    return player


def stamina(player):
    return player.presenter.view.heroes[0].stamina.now


def test_the_gold_button_heals_a_hero_who_is_near_to_falling_and_keeps_the_potion_for_last(dungeon):
    player = stung(dungeon, 12)
    assert "is down to 4 STAMINA" in player.words
    while player.dungeon.controller.patient:
        player.confirm()
        assert player.on == "RemedyList"
        player.confirm()
        player.settle()
    assert stamina(player) == 6
    assert "Walk on until" in player.words


def test_a_player_who_backs_out_is_not_asked_again(dungeon):
    player = stung(dungeon, 12)
    player.confirm()
    player.back()
    player.confirm()
    assert (player.presenter.game.actions[-1].verb, stamina(player)) == ("explore", 4)


def test_a_scratch_is_left_to_the_player_and_only_the_hurt_are_listed(dungeon):
    player = stung(dungeon, 3, Mouse)
    assert "is down to" not in player.words
    player.order("defend")
    assert "Dwarf: " not in player.words
    player.choose("Mercenary: Eat")
    player.settle()
    assert stamina(player) == 15


def test_healing_the_unhurt_says_so(dungeon):
    player = Keyboard(dungeon(PLAN, NETTLES, "scenes: {sting: {do: []}}", speed=0))
    player.press(pg.K_d)
    assert (player.on, player.presenter.notice) == ("DungeonScreen", "No one is hurt.")
