"""The installed mods: their switches, their order, who overrides whom, and their faults."""

from collections.abc import Callable
from functools import partial

from game.app.content_loader import AdventureListing, LoadRequest, adventures_of, available_adventures
from game.content.paths import installed_packs
from game.content.problems import Problem
from game.errors import Refused
from game.storage import mods
from game.storage.mods import Mod
from game.ui.screens.mods.adventures import set_out
from game.ui.screens.mods.faults import listed
from game.ui.screens.notice import Notice
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab, TabbedPage
from game.ui.widgets.screen import Host
from game.validation.overrides import Override

ADDING = "+"  # no mod's id
MOST_CHANGES = 30
SMALL = theme.BODY.sized(16)


class ModsBook(TabbedPage):
    def __init__(self, app: Host, chosen: str | None = None, news: str = "") -> None:
        super().__init__(app)
        self.chosen, self._news = chosen, {chosen: news}
        self._faults: dict[str, tuple[Problem, ...]] = {}
        self._read()

    def _read(self) -> None:
        self._mods, notice = mods.installed_mods()
        self._notice = notice or self.app.modding.lineup.notice
        self._names = {mod.id: mod.name for mod in self._mods}
        self._adventures = {offer.id: offer.name for offer in available_adventures(LoadRequest())}
        self._offers = {mod.id: adventures_of(mod, self.app.modding.lineup.bill) for mod in self._mods}
        self._overrides = list(dict.fromkeys(each for id in self._adventures for each in mods.conflicts(id)))
        self._faults |= mods.faults([mod for mod in self._mods if mod.id not in self._faults])

    def compose(self, canvas: Canvas) -> None:
        entries = [
            Tab(mod.id, f"{n}. {mod.name}", partial(self._page, mod), self._icon(mod), self._state(mod))
            for n, mod in enumerate(self._mods, 1)
        ]
        entries.append(Tab(ADDING, "Add a mod", self._adding, "icons/take"))
        note = "Later ones have the last word." * (len(self._mods) > 1)
        self.spread(canvas, self.frame(canvas, "Mods", 1040, 620, note), entries)

    def _problems(self, mod: Mod) -> tuple[Problem, ...]:
        """One that is sound alone may still not go with the others."""
        left_out = {each.id: why for each, why in self.app.modding.lineup.left_out.items()}
        return left_out.get(mod.id, self._faults[mod.id]) if mod.enabled else self._faults[mod.id]

    def _is_faulty(self, mod: Mod) -> bool:
        return any(problem.severity == "error" for problem in self._problems(mod))

    def _icon(self, mod: Mod) -> str:
        return "icons/skull" if self._is_faulty(mod) else "icons/map" if mod.adventures else "icons/pack"

    def _state(self, mod: Mod) -> str:
        overridden = any(mod.id in each.losers for each in self._overrides)
        trouble = " · has faults" if self._is_faulty(mod) else " · overridden in part" * overridden
        return ("On" if mod.enabled else "Off") + trouble

    def _page(self, mod: Mod) -> list[Block]:
        blocks: list[Block] = [
            Paragraph(self._news.get(mod.id, ""), theme.STRONG.inked(theme.GOOD)),
            Paragraph(mod.name, theme.NAME.inked(theme.GOLD)),
            Paragraph(self._about(mod), SMALL),
            *self._deeds(mod),
        ]
        if problems := self._problems(mod):
            blocks += [HeadingBlock("Faults" if self._is_faulty(mod) else "Warnings"), *listed(problems)]
        own = [each for each in self._overrides if mod.id in each.packs]
        for heading, clashing in (("Conflicts", True), ("Changes", False)):
            found = [each for each in own if bool(each.losers) == clashing]
            blocks += [HeadingBlock(heading)] * bool(found)
            blocks += [self._override(each, mod) for each in found[:MOST_CHANGES]]
            if len(found) > MOST_CHANGES:
                blocks.append(Paragraph(f"And {len(found) - MOST_CHANGES} more.", theme.NOTE))
        return blocks

    def _about(self, mod: Mod) -> str:
        suits = ", ".join(self._adventures.get(id, id) for id in mod.changes) or "every adventure"
        words = ["It is played as an adventure." if mod.adventures else f"It changes {suits}."]
        if needs := [self._names[id] for id in mod.requires if id in self._names]:
            words.append(f"It needs {', '.join(needs)}.")
        if users := [other.name for other in self._mods if other.enabled and mod.id in other.requires]:
            words.append(f"Whether on or off, it is loaded with {', '.join(users)}.")
        return " ".join(words)

    def _deeds(self, mod: Mod) -> list[Row]:
        at, last = self._mods.index(mod), len(self._mods) - 1
        playable = not (self._is_faulty(mod) or self.app.modding.reloading)
        switch = partial(self._change, mods.enable, mod.id, not mod.enabled)
        state, colour = ("On", theme.GOOD) if mod.enabled else ("Off", theme.DIM)
        rows = [Row("switch", "Use in new games", switch, aside=state, aside_colour=colour)]
        rows += [
            Row(("play", offer.id), f"Play {offer.name}", partial(self._play, offer))
            for offer in self._offers[mod.id] * playable
        ]
        if last:
            move = partial(self._change, mods.move, mod.id)
            rows += [
                Row("earlier", "Load earlier", partial(move, -1), aside="▲", barred=at == 0),
                Row("later", "Load later", partial(move, 1), aside="▼", barred=at == last),
            ]
        return [*rows, Row("remove", "Remove", partial(self._ask_to_remove, mod))]

    def _override(self, override: Override, mod: Mod) -> Paragraph:
        what = f"The {override.kind} “{override.id}”"
        if not override.losers:
            return Paragraph(what, SMALL)
        winner, *losers = (self._names.get(id, id) for id in (override.winner, *override.losers))
        colour = theme.BAD if mod.id in override.losers else theme.TEXT
        return Paragraph(f"{what}: {winner} overrides {', '.join(losers)}.", SMALL.inked(colour))

    def _adding(self) -> list[Block]:
        return [
            Paragraph(self._notice, theme.STRONG.inked(theme.BAD)),
            Paragraph("Drop a pack’s folder, a zip of one, or a Tiled map on this window."),
            Paragraph("It is checked, copied and switched on. Mods never run code.", SMALL),
            HeadingBlock("Or by hand"),
            Paragraph("Copy the pack’s folder here, name it after its id, and switch it on:", SMALL),
            Paragraph(str(installed_packs()), theme.NOTE),
            Row("look", "Look again", self._look_again),
            HeadingBlock("Make your own"),
            Paragraph("lanternfall new mine", SMALL),
            Paragraph("lanternfall play mine --watch", SMALL),
        ]

    def _look_again(self) -> None:
        self._faults.clear()
        self._change(lambda: None)

    def _play(self, offer: AdventureListing) -> None:
        set_out(self.app, offer.bill)

    def _ask_to_remove(self, mod: Mod) -> None:
        def remove() -> None:
            self.app.close(question)
            self.focus = None
            self._change(mods.remove, mod.id)

        words = f"The installed copy of {mod.name} will be deleted. Saved games that use it will still open."
        self.app.open(question := Notice(self.app, "Remove it?", words, ("Remove", remove)))

    def _change(self, change: Callable[..., None], *given: object) -> None:
        try:
            change(*given)
        except Refused as refusal:
            self.app.open(Notice(self.app, "Not changed", str(refusal)))
        self._news = {}
        self.app.modding.changed()
        self._read()
