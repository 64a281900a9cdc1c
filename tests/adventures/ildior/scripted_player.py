"""A scripted player of Fortress Ildior, who knows the map but acts only as any player can."""

from functools import cache

import numpy as np

from game import Action, Game, Refused, load
from game.content import map_objects
from game.content.floors import Ground
from game.engine.spatial.known_map import KnownMap, KnownObject
from game.rules.grid import Pos, steps_between

MOST_ACTIONS = 3000
MEAL = 4
GIVE_WAY = ("Toll bar",)
WORTH_A_POINT = 0.002  # of the chance of winning a fight, when no LUCK need be kept for later
WORTH_SAVING = 0.05  # the same, when it must


class GameEnded(Exception):
    """Raised when the game ends before the script does."""


class ScriptedPlayer:
    def __init__(self, game: Game):
        self.game, self.chart = game, game.view().chart
        self.thrift = WORTH_SAVING

    @property
    def question(self):
        if self.game.question is None:
            raise GameEnded
        return self.game.question

    @property
    def hero(self):
        return self.game.view().heroes[0]

    def act(self, action):
        self.game.apply(action)
        assert len(self.game.actions) < MOST_ACTIONS, f"stuck at {self.game.view().focus}"

    def offered(self, words):
        """Returns the option whose label has these words, if there is one."""
        return next((option for option in self.question.options if words in option.label), None)

    def choose(self, *choices):
        """Makes the choices with these words. Words that end in `?` are chosen only if they are offered."""
        for words in choices:
            self.fight()
            if option := self.offered(words.removesuffix("?")):
                self.act(option)
            else:
                assert words.endswith("?"), f"no '{words}' in {[o.label for o in self.question.options]}"

    def visit(self, name, *choices):
        """Goes to something on this floor, uses it or picks it up, and makes these choices."""
        there = self.approach(name)
        view = self.game.view()
        ids = {each.id for each in (*view.figures, *self.chart.things.values()) if each.pos == there}
        ways = [
            o for o in self.question.options if o.action.verb in ("use", "take") and o.action.target in ids
        ]
        if ways:
            self.act(ways[0])
        self.choose(*choices)
        self.fight()
        if self.question.kind == "scene" and (leave := self.option("leave")):
            self.act(leave)

    def approach(self, name):
        """Walks until it is within reach, or a scene opens. Returns where it is."""
        here = self.game.view().focus
        goal = min(_places(here.floor)[name], key=lambda each: steps_between(each.pos, here))
        while way := _way(self.game.view().focus, self._find(goal)):
            try:
                self._walk(way)
            except Refused:  # which is cheaper than asking what the question is at every halt
                if self.question.kind == "explore":
                    raise
                if self.fight() == "scene":
                    break
        self.fight()
        return self._find(goal)

    def _walk(self, way):
        """Walks as far as is charted, or else one step."""
        known = next((n for n, cell in enumerate(way) if cell not in self.chart.ground), len(way))
        self.act(Action("travel", to=way[known - 1]) if known else Action("step", to=way[0]))

    def _find(self, goal):
        """Returns where a goal is. Someone who was squeezed past is a step from where the map has them."""
        kind = getattr(goal, "monster", None)
        seen = [figure.pos for figure in self.game.view().figures if figure.kind == kind]
        return min(seen, key=lambda cell: steps_between(cell, goal.pos), default=goal.pos)

    def fight(self):
        """Sees out any fight. Returns the kind of question that follows."""
        while (question := self.question).kind in ("declare", "luck"):
            if question.kind == "declare":
                self.act(self.option("attack") or self.option("stand"))
            else:
                advice = question.gamble and question.gamble.advice
                worth_it = advice.tested - advice.untested > self.thrift if advice else not question.gamble
                self.act(self.option("test_luck" if worth_it else "decline"))
        return question.kind

    def eat(self, wound=MEAL):
        """Eats for as long as there is food, and a wound of that size."""
        while self._hurt() >= wound and (meal := self.offered("Eat the meal")):
            self.act(meal)

    def recover(self):
        """Recovers by every means, keeping nothing back."""
        self.eat(wound=1)
        if self._hurt():
            self.choose("Drink the Potion of Strength")

    def _hurt(self):
        return self.hero.stamina.initial - self.hero.stamina.now

    def option(self, verb):
        return next((option for option in self.question.options if option.action.verb == verb), None)


@cache
def fortress():
    return load("ildior")


@cache
def _places(floor):
    places = {}
    for each in fortress().floors[floor].objects:
        places.setdefault(each.name or getattr(each, "item", "") or getattr(each, "monster", ""), []).append(
            each
        )
    return places


@cache
def _old_map(number):
    """Returns a map of the whole floor, on which secret doors and whoever stands still are in the way."""
    floor, chart = fortress().floors[number], KnownMap()
    for y, x in np.argwhere(floor.ground == Ground.FLOOR):
        chart.ground[Pos(floor=number, x=int(x), y=int(y))] = Ground.FLOOR
    for id, each in enumerate(each for each in floor.objects if not each.hidden):
        match each:
            case map_objects.DoorObject():
                chart.things[id] = KnownObject(id, "door", "", "", "", each.pos, solid=each.secret)
            case map_objects.FeatureObject(solid=True) | map_objects.MonsterObject(patrol=()) if (
                each.name not in GIVE_WAY
            ):
                chart.things[id] = KnownObject(id, "feature", "", "", "", each.pos, solid=True)
    return chart


@cache
def _way(here, there):
    chart = _old_map(here.floor)
    way = chart.route_to(here, lambda cell: cell != there and chart.touches(cell, there))
    assert way is not None, f"no way from {here} to {there}"
    return way
