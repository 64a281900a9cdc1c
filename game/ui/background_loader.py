"""Loads the rest of the game while the player reads the title."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.app.content_loader import LoadedContent
    from game.ui.application import App


class BackgroundLoader:
    """Its thread touches nothing of the window's, and the window nothing of the engine's until `finish`."""

    def __init__(self, app: "App", line_up: Callable[[], "LoadedContent"]) -> None:
        self._app, self._line_up = app, line_up
        self._tried = False  # so that a failure is raised once, and can then be shown

    def update(self) -> None:
        """The first call sets it going."""
        if not self._tried and self._job.done():
            self.finish()

    def finish(self) -> None:
        """Waits for whatever is left. Raises `ContentError` if the game's own files are damaged."""
        self._tried = True
        app, (lineup, news) = self._app, self._job.result()
        app.equip(lineup.content)
        app.loader = None
        app.modding.begin(lineup)
        app.modding.warn(lineup)
        app.announce(news)
        app.touch()

    @cached_property
    def _job(self) -> "Future[tuple[LoadedContent, list[str]]]":
        thread = ThreadPoolExecutor(1, "loader")
        job = thread.submit(self._load)
        thread.shutdown(wait=False)
        return job

    def _load(self) -> "tuple[LoadedContent, list[str]]":
        from game.app.settlement.recovery import settle_missed_endings

        news, lineup = settle_missed_endings(), self._line_up()
        import_module("game.ui.screens.routes")
        return lineup, news
