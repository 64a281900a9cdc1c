"""Draws the whole HUD, and decides what is marked on the dungeon between its panels."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import pygame as pg

from game.rules.grid import Pos
from game.ui.gameplay import option_lookup
from game.ui.gameplay.available_actions import bar_actions
from game.ui.gameplay.bar_action import BarAction
from game.ui.gameplay.hint_tracker import HintTracker
from game.ui.gameplay.hints import hints_due
from game.ui.gameplay.lessons import Hint
from game.ui.gameplay.party_controller import PartyController
from game.ui.hud import early_orders
from game.ui.hud.action_bar import draw_bar, draw_caption, draw_strip
from game.ui.hud.automap import Automap
from game.ui.hud.companion_cards import draw_party
from game.ui.hud.dice_tray import draw_tray
from game.ui.hud.hotbar import says_it_all
from game.ui.hud.lantern_gauge import draw_lantern
from game.ui.hud.layout import HudLayout, lay_out
from game.ui.hud.lesson_caption import draw_lesson
from game.ui.hud.narration_panel import draw_parchment
from game.ui.hud.quick_prompts import draw_house_rule_prompt, draw_luck_offer
from game.ui.hud.sidebar import draw_sidebar
from game.ui.hud.tooltip import draw_tooltip, place_tooltip
from game.ui.hud.tooltip_content import Tooltip, cell_tooltip, figure_tooltip, target_tag
from game.ui.hud.turn_banner import TALL, draw_turn_banner
from game.ui.render.options import Marks
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host


@dataclass(frozen=True)
class Aiming:
    """An order that is being aimed."""

    slot: str
    words: str  # all that it would do
    controls: str
    tag: Tooltip | None = None  # None where it cannot be aimed
    cells: frozenset[Pos] = frozenset()  # that the tag keeps off, if it can


class Hud:
    def __init__(
        self,
        app: Host,
        controller: PartyController,
        run: Callable[[str], object],
        pick: Callable[[str, int], object],
    ) -> None:
        self._app, self._controller, self._presenter = app, controller, controller.presenter
        self._run, self._pick = run, pick
        self._automap = Automap()
        self._covered: list[Box] = []
        self._anchors: list[pg.Rect | None] = []
        self._bar: list[BarAction] = []
        self._answers = False  # the bar holds the answers to a question
        self._lean = 1.0  # the tooltip keeps to the side that it was last on
        self._last_tip = Box(), Box()  # its subject, and its place
        self._lessons = HintTracker(self._presenter)
        self.hint: Hint | None = None
        self.tip: Box | None = None
        self.clear, self.marks = pg.Rect((0, 0), app.display.size), Marks()

    def shows_dungeon(self, x: float, y: float) -> bool:
        return not any(box.collidepoint(x, y) for box in self._covered)

    def has_shifted(self) -> bool:
        """Returns whether the dungeon has moved under the tooltip and pointer since the last call.

        A glide counts once, when it ends, so that the panels are not laid out again for each frame of it.
        """
        if self._presenter.renderer.gliding:
            return False
        view, before = self._presenter.view, self._anchors
        self._anchors = [
            *map(self._presenter.renderer.rect_of, (view.focus, *(figure.pos for figure in view.figures)))
        ]
        self._anchors += self._presenter.renderer.tag_rects()
        return self._anchors != before

    def dismiss_hint(self) -> None:
        if self.hint and not self.hint.done:
            self._retire([self.hint.id])

    def end_lessons(self) -> None:
        if finished := self._lessons.finished():
            self._retire(finished)

    def _retire(self, hints: list[str]) -> None:
        self.hint = None
        self._app.change(hints_seen=(*self._app.settings.hints_seen, *hints))

    def draw(self, canvas: Canvas, cursor: Pos | None, *, steered: bool, prompt: str = "") -> None:
        """Draws every panel. `cursor` is the cell pointed at. Unless `steered`, it takes no input."""
        presenter, layout = self._presenter, lay_out(canvas.box)
        if not (self._bar and presenter.renderer.busy and (presenter.shown.round or not presenter.exploring)):
            self._bar = bar_actions(self._controller)  # or it would tell how the animation ends
            self._answers = bool(presenter.gamble or presenter.quick)
        bar = self._bar
        self._draw_foot(canvas, layout)
        self._draw_corners(canvas, layout)
        draw_bar(canvas, layout, bar, self._app.cap, self._run, answers=self._answers)
        self._draw_turn(canvas, layout)
        self._covered = [*map(canvas.points, canvas.panels), layout.bar.inflate(24, 12)]
        captions = self._draw_captions(canvas, layout, bar, prompt, hints=steered)
        target, tooltip = self._subject(canvas, cursor, always=not steered)
        self.clear, self.marks = canvas.pixels(layout.clear), self._controller.marks(cursor, target)
        self.tip = self._place(canvas, tooltip, layout.clear, captions) if tooltip else None
        if tooltip and self.tip is None and cursor is not None:
            self.tip = layout.side  # the dungeon has no free place for it
        else:
            self._draw_side(canvas, layout)
        if tooltip and self.tip:
            draw_tooltip(canvas, tooltip, self.tip)
        if not steered:
            canvas.controls.clear()

    def draw_aiming(self, canvas: Canvas, aiming: Aiming, run: Callable[[str], object]) -> None:
        """Draws the panels while an order is aimed, with what it would do in the narration's place."""
        layout, tag = lay_out(canvas.box), aiming.tag
        style = theme.WARNING if tag is None or tag.hostile else theme.HINT
        layout.keep_above(draw_strip(canvas, layout.strip.union(layout.tray), aiming.words, style))
        self._draw_corners(canvas, layout)
        self._draw_turn(canvas, layout)
        self._draw_side(canvas, layout)
        canvas.controls.clear()
        confirm = BarAction("confirm", "Confirm", "", aiming.controls, open=bool(tag), obvious=True)
        slots = [
            offer
            for offer in bar_actions(self._controller)
            if not offer.obvious and offer.command != "confirm"
        ]
        draw_bar(canvas, layout, [confirm, *slots], self._app.cap, run, chosen=aiming.slot)
        self._covered = [*map(canvas.points, canvas.panels), layout.bar.inflate(24, 12)]
        self.clear, self.tip = canvas.pixels(layout.clear), None
        if tag:
            self.tip = self._place(canvas, tag, layout.clear, [], aiming.cells)
        if tag and self.tip:
            draw_tooltip(canvas, tag, self.tip)

    def draw_above(self, canvas: Canvas, drawer: Box, subject: int | None) -> None:
        """Draws only the panels that stay in sight while a drawer is open."""
        layout = lay_out(canvas.box)
        layout.keep_above(drawer)
        self._draw_cards(canvas, layout.party)
        self._draw_turn(canvas, layout)
        self._draw_side(canvas, layout)
        canvas.controls.clear()
        self._look_at(canvas, layout, subject)

    def draw_beside(self, canvas: Canvas, subject: int | None, turn: Callable[[], object]) -> HudLayout:
        """Draws only the panels that stay in sight while a list of choices is docked."""
        layout = lay_out(canvas.box)
        self._draw_foot(canvas, layout, turn)
        if not layout.dock.colliderect(layout.party):
            live = canvas.controls.copy()
            self._draw_cards(canvas, layout.party)
            canvas.controls[:] = live
            layout.clear.w = layout.dock.left - layout.clear.left
            self._draw_turn(canvas, layout)
        self._look_at(canvas, layout, subject)
        return layout

    def _look_at(self, canvas: Canvas, layout: HudLayout, subject: int | None) -> None:
        figure = self._presenter.figure(subject)
        self.clear, self.tip = canvas.pixels(layout.clear), None
        self.marks = Marks(self._presenter.actor.id, subject if figure and figure.side == "foe" else None)

    def _draw_turn(self, canvas: Canvas, layout: HudLayout) -> None:
        """Draws the turn banner in a shared game, and takes its strip out of `layout.clear`."""
        if self._presenter.seats.shared:
            clear = layout.clear
            draw_turn_banner(canvas, Box(clear.x, clear.y, clear.w - 4, TALL), self._presenter)
            clear.y, clear.h = clear.y + TALL + 6, clear.h - TALL - 6
            if (early := self._controller.early_orders).in_use:
                strip = Box(clear.x, clear.y, clear.w - 4, early_orders.TALL)
                early_orders.draw_early_orders(canvas, strip, early.shown(), self._presenter.seats)
                clear.y, clear.h = clear.y + strip.h + 6, clear.h - strip.h - 6

    def _draw_corners(self, canvas: Canvas, layout: HudLayout) -> None:
        view, more = self._presenter.shown, self._app.cap("more")
        cap = self._app.cap("lantern") or f"{more} {more}".strip()
        self._draw_cards(canvas, draw_lantern(canvas, layout.lantern, layout.party, view, cap, self._run))

    def _draw_cards(self, canvas: Canvas, column: Box) -> None:
        presenter, gamebook = self._presenter, bool(self._presenter.rules.rolled_scores)
        draw_party(canvas, column, presenter.shown, presenter.actor.id, self._pick, stores=gamebook)

    def _draw_side(self, canvas: Canvas, layout: HudLayout) -> None:
        before = len(canvas.panels)
        draw_sidebar(canvas, layout.side, self._presenter, self._automap, partial(self._run, "map"))
        self._covered += map(canvas.points, canvas.panels[before:])

    def _draw_foot(self, canvas: Canvas, layout: HudLayout, turn: Callable[[], object] | None = None) -> None:
        """Draws the narration and the dice, and takes the room that they need out of `layout`."""
        presenter, narration, cap = self._presenter, self._presenter.narration, self._app.cap("confirm")
        clicked = turn or (lambda: self._run("confirm" if narration.overflow else "log"))
        asking, paper = not (presenter.renderer.busy or presenter.session.bot_is_asked), layout.prompt
        if presenter.gamble and asking:
            narration.overflow = []  # what is unread keeps until the parchment is free again
            draw_luck_offer(canvas, paper, presenter, presenter.gamble)
        elif presenter.quick and asking:
            narration.overflow = []
            draw_house_rule_prompt(canvas, paper, presenter, presenter.quick)
        else:
            paper = draw_parchment(canvas, layout, narration, cap, clicked, presenter.shown)
        if presenter.shown.round and not presenter.rules.manoeuvres:
            layout.keep_above(layout.prompt)  # or the camera would bob at every wound
        layout.keep_above(paper)
        before = len(canvas.panels)
        draw_tray(canvas, layout.tray, presenter.rolls, partial(self._run, "log"))
        for panel in map(canvas.points, canvas.panels[before:]):
            layout.keep_above(panel)

    def _draw_captions(
        self, canvas: Canvas, layout: HudLayout, bar: list[BarAction], prompt: str, *, hints: bool
    ) -> list[Box]:
        app, presenter, boxes = self._app, self._presenter, []
        figures, clear = self._figures(canvas), layout.clear
        idle = not presenter.renderer.busy and not self._controller.walk and not presenter.narration.overflow
        self.hint = None
        if hints and idle and app.settings.hints and (clear.h > 300 or not presenter.notice):
            due = hints_due(presenter, app.devices.last, app.cap)
            hint = next((hint for hint in due if hint.id not in app.settings.hints_seen), None)
            if hint and not hint.done:
                self.hint = hint
                boxes.append(draw_caption(canvas, clear, hint.words, theme.HINT, figures, top=True))
            elif hint and (box := draw_lesson(canvas, clear, hint.words, figures)):
                self.hint = hint
                self._lessons.note_shown(hint)
                boxes.append(box)
        bar = [offer for offer in bar if offer.words]
        focused = next((offer for offer in bar if canvas.focus == ("bar", offer.command)), None)
        obvious = next((offer for offer in bar if offer.obvious and offer.command == "confirm"), None)
        at_the_foot = partial(draw_caption, canvas, clear, top=False)
        if focused or prompt:
            boxes.append(at_the_foot(focused.caption if focused else prompt, theme.BUTTON, figures))
        elif (
            obvious
            and idle
            and not (presenter.session.bot_is_asked or says_it_all(canvas, layout.gold, obvious))
        ):
            style = theme.WARNING if obvious.highlighted else theme.BUTTON
            boxes.append(
                at_the_foot(obvious.words, style, figures, cap=app.cap("confirm"), needed=obvious.highlighted)
            )
        if presenter.notice and not prompt:
            above = Box(clear.x, clear.y, clear.w, clear.h - sum(b.h + 4 for b in boxes[bool(self.hint) :]))
            style = theme.WARNING if presenter.warned else theme.BUTTON
            boxes.append(draw_caption(canvas, above, presenter.notice, style, figures, top=False))
        return boxes

    def _subject(
        self, canvas: Canvas, cursor: Pos | None, *, always: bool
    ) -> tuple[int | None, Tooltip | None]:
        """Returns the foe to ring, and a tooltip for what is pointed at or else for the fight's target."""
        presenter = self._presenter
        if presenter.renderer.busy or presenter.question is None:
            return None, None
        target = self._controller.target if presenter.fighting else presenter.opponent
        pointed = option_lookup.figure_on(presenter, cursor) if cursor else None
        if pointed:
            return pointed.id if pointed.side == "foe" else target, figure_tooltip(presenter, pointed)
        tooltip = cell_tooltip(presenter, cursor, always=always) if cursor else None
        if tooltip is None and cursor is None and presenter.fighting and (foe := presenter.figure(target)):
            enter = option_lookup.default_option(presenter, self._controller.aimed)
            order = enter and (enter.means or enter)
            aimed = order if order and order.action.target == foe.id else None
            tooltip = target_tag(presenter, foe, aimed)
        return target, tooltip

    def _place(
        self, canvas: Canvas, tooltip: Tooltip, clear: Box, captions: list[Box], aimed: Iterable[Pos] = ()
    ) -> Box | None:
        """Returns a place clear of every figure, and if there is room, of arrows, marks and ways out too."""
        renderer = self._presenter.renderer
        figure = self._presenter.figure(tooltip.about) if isinstance(tooltip.about, int) else None
        if not (rect := renderer.rect_of(figure.pos if figure else tooltip.about)):
            return None
        subject, avoid = canvas.points(rect), self._figures(canvas) + captions
        marked, escapes = (
            [canvas.points(square) for square in map(renderer.rect_of, cells) if square]
            for cells in (
                {*aimed, *option_lookup.marked(self._presenter)},
                option_lookup.escapes(self._presenter),
            )
        )
        arrows = [*avoid, *map(canvas.points, renderer.arrow_rects())]
        for taken in ([*arrows, *marked, *escapes], [*arrows, *marked], arrows, avoid):
            if tip := place_tooltip(canvas, tooltip, subject, clear, taken, self._lean):
                about, last = self._last_tip
                # It stays where it is while that will do, or it would hop about as figures breathe.
                stays = (about, last.size) == (subject, tip.size) and clear.contains(last)
                tip = last if stays and last.collidelist(taken) < 0 else tip
                self._last_tip = subject, tip
                self._lean = round(tip.centerx - subject.centerx) or self._lean
                return tip
        return None

    def _figures(self, canvas: Canvas) -> list[Box]:
        """Returns the box of each figure on the screen, and of each badge and name on the map."""
        renderer = self._presenter.renderer
        drawn = renderer.figure_rects()
        # With its cell, a figure's box stays the same while it breathes.
        cells = ((figure.id, renderer.rect_of(figure.pos)) for figure in self._presenter.view.figures)
        boxes = [cell.union(drawn[id]) for id, cell in cells if cell and id in drawn]
        return [*map(canvas.points, (*boxes, *renderer.tag_rects()))]
