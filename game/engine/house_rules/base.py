"""The base class of house rules, and the decorators by which one handles steps."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Literal, TypeVar

from game.content.catalogue import Content
from game.content.definitions.shops import Ware
from game.content.field_types import Intent
from game.engine.actions import Action, Cost, Forecast, Option, Question
from game.engine.events import EventKind
from game.engine.model.house_rule_hooks import Hooks
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.steps.base import AnswerNeeded, Step
from game.engine.model.world import World
from game.engine.options.option_source import sentence
from game.engine.queries.seats import seat_of
from game.engine.systems.base import System
from game.rules.ruleset import Ruleset

C = TypeVar("C")
Method = TypeVar("Method", bound=Callable[..., Any])
Proceed = Callable[[], None]


def _marking(role: str) -> Callable[..., Callable[[Method], Method]]:
    def for_kinds(*kinds: type[Step]) -> Callable[[Method], Method]:
        def mark(method: Method) -> Method:
            setattr(method, role, kinds)
            return method

        return mark

    return for_kinds


runs = _marking("runs")  # (step): a step of the rule's own
asks = _marking("asks")  # (step) -> Asked: a step of its own that waits for a player
wraps = _marking("wraps")  # (step, proceed): another's step, which runs only if `proceed` is called
follows = _marking("follows")  # (step): another's step has just run. Roll in a step of your own, never here


class HouseRule(Hooks, System):
    id: ClassVar[str]
    terms: ClassVar[tuple[str, ...]] = ()  # the names of its modifiers, by which it is seen to act
    teaches: ClassVar[tuple[str, ...]] = ()  # special skills that only it uses
    offers: ClassVar[Literal["", "in a fight", "between fights"]] = ""  # when it may have options
    icons: ClassVar[Mapping[str, str]] = {}  # for those, by the first word of their `what`

    def __init__(self, w: World) -> None:
        super().__init__(w)
        self.entry = w.content.house_rules[self.id]
        self.name, self.numbers = self.entry.name, self.entry.numbers

    def __init_subclass__(cls) -> None:
        cls.steps = {kind: method for role in ("runs", "asks") for kind, method in cls._marked(role)}

    @classmethod
    def idle(cls, rules: Ruleset) -> str:
        """Returns why the rule has no effect under this ruleset, or "" if it has one."""
        return ""

    @classmethod
    def wares(cls, content: Content, people: str, new: bool, stock: list[Ware]) -> list[Ware]:
        """Returns what the outfitter offers a hero of this people. A `new` one has had no adventure."""
        return stock

    def install(self) -> None:
        handlers = self.w.handlers
        for kind, method in self._marked("runs"):
            handlers[kind] = partial(self._run, method)
        for kind, _ in self._marked("asks"):
            handlers[kind] = _wait
        for kind, method in self._marked("wraps"):
            if kind in handlers:  # it may belong to a rule that is off
                handlers[kind] = partial(self._wrap, method, handlers[kind])
        for kind, method in self._marked("follows"):
            handlers[kind] = partial(self._follow, method, handlers[kind])

    def question(self, step: Step) -> Asked | None:
        return next((method(self, step) for kind, method in self._marked("asks") if kind is type(step)), None)

    def own(self, who: int, kind: type[C]) -> C:
        """Returns an entity's component of this kind, adding one if it has none."""
        return self.w.maybe(who, kind) or self.w.add(who, kind())

    def conditions(self, role: str) -> list[str]:
        """Returns the conditions that the rule's `words` name for this role."""
        return [name for name in self.entry.words.get(role, ()) if name in self.w.content.conditions]

    def say(self, text: str, kind: EventKind = "note", **details: Any) -> None:
        """Tells the table, and counts as the rule acting."""
        self.w.emit(kind, text, rule=self.id, **details)

    def offer(
        self, hero: int, what: str, label: str, step: Step, target: int | None = None, **more: Any
    ) -> OptionStep:
        return OptionStep(Option(Action("house", hero, what, target), label, rule=self.id, **more), step)

    def ask(self, hero: int, title: str, text: str, answers: Sequence[OptionStep], **more: Any) -> Asked:
        options = tuple(answer.option for answer in answers)
        question = Question(
            "scene", seat_of(self.w, hero), hero, options, title, sentence(text), topic=self.id, **more
        )
        return question, list(answers)

    @classmethod
    def _marked(cls, role: str) -> list[tuple[type[Step], Any]]:
        methods = (method for base in reversed(cls.__mro__) for method in vars(base).values())
        return [(kind, method) for method in methods for kind in getattr(method, role, ())]

    def _run(self, method: Any, w: World, step: Step) -> None:
        method(self, step)

    def _wrap(self, method: Any, inner: Any, w: World, step: Step) -> None:
        method(self, step, partial(inner, w, step))

    def _follow(self, method: Any, inner: Any, w: World, step: Step) -> None:
        inner(w, step)
        method(self, step)


def choice(
    hero: int,
    number: int,
    label: str,
    step: Step,
    intent: Intent = "neutral",
    odds: float | None = None,
    cost: Cost | None = None,
    forecast: Forecast | None = None,
    ware: str = "",
) -> OptionStep:
    option = Option(
        Action("choose", hero, number), label, intent, odds, cost or Cost(), forecast or Forecast(), ware=ware
    )
    return OptionStep(option, step)


def leaving(hero: int, label: str, step: Step) -> OptionStep:
    return OptionStep(Option(Action("leave", hero), label, "leave"), step)


def _wait(w: World, step: Step) -> None:
    raise AnswerNeeded
