"""Draws a company's town as a place: a sign over each door, and the campaign down the side of the well."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import partial
from math import inf

import pygame as pg

from game.app.menu import Entry, Item, Next, Pick
from game.app.menus.company.town_square import WAY_ON, TownSquareMenu
from game.app.menus.company.trainer import TrainerMenu
from game.app.requests import StartGame
from game.content.definitions.campaigns import TOWN_SIZE
from game.content.field_types import money_words, read_colour
from game.ui.input.commands import ESSENTIAL
from game.ui.input.devices import Press
from game.ui.screens.company.chapter_cards import ChapterCards
from game.ui.screens.company.ornaments import pennant, pointer
from game.ui.screens.company.town_picture import FRAMES, TownPicture, frame_in
from game.ui.screens.intro import IntroScreen
from game.ui.screens.menu import MenuScreen
from game.ui.widgets import surfaces, theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host

FRAME_SECONDS = 0.16
LEAST_WIDTH = 1000  # points. With larger text than that allows, the town is listed as any menu is
# For each place: the middle of its sign in the painting, what else a click on it may hit, and its key.
PLACES = {
    "inn": ((52, 72), (12, 80, 96, 60), "I"),
    "chronicle": ((214, 70), (182, 78, 64, 78), "C"),
    "outfitter": ((34, 174), (6, 186, 66, 46), "O"),
    "chest": ((162, 229), (110, 222, 22, 18), "G"),
    "trainer": ((238, 182), (208, 196, 64, 38), "T"),
}
SIGNPOST = (144, 99)
SIGN = theme.PanelStyle((70, 44, 32), (146, 98, 56), studs=True)


class TownScreen(MenuScreen):
    menu: TownSquareMenu

    def __init__(self, app: Host, menu: TownSquareMenu) -> None:
        super().__init__(app, menu, card_width=620)
        self._time, self._frame = 0.0, 0
        self._frame_box = Box()
        self._look_round()

    def _look_round(self) -> None:
        self.content, self._cards = self.menu.visit.content, ChapterCards(self.menu.visit)
        self._picture: TownPicture | None = None

    @property
    def picture(self) -> TownPicture:
        if self._picture is None:
            self._picture = TownPicture(self.menu.visit, self.app.pictures, self._cards.depth)
        return self._picture

    def uncover(self) -> None:
        super().uncover()
        self._look_round()

    def backdrop(self, surface: pg.Surface) -> None:
        self.picture.paint(surface, self._frame)
        if isinstance(self.app.screen, Page) and self.app.screen is not self:
            surface.blit(surfaces.patch(surface.size, theme.NIGHT, 0, 110))

    def update(self, dt: float) -> float:
        app = self.app
        app.sound.music(self.menu.visit.progress.campaign.music or "title")
        app.sound.ambience("hearth")
        if app.screen is not self or app.settings.reduced_motion or not app.settings.flicker:
            return inf
        self._time += dt
        before, self._frame = self._frame, int(self._time / FRAME_SECONDS) % FRAMES
        return 0 if before != self._frame else FRAME_SECONDS - self._time % FRAME_SECONDS

    def press(self, press: Press) -> None:
        place = next((key for key, (_, _, cap) in PLACES.items() if cap == press.name), None)
        if place and press.device == "keyboard" and press.command not in ESSENTIAL:
            self.focus = place
            self.chooser(self._entries()[place])()
        else:
            super().press(press)

    def click(self, x: float, y: float, button: int) -> None:
        if button != pg.BUTTON_RIGHT:  # which closes a place, and is too easily pressed once more
            super().click(x, y, button)

    def run(self, choose: Callable[..., Next], *given: object) -> None:
        def introduced() -> Next:
            with busy_indicator(self.app):
                result = choose(*given)
            if not isinstance(result, StartGame):
                return result
            self.app.open(IntroScreen(self.app, result))
            return None

        super().run(introduced)

    def blocks(self, items: Iterable[Item]) -> list[Block]:
        return [Paragraph(self.menu.subtitle, theme.STRONG.inked(theme.GOLD)), *super().blocks(items)]

    def _entries(self) -> dict[Hashable, Entry]:
        return {item.key: item for item in self.menu.items() if isinstance(item, Entry)}

    def _at(self, x: float, y: float, wide: float = 0, tall: float = 0) -> Box:
        """Returns a part of the painting, in points."""
        frame, scale = self._frame_box, self._frame_box.w / TOWN_SIZE[0]
        return Box(frame.x + x * scale, frame.y + y * scale, wide * scale, tall * scale)

    def compose(self, canvas: Canvas) -> None:
        self._frame_box = canvas.points(frame_in(self.app.display.size))
        if self._frame_box.w < LEAST_WIDTH:
            super().compose(canvas)
            return
        entries = self._entries()
        self._cards.draw(
            canvas, self._at, entries, self.chooser, self.app.cap("confirm") if self.focus == WAY_ON else ""
        )
        self._draw_heroes(canvas)
        for key, (middle, building, cap) in PLACES.items():
            entry = entries[key]
            canvas.control(
                ("building", key), entry.label, self._at(*building), self.chooser(entry), stop=False
            )
            self._draw_sign(canvas, entry, middle, cap if self.app.devices.last == "keyboard" else "")
        self._draw_signpost(canvas, entries)
        self._draw_banner(canvas)
        self._draw_corner(canvas, entries.get("table") or entries["call home"])

    def _draw_sign(self, canvas: Canvas, entry: Entry, middle: tuple[int, int], cap: str = "") -> None:
        name, note = theme.NAME.sized(19), theme.SMALL.sized(14)
        words = max(
            canvas.width(entry.label, name) + canvas.cap_width(cap) + 8, canvas.width(entry.detail, note)
        )
        box = Box(0, 0, min(words + 62, 216), 54)
        box.center = self._at(*middle).topleft
        box.clamp_ip(self._frame_box.inflate(-12, -8))
        focused = canvas.control(entry.key, entry.label, box, self.chooser(entry))
        focused |= self.focus == ("building", entry.key)
        canvas.fill(box.move(3, 4), theme.NIGHT, 4, 120)
        canvas.panel(box, theme.FOCUSED if focused else SIGN)
        if box.bottom < self._frame_box.bottom - 20:
            tip = canvas.pixels(Box(box.centerx - 12, box.bottom - 1, 24, 13))
            canvas.put(pointer(tip.size, theme.GOLD if focused else SIGN.edge), tip)
        canvas.picture(entry.icon, Box(box.x + 8, box.y + 9, 36, 36), grey=bool(entry.barred))
        colour = theme.FAINT if entry.barred else theme.GOLD if focused else theme.TEXT
        canvas.text(entry.label, box.x + 50, box.y + 18, name.inked(colour), room=box.w - 58)
        urgent = note.inked(theme.GOOD) if entry.tone == "good" else note
        canvas.text(entry.detail, box.x + 50, box.y + 39, urgent, room=box.w - 58)
        canvas.keycap(cap, box.right - 9, box.y + 18)

    def _draw_signpost(self, canvas: Canvas, entries: dict[Hashable, Entry]) -> None:
        """Draws the way to the errands, and to any other chapter that has no card."""
        chapters = (each for each in self.menu.visit.progress.chapters if each not in self._cards.shown)
        roads = {
            chapter.name: entries[key] for chapter in chapters if (key := ("chapter", chapter.id)) in entries
        }
        if len(roads) == 1:
            ((name, road),) = roads.items()
            self._draw_sign(canvas, replace(road, label=road.label.partition(":")[0], detail=name), SIGNPOST)
        elif roads:
            pick = partial(Pick, "Other roads", list(roads.values()))
            self._draw_sign(
                canvas,
                Entry("roads", "Other roads", pick, "icons/map", f"{len(roads)} to choose from"),
                SIGNPOST,
            )

    def _draw_heroes(self, canvas: Canvas) -> None:
        visit, pen = self.menu.visit, theme.SMALL.sized(14)
        for hero, (x, y) in self.picture.standing:
            player = visit.company.table.players[visit.ledger.seat_of(hero.id)]
            name = hero.name + (" ▲" if hero.id in self.menu.improvers else "")
            lines = [(name, theme.TEXT)]
            if len(visit.company.table.players) > 1:
                lines.append(
                    (player.name or f"Player {visit.ledger.seat_of(hero.id) + 1}", read_colour(player.colour))
                )
            tag = Box(
                0, 0, min(max(canvas.width(words, pen) for words, _ in lines) + 14, 108), 16 * len(lines) + 5
            )
            tag.midtop = self._at(x, y + 3).topleft
            train = partial(self.run, TrainerMenu, visit, hero.id)
            over = canvas.control(
                ("hero", hero.id), hero.name, tag.union(self._at(x - 10, y - 24, 20, 24)), train, stop=False
            )
            canvas.fill(tag, theme.FOCUSED.fill if over else theme.NIGHT, 5, 215)
            for n, (words, colour) in enumerate(lines):
                canvas.text(words, tag.centerx, tag.y + 10 + 16 * n, pen.inked(colour), 0.5, tag.w - 8)

    def _draw_banner(self, canvas: Canvas) -> None:
        company, corner = self.menu.visit.company, self._frame_box
        banner = Box(corner.x + 18, corner.y + 14, 204, 104)
        cloth = canvas.pixels(Box(banner.topleft, (banner.w, banner.h + 34)))
        canvas.put(pennant(cloth.size), cloth)
        canvas.fill(Box(banner.x - 8, banner.y - 4, banner.w + 16, 6), theme.BRASS, 3)
        canvas.label(
            company.name, Box(banner.x + 12, banner.y + 8, banner.w - 24, 54), theme.NAME.sized(22), 0.5
        )
        purse = canvas.text(
            money_words(company.purse),
            banner.centerx + 16,
            banner.y + 80,
            theme.TITLE.sized(21),
            0.5,
            banner.w - 64,
        )
        canvas.picture("icons/coin", Box(purse.x - 36, purse.centery - 16, 32, 32))
        words = Box(banner.right + 30, corner.y + 20, self._at(268, 0).x - banner.right - 44, 0)
        said = self.refusal or " ".join((self.menu.news, *self.menu.visit.ledger.notices)).strip()
        pen = theme.BODY.sized(16)._replace(face="It", colour=theme.BAD if self.refusal else theme.TEXT)
        if said:
            words.h = min(canvas.depth(said, words.w, pen) + 1, 110)
            canvas.fill(words.inflate(24, 16), theme.NIGHT, 6, 170)
            canvas.fit(said, words, pen)

    def _draw_corner(self, canvas: Canvas, entry: Entry) -> None:
        device, corner = self.app.devices.last, self._frame_box
        cap = "" if device == "mouse" else self.app.cap("back" if device == "gamepad" else "menu")
        leave = Box(corner.right - 108, corner.y + 12, 96, 34)
        button(canvas, "close", "Title", leave, self.dismiss, cap, stop=False)
        button(canvas, entry.key, entry.label, Box(leave.x - 188, leave.y, 180, leave.h), self.chooser(entry))
