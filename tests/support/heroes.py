"""Roster heroes for tests, and short games for them to finish."""

from game import Game, load
from game.storage.roster.draft import Draft
from game.storage.roster.enlisting import PREFIX, enlist
from game.storage.roster.members import ROSTER, roster
from tests.support.packs import write_pack

VAULT = """
weapons:
  flail: {name: Flail, damage: [3, 3, 3, 4, 4, 5], skill: swords}
items:
  iron_key: {name: Iron key, key: true}
  lever: {name: Lever, do: [{test: luck, pass: [{set: pulled}]}]}
  idol: {name: Idol, stays: true, value: 3, worn: {luck: 1}}
spells:
  spark: {name: Spark, cost: 1, do: [{damage: 1}]}
scenes:
  chest:
    do: [{give: flail}, {give: iron_key}, {give: lever}, {give: idol}, {give: ruby}, {coins: 10},
         {learn: spark}]
  shaft:
    do: [vanish]
"""


def drafted(content, name="Brenna", people="human", like="mercenary"):
    draft = Draft(content)
    draft.belong_to(content.peoples[people])
    draft.take_after(content.heroes[like])
    draft.call(name)
    return draft


def made(content, name="Brenna", people="human", like="mercenary", **changes):
    member = drafted(content, name, people, like).finish().but(**changes)
    ROSTER.put(member)
    return member


def set_out(content, *party, seed=1):
    """Each of the party is a roster hero, or a pack's by id."""
    ids = [hero if isinstance(hero, str) else PREFIX + hero.id for hero in party]
    return Game.start(enlist(content, roster()[0]), ids, seed)


def vault(folder, id="vault"):
    """A chest to the east of the start, a shaft to the north, and the way out to the west."""
    legend = {"c": {"class": "feature", "scene": "chest"}, "s": {"class": "feature", "scene": "shaft"}}
    plan = "#####\n#.s.#\n#>@c#\n#...#\n#####"
    return load(write_pack(folder, plan, legend, VAULT, adventure={"supplies": ["rope"]}, id=id))


def use(game, name):
    game.apply(next(o for o in game.question.options if o.action.verb == "use" and name in o.label.lower()))
    return game


def leave(game):
    use(game, "way out").apply(next(o for o in game.question.options if o.action.verb == "choose"))
    return game


def owned(member):
    return {thing.id: thing.count for thing in ROSTER.get(member.id).gear}
