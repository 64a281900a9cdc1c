"""Small fights for wishes and magic items. Every plain weapon does 3, so with fixed dice SKILL decides."""

from dataclasses import replace
from functools import cache

from game.content.definitions.loot import Loot
from tests.support.abilities import hall
from tests.support.game_driver import GameDriver, dungeon

CAST = """
weapons:
  cudgel: {name: Cudgel, damage: [3, 3, 3, 3, 3, 3]}
  catapult: {extends: cudgel, name: Catapult, range: 10, ammunition: arrows}
  sling: {extends: cudgel, name: Sling, range: 10}
abilities:
  topple: {name: Topple, shape: line, wind_up: 1, uses: 1, do: [{damage: 9}]}
  jab: {name: Jab, uses: 1, per: fight, do: [{damage: 1}]}
spells:
  dart: {name: Dart, cost: 2, do: [{damage: 1}]}
heroes:
  me: {name: Me, skill: 7, stamina: 16, luck: 10, weapon: cudgel, traits: [me], abilities: [jab], magic: 6,
       magic_points: 10, spells: [dart], items: [5 gp]}
  frail: {extends: me, stamina: 3}
  hedge_wizard: {extends: me, magic: 4}
  shooter: {extends: me, weapon: catapult, items: [{arrows: 9}]}
  pal: {name: Pal, skill: 7, stamina: 16, luck: 10, weapon: cudgel, traits: [pal]}
monsters:
  dummy: {name: Dummy, skill: 1, stamina: 20, luck: 0, weapon: cudgel, speed: 0, traits: [dark_seeing]}
  weakling: {extends: dummy, name: Weakling, stamina: 3}
  sapling: {extends: dummy, name: Sapling, stamina: 6}
  rival: {extends: dummy, name: Rival, skill: 7}
  master: {extends: dummy, name: Master, skill: 20}
  firedrake: {extends: master, name: Firedrake, on_round: [{damage: 4, kind: fire}]}
  mooncalf: {extends: dummy, name: Mooncalf, conditions: [dazzled]}
  archer: {extends: master, name: Archer, weapon: sling}
  colossus: {extends: dummy, name: Colossus, abilities: [topple], traits: [dark_seeing, boss]}
  bully: {extends: master, name: Bully, stamina: 1}
  walker: {extends: dummy, name: Walker, speed: 4}
  king: {extends: dummy, name: King, traits: [dark_seeing, boss]}
"""
FOES = {
    "d": "dummy",
    "w": "weakling",
    "s": "sapling",
    "r": "rival",
    "m": "master",
    "f": "firedrake",
    "z": "mooncalf",
    "a": "archer",
    "c": "colossus",
    "g": "walker",
    "k": "king",
    "b": "bully",
}


@cache
def stage(rows, party):
    legend = {key: {"class": "monster", "monster": kind} for key, kind in FOES.items()}
    legend["W"] = [{"class": "start"}, {"class": "surface", "surface": "shallow_water"}]
    return dungeon(hall(*rows.split()), party, legend, CAST)


def fight(game, orders):
    """Gives the first hero's order for each round. Friends just stand and fight."""
    for order in orders.split(", "):
        verb, *words = order.split()
        what = words.pop(0) if verb in ("ability", "cast", "lantern") else None
        if verb == "lantern":
            game.do(verb, what=what)
            continue
        if verb in ("ability", "cast") and not game.offers(verb, what=what):
            verb, what, words = "defend", None, []
        if verb in ("attack", "stand", "shoot", "use_item") and not game.offers(verb, *words):
            verb, words = "defend", []
        if what and (option := game.option(verb, what=what)).takes == "cell":
            game.apply(option.at(game.view.focus.shifted(int(words[0]), 0)))
        else:
            game.do(verb, *words, what=what)
        while game.question and game.question.kind == "luck":
            game.do("decline")
        while game.question and game.question.kind == "declare" and game.question.hero != game.hero().id:
            game.do("stand" if game.offers("stand") else "defend")
            if game.hero().state != "able":
                break
    return game


def left(*names):
    return lambda game: tuple(game.stamina(name) if game.figures(name) else 0 for name in names)


def mine(game):
    return game.hero().stamina.now


def apart(name):
    return lambda game: game.figure(name).pos.x - game.hero().pos.x


def suffers(name):
    return lambda game: game.conditions(name)


def floor_under(name):
    return lambda game: [kind for kind, cells in surfaces(game).items() if game.figure(name).pos in cells]


def surfaces(game):
    found = {}
    for event in game.game.events():
        if event.kind == "surface" and event.what:
            found.setdefault(event.what, set()).update(event.cells)
    return found


def carrying(rows, party, *kinds):
    """Starts the fight. The first hero has these things, and a weapon among them replaces their own."""
    content = stage(rows, party)
    hero = content.heroes[party.split()[0]]
    weapon = next((kind for kind in kinds if kind in content.weapons), hero.weapon)
    items = (*hero.items, *(Loot(item=kind) for kind in kinds if kind != weapon))
    heroes = {**content.heroes, hero.id: hero.model_copy(update={"weapon": weapon, "items": items})}
    game = GameDriver(replace(content, heroes=heroes), party, dice=[3] * 400)
    for shield in (kind for kind in kinds if kind in content.armour and content.armour[kind].shield):
        game.do("hold", shield)
    return game
