"""One question, with all that a bot may go on in answering it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import tee

from game.bots.memory import Memory, SurveyedCell
from game.engine.actions import Option, Question, Verb
from game.engine.view import Carried, Figure, Sheet, View
from game.rules.grid import Pos


class Situation:
    """The open question, the view and the bot's memory, with the look-ups that tactics share."""

    def __init__(self, question: Question, view: View, memory: Memory, careful: bool) -> None:
        self.question, self.view, self.chart = question, view, view.chart
        self.memory, self.careful = memory, careful
        self.sheets = {sheet.id: sheet for sheet in view.heroes}
        self.figures = {figure.id: figure for figure in view.figures}
        self.hero = self.sheets[question.hero]
        self.foes = [figure for figure in view.figures if figure.side == "foe"]
        self.able = [sheet for sheet in view.heroes if sheet.state == "able" and sheet.pos]
        self._surveys: dict[Pos, Iterator[SurveyedCell]] = {}
        self._by_verb: dict[Verb, list[Option]] = {}
        for option in question.options:
            if option.action.verb == "move" and option.cells and (harmful := view.chart.harmful):
                option = replace(option, cells=option.cells.difference(harmful))
            if not (option.action.verb in ("cast", "ability") and option.takes):  # only the valuation aims
                self._by_verb.setdefault(option.action.verb, []).append(option)

    def options(self, *verbs: Verb) -> list[Option]:
        return [option for verb in verbs for option in self._by_verb.get(verb, ())]

    def first(self, verb: Verb, target: int | None = None) -> Option | None:
        """Returns the first option with this verb, and with this target if one is given."""
        return next((o for o in self.options(verb) if target is None or o.action.target == target), None)

    def actor(self, option: Option) -> Sheet:
        """Returns the hero who would carry out the option."""
        return self.sheets[option.action.hero or self.hero.id]

    def place_of(self, hero: Sheet) -> Pos:
        """Returns where the hero will stand once the moves declared so far are made."""
        if hero.declared and hero.declared.path:
            return hero.declared.path[-1]
        for other in self.view.heroes:
            if other.pos and other.declared and other.declared.path == (hero.pos,):
                return other.pos
        return hero.pos or self.view.focus

    def survey(self, start: Pos) -> Iterator[SurveyedCell]:
        """Yields the known cells, nearest first. Another floor's are kept until the party returns."""
        surveys = self._surveys if start.floor == self.view.focus.floor else self.memory.surveys
        if start not in surveys:
            chart = self.chart
            surveys[start] = ((cell, cost, chart.is_worth_a_look(cell)) for cell, cost in chart.spread(start))
        surveys[start], copy = tee(surveys[start])
        return copy

    def foes_beside(self, cell: Pos) -> list[Figure]:
        return [foe for foe in self.foes if self.chart.touches(cell, foe.pos)]

    def sturdiness(self, hero: Sheet) -> float:
        """Rates a hero's fitness to stand in front. A caster or archer is of more use behind."""
        figure = self.figures.get(hero.id)
        ranged = hero.magic_points.now * hero.magic / 20 + 3 * any(item.range > 5 for item in hero.gear)
        return hero.stamina.now + 2 * hero.skill.now + 3 * mean(figure.protection if figure else ()) - ranged

    @cached_property
    def here(self) -> Pos:
        return self.place_of(self.hero)

    @cached_property
    def gear(self) -> dict[int, Carried]:
        return {item.id: item for sheet in self.view.heroes for item in sheet.gear}

    @property
    def goal_met(self) -> bool:
        return all(aim.met for aim in self.view.goal)


def chance(option: Option) -> float:
    """Returns the option's chance of success, which is 1 if it shows none."""
    if option.fight:
        return option.fight.win
    return 1.0 if option.odds is None else option.odds


def wounds(hero: Sheet) -> int:
    return hero.stamina.initial - hero.stamina.now


def is_out_of_luck(hero: Sheet) -> bool:
    return hero.luck.initial - hero.luck.now >= 2


def mean(chart: Iterable[int]) -> float:
    """Returns the mean of a weapon's or armour's six entries."""
    return sum(chart) / 6
