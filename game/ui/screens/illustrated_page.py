"""Lays out a story moment as an open book: the picture on the left, the words and choices on the right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.app.descriptions.heroes import means_of
from game.app.descriptions.text_formatting import dotted, score
from game.engine.view import Sheet
from game.ui.gameplay.narration import NARRATED
from game.ui.gameplay.presenter import Presenter
from game.ui.gameplay.story_pages import ENDS_A_PAGE, StoryPage
from game.ui.hud.hero_cards import draw_portrait
from game.ui.screens.docked_panel import QuestionPanel
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets.blocks import Block, Paragraph, paragraphs
from game.ui.widgets.book import OpeningParagraph, RollLine, draw_book, draw_framed
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Screen
from game.ui.widgets.scroll_pane import stack_height
from game.ui.widgets.theme import FADED_INK, INK, RUBRIC, TextStyle

LARGEST_BOOK = (1240, 704)
TYPE_SIZES, SMALL_TYPE_SIZES = (30, 27, 24, 21, 19, 17), (17, 15, 14)
TOO_SOON = 0.35  # seconds in which a press was meant for the screen before


class Spread(NamedTuple):
    """What is left for the caller to fill."""

    caption: Box  # under the picture
    tabs: Box  # at the end of the title


def draw_page(
    screen: Screen,
    canvas: Canvas,
    page: StoryPage,
    rows: Sequence[Block],
    foot: str,
    *,
    asked: str = "",
    tabs: float = 0,
) -> Spread:
    """Draws the book, with `asked` after what the page tells. `tabs` is the width to keep by the title."""
    small = canvas.box.h < 500
    book = Box((0, 0), LARGEST_BOOK).clip(canvas.box).move_to(center=canvas.box.center)
    spine, margin, head, under = (0.35, 10, 36, 46) if small else (0.49, 26, 54, 62)
    draw_book(canvas, book, spine)
    paper, fold = book.inflate(-36 - 2 * margin, -28 - margin / 2), book.x + book.w * spine
    left = Box(paper.x, paper.y, fold - margin - paper.x, paper.h)
    right = Box(fold + margin + 6, paper.y, paper.right - fold - margin - 6, paper.h)
    if page.picture:
        draw_framed(canvas, page.picture, Box(left.x, left.y, left.w, left.h - under))
    title = Box(right.x, right.y, right.w - tabs, head - 10)
    canvas.label(page.title, title, TextStyle(20 if small else 31, RUBRIC, "Bold"))
    canvas.fill(Box(right.x, title.bottom + 3, right.w, 1), FADED_INK)
    hand = TextStyle(13 if small else 15, FADED_INK)
    canvas.text(foot, right.centerx, right.bottom - hand.size * 0.6, hand, 0.5, right.w)

    body = Box(right.x, right.y + head, right.w, right.h - head - hand.leading - 4)
    if not small:
        rows = [replace(row, pen=row.pen.sized(21)) if isinstance(row, Row) else row for row in rows]
    listed = stack_height(canvas, rows, body.w) + 1
    room = max(body.h - listed - 8, body.h * 0.42)
    words = _words_that_fit(canvas, page, asked, Box(0, 0, body.w, room), small)
    told = min(room, stack_height(canvas, words, body.w) + 1)
    screen.pane("words").draw(canvas, Box(body.x, body.y, body.w, told), words)
    listed = min(listed, body.h - told - 8)
    screen.pane("rows").draw(canvas, Box(body.x, body.bottom - listed, body.w, listed), rows)
    caption = Box(left.x, left.bottom - under + 6, left.w, under - 8)
    return Spread(caption, Box(title.right, title.y, tabs, title.h))


def draw_chooser(canvas: Canvas, box: Box, presenter: Presenter, hero: Sheet) -> None:
    """Says who is to answer, and what they have to lose."""
    draw_portrait(canvas, Box(box.x, box.y, box.h, box.h), hero)
    x, room, seat = box.x + box.h + 8, box.w - box.h - 8, presenter.seats.asked
    shared = presenter.seats.shared and seat is not None
    name = f"{presenter.seats.name(seat or 0)}: {hero.name}" if shared else hero.name
    pen = TextStyle(box.h * 0.38, INK, "Bold")
    if shared:
        plate = Box(x - 4, box.y, min(canvas.width(name, pen), room) + 8, box.h * 0.52)
        canvas.fill(plate, presenter.seats.colour(seat or 0), 3)
    canvas.text(name, x, box.y + box.h * 0.26, pen, room=room)
    stakes = [f"STAMINA {score(hero.stamina)}", f"LUCK {score(hero.luck)}", means_of(presenter.view, hero)]
    pen = TextStyle(max(12, box.h * 0.3), FADED_INK)
    if canvas.width(dotted(*stakes), pen) > room:
        question = presenter.question
        priced = question and any(option.cost.silver for option in question.options)
        stakes = [stakes[1 if question and question.kind == "luck" else 2 if priced else 0]]
    canvas.text(dotted(*stakes), x, box.y + box.h * 0.74, pen, room=room)


def close_answered(panel: QuestionPanel) -> None:
    """Closes a panel. On a page, what follows is shown at once, so that the book never shuts in between."""
    app, presenter = panel.app, panel.presenter
    app.close(panel)
    if presenter.pages.current and not any(event.kind in ENDS_A_PAGE for event in presenter.latest):
        presenter.skip()
        app.screen.update(0)


def _words_that_fit(canvas: Canvas, page: StoryPage, asked: str, room: Box, small: bool) -> list[Block]:
    """Sets the page in the largest type that fits. Once it is answered, its opening gives way first."""
    for size in SMALL_TYPE_SIZES if small else TYPE_SIZES:
        pen = TextStyle(size, INK, "Regular")
        since = _since_the_opening(page, asked, pen)
        versions = [[*_opening(page.text, pen), *since]]
        if page.chosen and since:
            versions = [[*paragraphs(page.text, TextStyle(size * 0.8, FADED_INK, "Regular")), *since], since]
        for words in versions:
            if stack_height(canvas, words, room.w) < room.h:
                return words
    return versions[-1]


def _opening(text: str, pen: TextStyle) -> list[Block]:
    first, _, rest = text.strip().partition("\n")
    if not (first[:1].isupper() and first[1:2].isalpha()):
        return paragraphs(text, pen)
    return [OpeningParagraph(first, pen), *paragraphs(rest, pen)]


def _since_the_opening(page: StoryPage, asked: str, pen: TextStyle) -> list[Block]:
    news = TextStyle(max(13, pen.size * 0.78), FADED_INK)
    words: list[Block] = [Paragraph(page.chosen, TextStyle(pen.size, RUBRIC, "It"))] if page.chosen else []
    for event in page.lines:
        if event.throws:
            words.append(RollLine(event.text, event.throws, news))
        else:
            words += paragraphs(event.text, pen if event.kind in NARRATED else news)
    return words if asked == page.text else [*words, *paragraphs(asked, pen)]


class IllustratedPage(Screen):
    """Shows a page on which nothing is left to choose. Any player may turn it."""

    def __init__(self, dungeon: DungeonHost, page: StoryPage) -> None:
        super().__init__(dungeon.app)
        self._pages, self._page = dungeon.presenter.pages, page
        self._age, self.focus = 0.0, "continue"
        self.app.sound.cue("page")

    def update(self, dt: float) -> float:
        self._age += dt
        rest = super().update(dt)
        return rest if self._age >= TOO_SOON else min(rest, TOO_SOON - self._age)

    def compose(self, canvas: Canvas) -> None:
        cap = "" if self.app.devices.last == "mouse" else self.app.cap("confirm")
        spread = draw_page(self, canvas, self._page, [Row("continue", "Continue", self.back, cap=cap)], "")
        pen = TextStyle(spread.caption.h * 0.36, FADED_INK, "It")
        canvas.text(self.app.content.adventure.name, *spread.caption.center, pen, 0.5, spread.caption.w)

    def back(self) -> None:
        if self._age >= TOO_SOON:
            self._pages.close()
            self.app.close(self)
            self.app.screen.update(0)  # opens any next page before the map can show
