"""Drives a real game for tests, by the names of things and with scripted dice."""

from dataclasses import replace
from functools import cache
from tempfile import TemporaryDirectory
from textwrap import dedent

from yaml import safe_dump, safe_load

from game import Action, Game, load
from game.content import map_objects
from game.rules.grid import COMPASS
from tests.support.packs import write_mod, write_pack

PASS, FAIL = (1, 1), (6, 6)
# Attack dice that settle any fair exchange, without the double 6 that knocks a lantern down.
HIGH, LOW = (6, 5), (1, 1)

# The built-in heroes are tuned for balance, so tests bring their own.
HEROES = safe_load("""
    fighter:
      {name: Fighter, skill: 6, stamina: 16, luck: 10, weapon: sword, armour: leather_hauberk,
       special_skills: {swords: 2, swim: 2, jump: 1, climb: 1}, items: [{meal: 3}, stamina_potion, 20 gp]}
    squire: {extends: fighter, name: Squire, special_skills: {swords: 2, strength: 2, healing: 1}}
    miner:
      {name: Miner, skill: 6, stamina: 18, luck: 10, special_skills: {axes: 2, awareness: 2},
       weapon: battle_axe, traits: [dark_seeing, short]}
    archer:
      {name: Archer, skill: 7, stamina: 16, luck: 10, special_skills: {bows: 2, swords: 1},
       weapon: long_bow, items: [sword, {arrows: 4}]}
    burglar:
      {name: Burglar, skill: 7, stamina: 12, luck: 12, special_skills: {locks: 2, sneaking: 2, thrown: 1},
       weapon: shortsword, items: [lock_picks, {throwing_dagger: 2}]}
    mage:
      {name: Mage, skill: 5, stamina: 10, luck: 9, magic: 6, magic_points: 16, special_skills: {wizardry: 2},
       weapon: dagger, spells: [fire_bolt, force_bolt, sleep, weakness, fear, stamina, ward, levitate, light,
                                darkness, open, counterspell, raise_skeleton]}
    champion: {name: Champion, skill: 30, stamina: 90, luck: 30, weapon: sword, armour: plate}
""")
# Each has its own id as a trait, by which an effect can pick it out.
HEROES = {id: {**hero, "traits": [*hero.get("traits", ()), id]} for id, hero in HEROES.items()}
# A post is a brute that cannot leave its place.
SPARRING_PARTNERS = safe_load("""
    brute: {name: Brute, skill: 7, stamina: 20, weapon: club, armour: leather_hauberk, traits: [dark_seeing]}
    post: {extends: brute, name: Post, speed: 0}
""")
MONSTERS = {
    "b": "brute",
    "p": "post",
    "g": "goblin",
    "z": "zombie",
    "s": "giant_spider",
    "o": "ogre",
    "h": "ghoul",
    "c": "dwarf_cook",
}


