"""Finds scenes that open each other for ever, whatever is rolled, with no choice between."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from game.content.definitions.scenes import Scene
from game.content.effects.base import Effects, walk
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
    """Returns the scenes that never end, by striking off each that need not open one that is left."""
    callers = defaultdict(list)
    for id, scene in scenes.items():
        for effect in walk(scene.do):
            for opened in effect.impact.gained("scene"):
                callers[opened.name].append(id)
    endless, waiting = set(scenes), list(scenes)
    while waiting:
        id = waiting.pop()
        if id in endless and not _bound_to_open(scenes[id].do, endless):
            endless.remove(id)
            waiting += callers[id]
    return endless


def _bound_to_open(effects: Effects, among: Collection[str]) -> str | None:
    """Returns a scene that these effects can open, if every way through them opens one of `among`."""
    for effect in effects:
        impact = effect.impact
        if effect.after or (effect.if_ and not _bound_to_open(impact.otherwise or (), among)):
            continue
        for opened in impact.gained("scene"):
            if opened.name in among:
                return opened.name
        by_branch = [_bound_to_open(branch, among) for branch in impact.branches]
        if by_branch and all(by_branch):
            return by_branch[0]
    return None
