"""Finds scenes that open each other for ever, whatever is rolled, with no choice between."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from game.content.definitions import Scene
from game.content.effects import Branch, Effect, Effects, OpenScene, RollTable, Test
from game.content.problems import ProblemReport

_MOST_NAMED = 8


def check_loops(scenes: Mapping[str, Scene], report: ProblemReport) -> None:
    endless = _endless(scenes)
    seen: set[str] = set()
    for id in sorted(endless):
        path = []
        while id not in seen:
            seen.add(id)
            path.append(id)
            id = _bound_to_open(scenes[id].do, endless) or id
        if id in path:
            loop = " -> ".join((*path[path.index(id) :][:_MOST_NAMED], id))
            report.error(scenes[id].source, f"{id}: these scenes open each other in a loop, for ever: {loop}")


def _endless(scenes: Mapping[str, Scene]) -> set[str]:
    """Starts with every scene, and strikes off each that need not open one that is left."""
    callers = defaultdict(list)
    for id, scene in scenes.items():
        for opened in _may_open(scene.do):
            callers[opened].append(id)
    endless, waiting = set(scenes), list(scenes)
    while waiting:
        id = waiting.pop()
        if id in endless and not _bound_to_open(scenes[id].do, endless):
            endless.remove(id)
            waiting += callers[id]
    return endless


def _bound_to_open(effects: Effects, among: Collection[str]) -> str | None:
    for effect in effects:
        if effect.after or (effect.if_ and not isinstance(effect, Branch)):
            continue
        if isinstance(effect, OpenScene) and effect.scene in among:
            return effect.scene
        opened = [_bound_to_open(arm, among) for arm in _arms(effect)]
        if opened and all(opened):
            return opened[0]
    return None


def _may_open(effects: Effects) -> Iterator[str]:
    for effect in effects:
        if isinstance(effect, OpenScene):
            yield effect.scene
        for arm in _arms(effect):
            yield from _may_open(arm)


def _arms(effect: Effect) -> Collection[Effects]:
    """The lists of effects of which exactly one will run."""
    if isinstance(effect, Test):
        return effect.pass_, effect.fail
    if isinstance(effect, Branch):
        return (effect.then, effect.else_) if effect.if_ else (effect.then,)
    return effect.roll.values() if isinstance(effect, RollTable) else ()