class GameDriver:
    """Drives one game. `events` are those of the last thing done."""

    def __init__(self, content, party, dice=None, **rules):
        self.game = Game.start(content, party.split(), dice=_faces(dice or ()), **rules)
        self.events = self.game.events()

    @property
    def view(self):
        return self.game.view()

    @property
    def question(self):
        return self.game.question

    @property
    def text(self):
        return " ".join(event.text for event in self.events)

    @property
    def labels(self):
        return [option.label for option in self.question.options]

    @property
    def rolls(self):
        return [throw.roll for event in self.events for throw in event.throws]

    def happened(self, kind):
        return [event for event in self.events if event.kind == kind]

    def hero(self, name=None):
        return named(name, self.view.heroes)[0] if name else self.view.heroes[0]

    def figures(self, name):
        return named(name, self.view.figures)

    def figure(self, name):
        return self.figures(name)[0]

    def things(self, name):
        return named(name, self.view.chart.things.values())

    def stamina(self, name=None):
        return (named(name, (*self.view.heroes, *self.view.figures)) if name else self.view.heroes)[
            0
        ].stamina.now

    def conditions(self, name):
        return [held.id for held in named(name, (*self.view.heroes, *self.view.figures))[0].conditions]

    def carried(self, name=None, place=None):
        """Counts what is carried, by kind."""
        found = {}
        for item in self.hero(name).gear:
            if place in (None, item.place):
                found[item.kind] = found.get(item.kind, 0) + item.count
        return found

    def offers(self, verb, target=None, *, what=None, by=None):
        """Finds matching options. `what` is a spell's id, or the name of the hero who is given something."""
        view = self.view
        everything = [*view.heroes, *view.figures, *view.chart.things.values()]
        everything += [item for hero in view.heroes for item in hero.gear]
        targets = [each.id for each in named(target, everything)] if target else None
        what = self.hero(what).id if verb == "give" and what else what
        return [
            option
            for option in self.question.options
            if option.action.verb == verb
            and (target is None or option.action.target in targets)
            and what in (None, option.action.what)
            and (by is None or option.action.hero == self.hero(by).id)
        ]

    def option(self, verb, target=None, **which):
        found = self.offers(verb, target, **which)
        assert found, f"no {verb} {target or ''} {which or ''} among {self.labels}"
        return found[0]

    def choices(self, words, by=None):
        hero = by and self.hero(by).id
        return [o for o in self.question.options if words in o.label and hero in (None, o.action.hero)]

    def choice(self, words, by=None):
        assert self.choices(words, by), f"no '{words}' among {self.labels}"
        return self.choices(words, by)[0]

    def do(self, verb, target=None, *, dice=None, **which):
        return self.apply(self.option(verb, target, **which), dice)

    def choose(self, words, *, by=None, dice=None):
        return self.apply(self.choice(words, by), dice)

    def cast(self, spell, target=None, *, dice=None):
        return self.do("cast", target, what=spell, dice=dice)

    def step(self, way, times=1, *, dice=None):
        """Takes steps one way. `dice` are for the last step."""
        told = len(self.game.events())
        for left in reversed(range(times)):
            self.apply(Action("step", to=self.view.focus.shifted(*COMPASS[way])), None if left else dice)
        self.events = self.game.events(since=told)
        return self

    def move(self, dx, dy=0):
        """Plans a move in a fight."""
        here = next(hero.pos for hero in self.view.heroes if hero.id == self.question.hero)
        return self.apply(self.option("move").at(here.shifted(dx, dy)))

    def go(self, cell):
        """Travels on through every halt, until it arrives or is asked something else."""
        told = len(self.game.events())
        while (
            self.question and self.question.kind == "explore" and self.view.chart.route(self.view.focus, cell)
        ):
            self.apply(Action("travel", to=cell))
        self.events = self.game.events(since=told)
        return self

    def wait(self, seconds):
        """Waits outside a fight, until that long has passed or something else is asked."""
        told, until = len(self.game.events()), self.view.clock + seconds
        while self.question and self.question.kind == "explore" and self.view.clock < until:
            self.do("wait", what=10)
        self.events = self.game.events(since=told)
        return self

    def fight_on(self):
        told = len(self.game.events())
        while self.question and self.question.kind == "declare":
            self.do("repeat")
            assert self.view.round < 100, "the fight goes on for ever"
        self.events = self.game.events(since=told)
        return self

    def apply(self, action, dice=None):
        told, cup = len(self.game.events()), self.game._world.dice
        cup.force(_faces(dice or ()))
        seeded = cup.state
        self.game.apply(action)
        self.events = self.game.events(since=told)
        if dice is not None:
            assert ... in dice or cup.state == seeded, f"more dice were rolled than {dice}: {self.text}"
            assert cup.scripted_so_far == len(cup.script), f"fewer dice were rolled than {dice}: {self.text}"
        return self

    def secrets(self):
        """Gives the game up, to lift the Director's screen."""
        self.game.apply(Action("quit"))
        return [throw.roll for event in self.game.outcome.secrets for throw in event.throws]


def scene(plan, party="fighter", *, legend=None, yaml="", first=None, adventure=None, **rules):
    """Starts a game on a plan, which is one area unless the legend has its own. `first` is effects to run."""
    return GameDriver(dungeon(plan, party, legend, yaml, first, adventure), party, **rules)


