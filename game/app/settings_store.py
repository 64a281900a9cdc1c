"""The settings in force, which are saved whenever they change."""

from collections.abc import Callable

from game.app.menu import Message
from game.storage.settings import Settings, save_settings


class SettingsStore:
    def __init__(self, current: Settings, save: Callable[[Settings, Settings], str] = save_settings) -> None:
        self.current, self._save = current, save
        self.on_change: Callable[[], None] = lambda: None  # a front end applies the new settings here
        self._warned = False

    def change(self, **changes: object) -> Message | None:
        """Changes settings, at once and for good. Returns a message the first time that saving fails."""
        before, self.current = self.current, self.current.model_copy(update=changes)
        self.on_change()
        trouble = self._save(self.current, before)
        if not trouble or self._warned:
            return None
        self._warned = True
        return Message("Settings", trouble)
