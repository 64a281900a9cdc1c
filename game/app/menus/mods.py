"""The installed mods: their switches, their order, who overrides whom, and their faults."""

from collections.abc import Callable, Iterator
from functools import partial
from os.path import exists, expanduser
from pathlib import Path

from game.app.content_loader import LoadRequest, adventures_of, available_adventures
from game.app.menu import (
    Confirm,
    Entry,
    Heading,
    Item,
    Menu,
    Message,
    Next,
    Prompt,
    Section,
    ShowSection,
    Text,
)
from game.app.menus.content_errors import ProblemsMessage, problem_items
from game.app.mod_manager import ModManager
from game.app.requests import PlayAdventure
from game.content.paths import installed_packs
from game.content.problems import ContentError, Problem
from game.errors import Refused
from game.shell_commands import command_line
from game.storage import mods
from game.storage.mods import AlreadyInstalled, Mod
from game.validation.overrides import Override

ADDING = "+"  # the key of the last section, which is no mod's id
MOST_CHANGES = 30
LONGEST_PATH = 4096


class ModsMenu(Menu):
    """It has a section for each mod, and one for adding another."""

    title = "Mods"
    takes_drops = False  # the window installs what is dropped on it, and needs no typed path

    def __init__(self, manager: ModManager, just_installed: Mod | None = None) -> None:
        self._manager = manager
        self.start = self._new_id = just_installed.id if just_installed else None
        self._faults: dict[str, tuple[Problem, ...]] = {}
        self._read()

    def items(self) -> Iterator[Section]:
        for mod in self._mods:
            yield Section(mod.id, mod.name, partial(self._page, mod), self._icon(mod), self._status(mod))
        yield Section(ADDING, "Add a mod", self._adding, "icons/take")

    def _read(self) -> None:
        loaded = self._manager.loaded
        self._mods, notice = mods.installed_mods()
        self._notice = notice or loaded.notice
        self._names = {mod.id: mod.name for mod in self._mods}
        self._adventures = {listing.id: listing.name for listing in available_adventures(LoadRequest())}
        self._listings = {mod.id: adventures_of(mod, loaded.load_request) for mod in self._mods}
        self._overrides = list(dict.fromkeys(each for id in self._adventures for each in mods.conflicts(id)))
        self._faults |= mods.faults([mod for mod in self._mods if mod.id not in self._faults])
        self.subtitle = "Later ones have the last word." if len(self._mods) > 1 else ""

    def _problems(self, mod: Mod) -> tuple[Problem, ...]:
        """Returns why a mod was left out, or else its own faults. One that is sound alone may still clash."""
        left_out = {each.id: why for each, why in self._manager.loaded.left_out.items()}
        return left_out.get(mod.id, self._faults[mod.id]) if mod.enabled else self._faults[mod.id]

    def _is_faulty(self, mod: Mod) -> bool:
        return any(problem.severity == "error" for problem in self._problems(mod))

    def _icon(self, mod: Mod) -> str:
        return "icons/skull" if self._is_faulty(mod) else "icons/map" if mod.adventures else "icons/pack"

    def _status(self, mod: Mod) -> str:
        switch = "On" if mod.enabled else "Off"
        if self._is_faulty(mod):
            return f"{switch} · has faults"
        overridden = any(mod.id in each.losers for each in self._overrides)
        return f"{switch} · overridden in part" if overridden else switch

    def _page(self, mod: Mod) -> Iterator[Item]:
        yield Text(f"{mod.name} is installed." if mod.id == self._new_id else "", "good")
        yield Text(mod.name, "title")
        yield Text(self._about(mod), "small")
        yield from self._entries(mod)
        if problems := self._problems(mod):
            yield Heading("Faults" if self._is_faulty(mod) else "Warnings")
            yield from problem_items(problems)
        own = [each for each in self._overrides if mod.id in each.packs]
        for heading, clashing in (("Conflicts", True), ("Changes", False)):
            if found := [each for each in own if bool(each.losers) == clashing]:
                yield Heading(heading)
                yield from (self._override_text(each, mod) for each in found[:MOST_CHANGES])
            if len(found) > MOST_CHANGES:
                yield Text(f"And {len(found) - MOST_CHANGES} more.", "note")

    def _about(self, mod: Mod) -> str:
        suits = ", ".join(self._adventures.get(id, id) for id in mod.changes) or "every adventure"
        words = ["It is played as an adventure." if mod.adventures else f"It changes {suits}."]
        if needs := [self._names[id] for id in mod.requires if id in self._names]:
            words.append(f"It needs {', '.join(needs)}.")
        if users := [other.name for other in self._mods if other.enabled and mod.id in other.requires]:
            words.append(f"Whether on or off, it is loaded with {', '.join(users)}.")
        return " ".join(words)

    def _entries(self, mod: Mod) -> Iterator[Entry]:
        switch = partial(self._change, mods.enable, mod.id, not mod.enabled)
        on = mod.enabled
        yield Entry(
            "switch", "Use in new games", switch, cost="On" if on else "Off", tone="good" if on else "note"
        )
        if not (self._is_faulty(mod) or self._manager.live):
            for listing in self._listings[mod.id]:
                yield Entry(
                    ("play", listing.id), f"Play {listing.name}", partial(PlayAdventure, listing.load_request)
                )
        if len(self._mods) > 1:
            move, first, last = partial(self._change, mods.move, mod.id), self._mods[0], self._mods[-1]
            yield Entry(
                "earlier", "Load earlier", partial(move, -1), barred="It loads first." if mod is first else ""
            )
            yield Entry(
                "later", "Load later", partial(move, 1), barred="It loads last." if mod is last else ""
            )
        words = f"The installed copy of {mod.name} will be deleted. Saved games that use it will still open."
        remove = partial(self._change, mods.remove, mod.id)
        yield Entry("remove", "Remove", partial(Confirm, "Remove it?", words, "Remove", remove))

    def _override_text(self, override: Override, mod: Mod) -> Text:
        what = f"The {override.kind} “{override.id}”"
        if not override.losers:
            return Text(what, "small")
        winner, *losers = (self._names.get(id, id) for id in (override.winner, *override.losers))
        words = f"{what}: {winner} overrides {', '.join(losers)}."
        return Text(words, "small bad" if mod.id in override.losers else "small")

    def _adding(self) -> Iterator[Item]:
        yield Text(self._notice, "bad")
        if self.takes_drops:
            yield Text("Drop a pack’s folder, a zip of one, or a Tiled map on this window.")
        else:
            yield Text("Give the path of a pack’s folder, a zip of one, or a Tiled map.")
            yield Entry(
                "install", "Install from a path", partial(Prompt, "Path", self._typed, longest=LONGEST_PATH)
            )
        yield Text("It is checked, copied and switched on. Mods never run code.", "small")
        yield Heading("Or by hand")
        yield Text("Copy the pack’s folder here, name it after its id, and switch it on:", "small")
        yield Text(str(installed_packs()), "note")
        yield Entry("look", "Look again", self._look_again)
        yield Heading("Make your own")
        yield Text(command_line("new", "mine"), "small")
        yield Text(command_line("play", "mine", "--watch"), "small")

    def _typed(self, text: str) -> Next:
        """Installs from a typed path. A terminal puts quotes round one that is dragged into it."""
        if not text:
            return None
        path = Path(expanduser(text.strip("'\"")))  # noqa: PTH111 (Path's own raises for an unknown user)
        if not exists(path):  # noqa: PTH110 (Path's own raises for a name that is too long)
            raise Refused(f"There is nothing at {path}. Give another path, or Enter alone to go back.")
        return self._install(path)

    def _install(self, path: Path, *, replace: bool = False) -> Next:
        try:
            mod = mods.install(path, replace=replace)
        except AlreadyInstalled as twin:
            return confirm_replacement(twin, partial(self._install, path, replace=True))
        except (ContentError, Refused) as fault:
            return not_installed(path, fault, "install it again")
        self._look_again()
        self._new_id = mod.id
        return ShowSection(mod.id)

    def _look_again(self) -> None:
        self._faults.clear()
        self._change(lambda: None)

    def _change(self, change: Callable[..., None], *given: object) -> Next:
        try:
            change(*given)
        except Refused as refusal:
            return Message("Not changed", str(refusal))
        finally:
            self._new_id = None
            self._manager.changed()
            self._read()
        return None


def confirm_replacement(twin: AlreadyInstalled, replace: Callable[[], Next]) -> Menu:
    """Asks whether to replace the installed mod of the same id."""
    return Confirm("Replace it?", f"{twin} Your saved games keep the old one.", "Replace it", replace)


def not_installed(path: Path, fault: ContentError | Refused, retry: str) -> Menu:
    """Says why a mod was not installed. `retry` is what to do once it is mended."""
    if isinstance(fault, ContentError):
        return ProblemsMessage("Not installed", f"Mend {path.name}, and {retry}.", fault.problems)
    return Message("Not installed", f"{path.name}: {fault}")
