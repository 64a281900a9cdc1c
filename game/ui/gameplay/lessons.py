"""The hints that teach tactics by play. Each asks for something, and knows when it has been done."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.app.descriptions.orders import GAPS
from game.content.floors import Ground
from game.engine.actions import Action
from game.engine.previews import Preview
from game.engine.queries.names import common
from game.engine.view import View
from game.ui.gameplay.presenter import Presenter
from game.ui.input.devices import Device

FREE = ("lantern", "trust_luck", "revise")  # the verbs that are not an order


@dataclass(frozen=True, slots=True)
class Hint:
    """A line of help. Without `done`, any press dismisses it."""

    id: str
    words: str
    done: Callable[[Action, View], bool] | None = None  # by this action, which led to this view


@dataclass(frozen=True, slots=True)
class Controls:
    """Names the controls of the device in use."""

    device: Device
    cap: Callable[[str], str]

    def do(self, command: str, button: str) -> str:
        if self.device == "mouse":
            return f"click {button}"
        return f"press {self.cap(command)}" if self.cap(command) else f"choose {button}"

    @property
    def attack(self) -> str:
        return "Click a foe" if self.device == "mouse" else "Step into a foe"

    @property
    def lantern(self) -> str:
        if self.device == "mouse":
            return "click a setting"
        return f"press {self.cap('lantern')}" if self.cap("lantern") else f"{self.do('more', 'More')} twice"


def fight_lessons(presenter: Presenter, controls: Controls) -> Iterator[Hint]:
    """Yields the lessons that the hero who is asked could act on, the most pressing first."""
    if presenter.rules.manoeuvres:
        for lesson in (_marked_cells, _intent, _unlit_foe, _push):
            yield from lesson(presenter, controls)


def lantern_lesson(presenter: Presenter, controls: Controls) -> Iterator[Hint]:
    """Yields the lantern's lesson once the party has left its first area, or sees a foe to steal past."""
    view = presenter.view
    unaware = any(figure.alertness in ("asleep", "unwary") for figure in view.figures)
    if view.lantern == "bright" and presenter.option("lantern") and (unaware or len(view.chart.areas) > 1):
        words = f"Light shows what foes intend, but gives you away. To dim the lantern, {controls.lantern}."
        yield Hint("lantern", words, lambda action, _: action.verb == "lantern")


def _marked_cells(presenter: Presenter, controls: Controls) -> Iterator[Hint]:
    hero, move = presenter.actor, presenter.option("move")
    end = hero.declared.path[-1] if hero.declared and hero.declared.path else hero.pos
    marks = [mark for mark in presenter.view.marks if not mark.harmless]
    marked = {cell for mark in marks for cell in mark.cells}
    if end in marked and move and move.cells and move.cells - marked:
        name = next(mark.name for mark in marks if end in mark.cells)
        words = f"{name} will land on the marked cells. To step off them, {controls.do('move', 'Move')}."
        yield Hint("marks", words, lambda action, _: action.verb == "move" and action.to not in marked)
    elif marks and end not in marked:
        words = f"{marks[0].name} will land on the marked cells, and on whoever is there. Keep off them."
        yield Hint("marks ahead", words, lambda action, _: action.verb not in FREE)


def _intent(presenter: Presenter, controls: Controls) -> Iterator[Hint]:
    intents = (figure.intent for figure in presenter.view.figures if figure.intent)
    threats = [intent for intent in intents if intent.harm and presenter.hero(intent.victim)]
    if threats and presenter.option("defend"):
        threat = max(threats, key=lambda intent: (intent.victim == presenter.actor.id, intent.harm))
        answers = f"{controls.attack} to attack, or {controls.do('defend', 'Defend')} to defend"
        hidden = any(figure.undisclosed for figure in presenter.view.figures)
        unknown = " One with a ? chose in the dark." if hidden else ""
        words = f"Arrows show what foes intend: one means to {threat.words}.{unknown} {answers}."
        yield Hint("intent", words, lambda action, _: action.verb not in FREE)


def _unlit_foe(presenter: Presenter, controls: Controls) -> Iterator[Hint]:
    view = presenter.view
    unlit = {figure.id for figure in view.figures if figure.undisclosed and figure.pos not in view.lit}
    if not unlit:
        return
    dimmed = view.lantern != "bright" and presenter.option("lantern")
    how = f"{controls.lantern} for a bright lantern" if dimmed else "bring a light nearer"
    yield Hint(
        "unlit foe",
        f"A foe with a ? chose in the dark. To see what it intends next round, {how}.",
        lambda _, after: any(figure.intent for figure in after.figures if figure.id in unlit),
    )


def _push(presenter: Presenter, controls: Controls) -> Iterator[Hint]:
    for option in presenter.options("push"):
        for preview in option.previews:
            if hazard := _hazard(presenter.view, preview):
                words = f"{option.label} {hazard}: {controls.do('push', 'Push')}, and pick your side."
                yield Hint("push", words, lambda action, _: action.verb == "push")
                return


def _hazard(view: View, preview: Preview) -> str:
    """Returns what a push would put its foe into, if that is worth the push and hurts no friend."""
    if preview.friendly_fire or not preview.touched:
        return ""
    pushed, *others = preview.touched
    if pushed.lands and (gap := GAPS.get(view.chart.ground.get(pushed.lands, Ground.FLOOR))):
        return f"into {gap}"
    if pushed.harm and (crossed := sorted(preview.cells.intersection(view.chart.harmful) - {pushed.at})):
        return f"into the {common(view.chart.harmful[crossed[0]])}"
    return "into another foe" if any(touch.side == "foe" for touch in others) else ""
