"""The three bots. Two are lists of habits, most pressing first: the first that has an answer gives it."""

from collections.abc import Callable, Mapping
from random import Random
from typing import ClassVar, Protocol

from game.bots import house, lights, scenes
from game.bots.exploring import company, errands, packing, recovery
from game.bots.fighting import blows, ground, luck, narrows, survival, weapons
from game.bots.memory import Memory
from game.bots.situation import Situation
from game.world.actions import Action, Option, Question
from game.world.view import View

Habit = Callable[[Situation], Action | Option | None]


class Bot(Protocol):
    """One bot plays one game."""

    def choose(self, question: Question, view: View) -> Action: ...


class CreatureOfHabit:
    habits: ClassVar[Mapping[str, tuple[Habit, ...]]]
    careful: ClassVar[bool]

    def __init__(self) -> None:
        self._memory = Memory()

    def choose(self, question: Question, view: View) -> Action:
        self._memory.observe(view)
        now = Situation(question, view, self._memory, self.careful)
        for habit in self.habits.get(question.kind, ()):
            if answer := habit(now):
                return answer.action if isinstance(answer, Option) else answer
        return Action("quit")


class SensibleBot(CreatureOfHabit):
    """Explores everything that it can find, and plays well."""

    careful = True
    habits: ClassVar = {
        "explore": (
            company.rouse,
            lights.keep_a_light,
            recovery.eat_before_a_fight,
            blows.strike_first,
            company.await_friends,
            packing.dress,
            company.regroup,
            house.between_fights,
            recovery.recover,
            luck.restore,
            company.choose_leader,
            packing.share,
            errands.run_errands,
        ),
        "declare": (
            survival.drink,
            survival.escape,
            survival.try_anything,
            lights.light_the_fight,
            survival.wake_a_friend,
            weapons.pick_weapon,
            weapons.raise_shield,
            ground.relieve,
            survival.keep_out_of_harm,
            house.flourish,
            narrows.hold_the_narrows,
            blows.best_blow,
            ground.lend_a_hand,
            ground.close_in,
        ),
        "scene": (house.answer, scenes.answer),
        "luck": (luck.answer,),
    }


class RecklessBot(CreatureOfHabit):
    """Explores likewise, but attacks whatever it meets, and never flees, heals or tests LUCK by choice."""

    careful = False
    habits: ClassVar = {
        "explore": (
            company.rouse,
            lights.keep_a_light,
            blows.pick_a_fight,
            company.await_friends,
            company.regroup,
            errands.run_errands,
        ),
        "declare": (blows.charge, ground.close_in),
        "scene": (house.answer, scenes.answer),
        "luck": (lambda now: now.first("decline"),),
    }


class RandomBot:
    """Picks any legal action but retreating and quitting."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, question: Question, view: View) -> Action:
        staying = [o for o in question.options if not (o.intent == "leave" and o.action.verb == "choose")]
        option = self._random.choice(staying or question.options)
        if option.takes == "faces" and question.dice:
            count, sides = question.dice
            return option.showing(*(self._random.randint(1, sides) for _ in range(count)))
        if option.takes == "cell":
            cells = sorted(option.cells or (cell for cell, _ in view.chart.spread(view.focus)))
            return option.at(self._random.choice(cells))
        return option.action
