"""Says which kinds of screen and menu there are, and which one the window is on."""

import pkgutil
from collections.abc import Collection, Iterator
from importlib import import_module

from game import app, ui
from game.app.menu import Menu
from game.ui.widgets.screen import Screen


def kinds_of(screen: Screen, *opened: object) -> set[str]:
    """Returns the classes of a screen, of the menus that it holds or was `opened` for, and their bases."""
    menus = (each for each in (*vars(screen).values(), *opened) if isinstance(each, Menu))
    kinds = (kind for each in (screen, *menus) for kind in type(each).__mro__)
    return {kind.__name__ for kind in kinds if issubclass(kind, Screen | Menu)}


def never_reached(reached: Collection[str]) -> list[str]:
    """Returns the window's screens and menus that are not among these."""
    packages = (app, ui)
    for package in packages:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    homes = tuple(f"{package.__name__}." for package in packages)
    kinds = (kind for base in (Screen, Menu) for kind in _derived(base) if kind.__module__.startswith(homes))
    return sorted({kind.__name__ for kind in kinds}.difference(reached))


def _derived(base: type) -> Iterator[type]:
    kinds: list[type] = base.__subclasses__()
    for kind in kinds:
        yield kind
        yield from _derived(kind)
