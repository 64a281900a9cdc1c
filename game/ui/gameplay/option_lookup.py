"""Finds the option that a direction, a place or a plain "go on" stands for."""

from dataclasses import replace

from game.app.descriptions.heroes import planned_position
from game.engine.actions import Option
from game.engine.navigation.knowledge import Knowledge
from game.engine.navigation.points_of_interest import untried
from game.engine.spatial.known_map import KnownObject
from game.engine.view import Figure
from game.rules.grid import Pos, steps_between
from game.ui.gameplay.presenter import Presenter

STRIKES = ("attack", "shoot")


def standing_place(presenter: Presenter) -> Pos:
    """Returns where the acting hero is, or has planned to move to."""
    return planned_position(presenter.actor) or presenter.view.focus


def reachable(presenter: Presenter) -> frozenset[Pos]:
    """Returns where the acting hero may move this round, including cells that friends plan to leave."""
    move = presenter.option("move")
    return move.cells if move and move.cells else frozenset()


def marked(presenter: Presenter) -> set[Pos]:
    """Returns the cells on which something is about to land, or that a foe's use of a feature would reach."""
    view = presenter.view
    uses = (figure.intent.cells for figure in view.figures if figure.intent)
    return set[Pos]().union(*uses, *(mark.cells for mark in view.marks))


def escapes(presenter: Presenter) -> set[Pos]:
    """Returns the nearest safe cells, if the acting hero stands on one that is marked or harmful."""
    here, unsafe = standing_place(presenter), marked(presenter).union(presenter.view.chart.harmful)
    safe = {cell: steps_between(here, cell) for cell in reachable(presenter) - unsafe if here in unsafe}
    nearest = min(safe.values(), default=0)
    return {cell for cell, steps in safe.items() if steps == nearest}


def figure_on(presenter: Presenter, cell: Pos) -> Figure | None:
    here = [figure for figure in presenter.view.figures if figure.pos == cell]
    return min(here, key=lambda figure: figure.down, default=None)


def thing_on(presenter: Presenter, cell: Pos) -> KnownObject | None:
    """Returns the thing on a cell that is most worth a click."""
    things = presenter.view.chart.things_at(cell)
    return min(things, key=lambda thing: (thing.kind != "item", not thing.usable), default=None)


def usable_on(presenter: Presenter, cell: Pos) -> KnownObject | None:
    thing = thing_on(presenter, cell)
    return thing if thing and is_usable(thing) else None


def is_usable(thing: KnownObject) -> bool:
    """Returns whether a click on a thing means to use or take it, and not just to go there."""
    return (thing.kind == "item" or thing.usable) and not (thing.kind == "door" and thing.open)


def foes(presenter: Presenter) -> list[Figure]:
    """Returns the foes in sight: first those that can be struck, then the nearest, then the weakest."""
    here = standing_place(presenter)
    open_to = {option.action.target for option in presenter.options(*STRIKES)}
    challenged = open_to if presenter.fighting else ()  # is no foe until the first round is rolled
    return sorted(
        (figure for figure in presenter.view.figures if figure.side == "foe" or figure.id in challenged),
        key=lambda foe: (foe.id not in open_to, steps_between(here, foe.pos), foe.stamina.now, foe.id),
    )


def strike(presenter: Presenter, who: int | None) -> Option | None:
    """Returns a shot at `who` if there is one, since it costs no ground, or else a blow."""
    if who is None:
        return None
    return presenter.option("shoot", target=who) or presenter.option("attack", target=who)


def within_reach(presenter: Presenter) -> list[Option]:
    """Returns the options to use or take something from here, a lost light and untried things first."""
    return sorted(
        presenter.options("take", "exchange", "use"),
        key=lambda o: (o.intent != "recover", not is_untried(presenter, o), o.action.verb),
    )


def is_untried(presenter: Presenter, option: Option) -> bool:
    """Returns whether an option's target is untried, and not junk, an ordinary door or an early way out."""
    if option.action.verb in ("take", "exchange") and option.intent != "progress":
        return option.intent == "recover"
    return option.action.target in untried(Knowledge.of(presenter.view))


def default_option(presenter: Presenter, aimed: int | None) -> Option | None:
    """Returns the option that confirm takes. `aimed` is a foe whom the player has picked out."""
    if presenter.question and presenter.question.kind == "aside":
        return presenter.option("leave")
    if not presenter.fighting:
        if aid := _aid_for_the_helpless(presenter):
            return aid
        near = [option for option in within_reach(presenter) if not option.previews]
        return near[0] if near and is_untried(presenter, near[0]) else presenter.option("explore")
    plan = presenter.actor.declared
    if chosen := strike(presenter, aimed):
        return chosen
    repeat = presenter.option("repeat")
    if repeat and repeat.warning:
        return repeat
    if plan and plan.path:
        beside = (foe for foe in foes(presenter) if steps_between(plan.path[-1], foe.pos) == 1)
        blows = (presenter.option("attack", target=foe.id) for foe in beside)
        return next(filter(None, blows), None) or presenter.option("stand")
    return replace(repeat, action=replace(repeat.action, paced=True)) if repeat else presenter.option("stand")


def _aid_for_the_helpless(presenter: Presenter) -> Option | None:
    """Returns the option to wake or wait for a helpless hero, whom exploring would leave behind."""
    if not any(hero.state == "unable" and hero.pos for hero in presenter.view.heroes):
        return None
    vigils = (option for option in presenter.options("wait") if option.intent == "recover")
    return presenter.option("shake") or next(vigils, None)


def options_about(presenter: Presenter, cell: Pos) -> list[Option]:
    """Returns everything that can be done to whatever stands on a cell."""
    ids = {figure.id for figure in presenter.view.figures if figure.pos == cell}
    ids |= {thing.id for thing in presenter.view.chart.things_at(cell)}
    return [
        option
        for option in presenter.options()
        if option.action.target in ids
        or (option.action.verb in ("lead", "revise") and option.action.hero in ids)
    ]
