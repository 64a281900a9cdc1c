"""The settings that both front ends offer. Each takes effect, and is saved, as it is changed."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from game.app.menu import Confirm, Entry, Item, Menu, Message, Next, Section, Selector
from game.app.state import AppState
from game.storage import remembered_maps

SWITCH = {False: "Off", True: "On"}
LUCK_OFFERS = {"every wound": "Every one", "when advised": "If advised"}
FORGETTING = (
    "All that earlier attempts saw, and the notes pinned to it, will be lost. Saved games keep their own."
)


class SettingsMenu(Menu):
    """A front end adds its own settings in a subclass."""

    title = "Settings"

    def __init__(self, state: AppState) -> None:
        self.state = state

    def items(self) -> Iterator[Item]:
        yield Section("play", "Play", self.play_items, "icons/dice")
        yield Section("gamebook", "Gamebook", self.gamebook_items, "icons/rules")

    def play_items(self) -> Iterator[Item]:
        yield self.selector(
            "always_test_luck", "Always test LUCK", SWITCH, "Say yes without being asked, except on a wound."
        )

    def gamebook_items(self) -> Iterator[Item]:
        yield self.selector(
            "luck_adviser", "LUCK adviser", SWITCH, "Your chance in the fight, tested or not."
        )
        yield self.selector(
            "luck_offers",
            "LUCK on wounds",
            LUCK_OFFERS,
            "Every wound, or only when the adviser favours a test. The rest are then declined for you.",
        )
        yield self.selector("remember_maps", "Old maps", SWITCH, "Show, faded, what earlier attempts found.")
        yield forget_maps_entry(self.state)

    def selector(self, field: str, label: str, choices: Mapping[Any, str], detail: str = "") -> Selector:
        """Makes the selector for a field of `Settings`. A number between two choices shows as the nearer."""
        settings, values = self.state.settings, list(choices)
        now = getattr(settings.current, field)
        index = values.index(now if now in choices else min(values, key=lambda value: abs(value - now)))
        names = list(choices.values())
        return Selector(field, label, names, index, lambda n: settings.change(**{field: values[n]}), detail)


def forget_maps_entry(state: AppState) -> Entry:
    """Makes the entry that deletes every remembered map, once the player is sure."""

    def forget() -> Next:
        if trouble := remembered_maps.forget():
            return Message("Not forgotten", trouble)
        if state.session:
            state.session.forget_old_map()
        return None

    confirm = partial(Confirm, "Forget the old maps?", FORGETTING, "Forget them", forget)
    return Entry("forget", "Forget the old maps", confirm, "icons/map")
