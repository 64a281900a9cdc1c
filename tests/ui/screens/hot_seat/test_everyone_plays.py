"""Three players finish a small delve by input events. A bot says what to do, and the players do it."""

from collections import Counter

import pytest

from game import Game, load
from game.bots import BOTS
from game.engine.setup import Player, Setup, Table
from game.ui.screens.game_requests import play_game
from tests.support.packs import write_pack
from tests.ui.input_drivers import Keyboard
from tests.ui.order_driver import OrderDriver, command
from tests.ui.screens.hot_seat.helpers import claim

PLAN = """
    #####################
    #a..B#b...#c...#d..C#
    #.@..+..g.+....+....#
    #>...#...k#.P..#....#
    #################+###
              #f..I#e..U#
              #.g..+....#
              #....#...q#
              ###########"""
LEGEND = {
    **{key: {"class": "area", "name": f"Room {key}", "size": (4, 3)} for key in "abcdef"},
    "B": {"class": "feature", "name": "Basin", "scene": "basin", "sprite": "props/basin"},
    "C": {
        "class": "feature",
        "name": "Chest",
        "scene": "chest",
        "key": "lost_key",
        "sprite": "props/default",
    },
    "P": {"class": "feature", "name": "Pedlar", "scene": "pedlar", "sprite": "props/default"},
    "U": {"class": "feature", "name": "Urn", "scene": "urn", "sprite": "props/default"},
    "I": {"class": "feature", "name": "Idol", "scene": "idol", "sprite": "props/default"},
    "g": {"class": "monster", "monster": "goblin"},
    "k": {"class": "item", "item": "stamina_potion"},
    "q": {"class": "item", "item": "keen"},
}
CONTENT = """
items: {lost_key: {name: Lost key, key: true}}
weapons: {keen: {name: Keen sword, damage: [3, 4, 4, 4, 4, 5], skill: swords, bonus: 1}}
shops: {pedlar: {text: Mind the step., stock: [{item: meal, price: 1 gp}, {item: rope, price: 2 gp}]}}
scenes:
  pedlar: {do: [{shop: pedlar}]}
  chest: {choices: [{say: Empty it, once: true, do: [{coins: 30}, {give: plate}, {give: stamina_potion}]}]}
  urn: {text: It rattles., choices: [{say: Reach in, once: true, do: [{coins: 4}]}]}
  idol: {text: It smirks., choices: [{say: Topple it, once: true, vote: true, do: [{set: toppled}]}]}
"""
PARTY = ("mercenary", "thief", "dwarf")


@pytest.fixture(scope="module")
def delve(tmp_path_factory):
    adventure = {"delve": True, "goal": {"toppled": "Topple the idol"}}
    return load(write_pack(tmp_path_factory.mktemp("delve"), PLAN, LEGEND, CONTENT, adventure=adventure))


@pytest.mark.parametrize("seed", [1, 2])
def test_each_of_three_makes_a_fifth_of_the_decisions_outside_fights(window, delve, seed):
    table = Table(tuple(map(Player, ("Ana", "Bo", "Cy"))), lead_by_turns=True)
    app = window(delve, speed=0, hints=False)
    play_game(app, game := Game.begin(delve, Setup(PARTY, seed, "gentle", table=table)))
    (keys := Keyboard(app)).settle()
    command(keys, "party")
    keys.choose("table")
    players = [keys, claim(app, 1, 11), claim(app, 2, 12)]
    while keys.on != "DungeonScreen":
        keys.back()
    adviser, decisions, brought = BOTS["plain"](seed), Counter(), [hero.silver for hero in game.view().heroes]
    for _ in range(400):
        keys.wait()
        players[game.question.seat].settle()
        if not (question := game.question):
            break
        player, done, fighting = players[question.seat], len(game.actions), game.view().round
        player.settle()
        OrderDriver(player).carry_out(action := adviser.choose(question, game.view()))
        assert len(game.actions) > done, f"{action} came to nothing on {player.on}: {keys.presenter.notice}"
        decisions[question.seat] += not fighting
        if not game.question:
            break
    assert game.outcome.result == "won"
    assert min(decisions[seat] for seat in range(3)) * 5 >= decisions.total() > 30, decisions
    gains = [
        hero.silver - had - hero.ambition.pays * (hero.ambition.state == "met")
        for hero, had in zip(game.view().heroes, brought, strict=True)
    ]
    assert min(gains) > 0 and max(gains) - min(gains) <= 1
