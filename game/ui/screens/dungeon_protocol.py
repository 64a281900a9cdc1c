"""What the panels and menus that open over the dungeon may ask of its screen."""

from typing import Protocol

from game.rules.grid import Pos
from game.ui.gameplay.party_controller import PartyController
from game.ui.gameplay.presenter import Presenter
from game.ui.hud.panels import Hud
from game.ui.widgets.screen import Host


class DungeonHost(Protocol):
    """The dungeon screen, as the screens that it opens see it."""

    app: Host
    presenter: Presenter
    controller: PartyController
    panels: Hud

    def run(self, command: str) -> None: ...
    def visit(self, cell: Pos, *, ask: bool = False) -> None: ...
    def pick(self, part: str, who: int) -> None: ...
    def catch_up(self, *, stepping: bool = False) -> bool: ...
    def finish(self) -> None: ...
