"""A pack of abilities for tests, and games in which a hero or a monster has some of them."""

from tests.support.game_driver import dungeon

ABILITIES = """
abilities:
  flame: {name: Flame, shape: cone, do: [{damage: 1d6, kind: fire}]}
  cleave: {name: Cleave, shape: arc, touches: foes, uses: 1, per: fight, do: [{damage: 3}]}
  smite: {name: Smite, uses: 1, per: day, again: {luck: 1}, do: [{damage: 2}]}
  drain:
    {name: Drain, cost: {stamina: 5}, recharge: 1 round,
     do: [{damage: 1}, {restore: {stamina: 1}, who: self}]}
  dash: {name: Dash, shape: line, size: 3, moves: true, do: [{damage: 1}]}
  gust: {name: Gust, shape: burst, do: [{push: 2}]}
  turning: {name: Turning, target: self, shape: burst, size: 3, only: {trait: mindless}, do: [{damage: 2}]}
  sweep: {name: Sweep, shape: arc, wind_up: 1, recharge: 2 rounds, do: [{damage: 5}]}
  spit: {name: Spit, recharge: 1 round, do: [{damage: 3}]}
  bomb: {name: Bomb, shape: burst, do: [{damage: 4}]}
  jet: {name: Jet, shape: line, wind_up: 1, do: [{damage: 4}]}
  zap: {name: Zap, shape: line, size: 9, do: [{damage: 1, kind: lightning}]}
  throw_oil: {name: Throw Oil, shape: burst, range: 5, do: [{surface: oil}]}
  blast: {extends: bomb, size: 3}
items:
  zapper: {name: Wand, uses: 2, abilities: [zap]}
  oil_bomb: {name: Flask, stack: true, abilities: [throw_oil]}
"""


def hall(*rows):
    """Returns a plan with these rows between its walls."""
    width = max(map(len, rows))
    return "\n".join(("#" * (width + 2), *(f"#{row:.<{width}}#" for row in rows), "#" * (width + 2)))


def armed(plan, own="", foe="", party="adept", *, items="", traits="", legend=None, yaml=""):
    """Loads a plan for the hero `adept`, who has `own`. Each `m` is a post that has the abilities `foe`."""
    ours = f"""
heroes: {{adept: {{extends: fighter, name: Adept, traits: [adept], abilities: [{own}], items: [{items}]}}}}
monsters: {{ogress: {{extends: post, name: Ogress, abilities: [{foe}], traits: [dark_seeing, {traits}]}}}}
"""
    legend = {"m": {"class": "monster", "monster": "ogress"}, **(legend or {})}
    return dungeon(plan, party, legend, f"{ABILITIES}{ours}---\n{yaml}")