def lever(
    effects, party="fighter", *, plan="#####\n#@F.#\n#...#\n#####", legend=None, yaml="", dice=None, **more
):
    """Starts a game whose first hero has just pulled a lever, `F`, that has these effects."""
    legend = {"F": {"class": "feature", "name": "Lever", "scene": "lever"}, **(legend or {})}
    yaml = f"scenes: {{lever: {{do: {effects}}}}}\n---\n{dedent(yaml)}"
    return scene(plan, party, legend=legend, yaml=yaml, **more).do("use", "lever", dice=dice)


def dungeon(plan, party="fighter", legend=None, yaml="", first=None, adventure=None):
    legend = {key: {"class": "monster", "monster": kind} for key, kind in MONSTERS.items()} | (legend or {})
    places = {str(n): hero for n, hero in enumerate(party.split(), start=1) if str(n) in "".join(plan)}
    legend |= {digit: {"class": "marker", "name": f"place {digit}"} for digit in places}
    opening = [
        {"move": f"place {digit}", "who": "party", "if": {"trait": hero}} for digit, hero in places.items()
    ]
    opening += safe_load(first or "[]")
    if "'area'" not in repr(legend):
        legend["#"] = {"class": "area", "name": "The room", "on": "#", "scene": "opening"}
    ours = {"heroes": HEROES, "monsters": SPARRING_PARTNERS, "scenes": {"opening": {"do": opening}}}
    text = f"{safe_dump(ours)}---\n{dedent(yaml)}"
    with TemporaryDirectory() as folder:
        return load(
            write_pack(folder, plan, legend, text, adventure={"scale_monsters": False, **(adventure or {})})
        )


def well(start=None, party="fighter squire", *, monsters=True, carrying=(), **rules):
    """Loads The Well to start from this cell, where the first hero also has what they are `carrying`."""
    content = _the_well()
    kept = [
        each.model_copy(update={"cells": (start,)}) if start and isinstance(each, map_objects.Start) else each
        for each in content.floors[0].objects
        if monsters or not isinstance(each, map_objects.MonsterObject)
    ]
    (rope,) = content.adventure.supplies
    supplies = (rope, *(rope.model_copy(update={"item": kind}) for kind in carrying))
    adventure = content.adventure.model_copy(update={"supplies": supplies})
    floor = replace(content.floors[0], objects=tuple(kept))
    return GameDriver(replace(content, floors=(floor,), adventure=adventure), party, **rules)


def in_well(number, kind=None, name=None):
    return in_area(_the_well(), number, kind, name)


def in_area(content, number, kind, name):
    """Returns the map objects in or on the edge of this area, of a class or with a name."""
    things = [each for floor in content.floors for each in floor.objects]
    areas = (
        each for each in things if isinstance(each, map_objects.Area) and each.name.startswith(f"{number} ")
    )
    cells = {cell.shifted(*way) for area in areas for cell in area.cells for way in COMPASS.values()}
    return [
        each
        for each in things
        if each.pos in cells and name in (None, each.name) and (kind is None or isinstance(each, kind))
    ]


def spot(number, name, dx=0, dy=0):
    """Returns a cell of The Well, measured from something in that area."""
    return in_well(number, name=name)[0].pos.shifted(dx, dy)


def door(number, side):
    """Returns the cell of the door furthest to that side of an area of The Well."""
    dx, dy = COMPASS[side]
    return max(
        (each.pos for each in in_well(number, map_objects.DoorObject)),
        key=lambda pos: pos.x * dx + pos.y * dy,
    )


def named(name, things):
    return [
        each for each in things if name.lower() in (each.name.lower(), each.kind, getattr(each, "what", None))
    ]


def terms(roll):
    return {term.source: term.value for term in roll.terms}


def chance(score):
    """Returns the chance of passing a test, counted here and not by the game."""
    throws = [(one, other) for one in range(1, 7) for other in range(1, 7)]
    return sum(faces == PASS or (faces != FAIL and sum(faces) <= score) for faces in throws) / 36


@cache
def _the_well():
    with TemporaryDirectory() as folder:
        return load("well", mods=[write_mod(folder, heroes=HEROES, requires=["well"])])


def _faces(dice):
    return [face for roll in dice if roll is not ... for face in ((roll,) if isinstance(roll, int) else roll)]
