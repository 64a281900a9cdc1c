"""Draws a campaign's chapters as vaults beside the well's shaft, with the way on in the next of them."""

from collections.abc import Callable, Hashable, Mapping

from game.app.descriptions.text_formatting import counted
from game.app.menu import Entry
from game.app.menus.company.town_square import WAY_ON
from game.app.menus.company.visit import TownVisit
from game.content.definitions.campaigns import Chapter
from game.ui.screens.company.ornaments import vault
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas

# In the pixels of the town's painting.
LEFT, WIDTH, TOP, BOTTOM, GAP = 317, 106, 73, 237, 1.5
OPEN_HEIGHT, MOST_HEIGHT = 68, 23
MOST_SHUT = 5
WON = theme.PanelStyle((36, 40, 50), (84, 92, 104))
UNKNOWN = theme.PanelStyle((18, 17, 30), (56, 54, 76))
NEXT = theme.PanelStyle((58, 32, 30), theme.BRASS, studs=True)
GO = theme.PanelStyle((250, 186, 66), (255, 226, 130), studs=True)


class ChapterCards:
    """Lays out the chapters nearest to the next one. `None` stands for the ending, once all are won."""

    def __init__(self, visit: TownVisit) -> None:
        self._visit, progress = visit, visit.progress
        outing = visit.company.outing(visit.absence.id) if visit.absence else None
        self._errand = next((c for c in progress.chapters if outing and c.id == outing.chapter), None)
        path: list[Chapter | None] = [*progress.path] if progress.next else [*progress.path, None]
        first = max(min(path.index(progress.next) - 2, len(path) - MOST_SHUT - 1), 0)
        self.shown = path[first : first + MOST_SHUT + 1]
        shut = min((BOTTOM - TOP - OPEN_HEIGHT) / max(len(self.shown) - 1, 1) - GAP, MOST_HEIGHT)
        self._rows, top = [], float(TOP)
        for chapter in self.shown:
            tall = OPEN_HEIGHT if chapter == progress.next else shut
            self._rows.append((chapter, top, tall))
            top += tall + GAP
        self.depth = next(round(y + tall / 2) for chapter, y, tall in self._rows if chapter == progress.next)

    def draw(
        self,
        canvas: Canvas,
        at: Callable[[float, float, float, float], Box],
        entries: Mapping[Hashable, Entry],
        chooser: Callable[[Entry], Callable[[], None]],
        cap: str,
    ) -> None:
        for chapter, top, tall in self._rows:
            box = at(LEFT, top, WIDTH, tall)
            if chapter == self._visit.progress.next:
                self._draw_open(canvas, box, self._errand or chapter)
                self._draw_button(canvas, box, entries[WAY_ON], chooser(entries[WAY_ON]), cap)
            elif chapter:
                again = entries.get(("chapter", chapter.id))
                focused = bool(again and canvas.control(again.key, again.label, box, chooser(again)))
                self._draw_shut(canvas, box, chapter, focused)

    def _draw_shut(self, canvas: Canvas, box: Box, chapter: Chapter, focused: bool) -> None:
        progress = self._visit.progress
        won = chapter in progress.won
        canvas.panel(box, theme.FOCUSED if focused else WON if won else UNKNOWN)
        disc = Box(box.x + 12, box.centery - 14, 28, 28)
        canvas.fill(disc, theme.GOOD if won else theme.STONE, 14)
        mark = "✓" if won else progress.path.index(chapter) + 1
        canvas.text(mark, *disc.center, theme.STRONG.inked(theme.NIGHT if won else theme.DIM), 0.5)
        left, room = disc.right + 10, box.w - 112
        if not won:
            canvas.text(
                "No one has been so deep",
                left,
                box.centery,
                theme.BODY.sized(15)._replace(face="It", colour=theme.FAINT),
                room=box.w - 60,
            )
            return
        title = next(entry.title for entry in self._visit.company.wins if entry.chapter == chapter.id)
        canvas.text(chapter.name, left, box.centery - 10, theme.NAME.sized(17), room=room)
        canvas.text(
            "Play it again" if focused else title,
            left,
            box.centery + 11,
            theme.SMALL.sized(14).inked(theme.GOOD),
            room=room,
        )
        if chapter.figures:
            canvas.picture(chapter.figures[-1], Box(box.right - 60, box.y + 4, 54, box.h - 8), grey=True)

    def _draw_open(self, canvas: Canvas, box: Box, chapter: Chapter | None) -> None:
        progress = self._visit.progress
        canvas.panel(box, NEXT)
        name, teaser = (
            (chapter.name, chapter.teaser) if chapter else (progress.campaign.name, "Every chapter is won")
        )
        if chapter and (tries := progress.tries(chapter)) and chapter not in progress.won:
            teaser = f"It has beaten you {'once' if tries == 1 else counted(tries, 'time')}"
        canvas.text(name, box.centerx, box.y + 22, theme.TITLE.sized(22), 0.5, box.w - 24)
        canvas.text(
            teaser, box.centerx, box.y + 45, theme.BODY.sized(15)._replace(face="It"), 0.5, box.w - 24
        )
        figures = chapter.figures if chapter else [hero.sprite for hero in self._visit.ledger.party]
        stage = Box(box.x + 10, box.y + 58, box.w - 20, box.h - 117)
        canvas.put(vault(canvas.pixels(stage).size), canvas.pixels(stage))
        for n, figure in enumerate(figures):
            wide, sprite = stage.w / len(figures), canvas.pictures.get(figure)
            drawn = sprite.get_bounding_rect().h
            tall = min(drawn * (3 if drawn * 3 <= stage.h else 2) + 2, stage.h)
            canvas.picture(sprite, Box(stage.x + n * wide, stage.bottom - tall - 1, wide, tall), 3)

    @staticmethod
    def _draw_button(canvas: Canvas, card: Box, entry: Entry, press: Callable[[], None], cap: str) -> None:
        box = Box(card.x + 10, card.bottom - 54, card.w - 20, 44)
        focused = canvas.control(entry.key, entry.label, box, press)
        canvas.panel(box, GO if focused else theme.CHOSEN)
        canvas.text(entry.label, *box.center, theme.TITLE.inked(theme.INK if focused else theme.GOLD), 0.5)
        canvas.keycap(cap, box.right - 12, box.centery)
