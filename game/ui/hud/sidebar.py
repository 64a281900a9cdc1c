"""The panels at the top right: the minimap with the place and the round, and what the party is after."""

from collections.abc import Callable

from game.app.descriptions.heroes import ambition_progress
from game.app.descriptions.intents import objective_words
from game.app.descriptions.rules import counter_rows, floor_name
from game.content.field_types import money_words
from game.content.text_normalisation import place_name
from game.engine.view import Aim, Aspiration
from game.ui.gameplay.presenter import Presenter
from game.ui.hud.automap import Automap, MapExtent
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import BAD, CAPTION, GOLD, GOOD, SMALL, STRONG, TEXT, TextStyle

COUNTER_PITCH, HEAD, GAP, FOLDED = 20, 23, 4, 28
NOTE = TextStyle(13, TEXT, "Regular")


def draw_sidebar(
    canvas: Canvas, column: Box, presenter: Presenter, automap: Automap, open_map: Callable[[], object]
) -> None:
    view, room = presenter.shown, column.copy()

    def take(height: float) -> Box:
        panel = Box(room.x, room.y, room.w, height)
        room.y, room.h = room.y + height + GAP, room.h - height - GAP
        return panel

    panel = take(130 if column.h >= 300 else 108)
    canvas.control("automap", "Map", panel, open_map, stop=False)
    _draw_place(canvas, panel, presenter, automap)
    if terms := _terms(presenter):
        canvas.panel(panel := take(24), theme.WARNING)
        canvas.text(terms, *panel.center, CAPTION.inked(BAD), 0.5, panel.w - 10)
    for words in map(objective_words, view.objectives):
        if (height := canvas.depth(words, room.w - 18, NOTE) + HEAD + 7) <= room.h:
            canvas.section(_draw_objective, take(height), words)
    if rows := tuple(counter_rows(view)[: max(int((room.h - 12) // COUNTER_PITCH), 0)]):
        canvas.section(_draw_counters, take(len(rows) * COUNTER_PITCH + 12), rows)
    if view.goal and room.h >= FOLDED and not view.round:
        goal = take(_goal_depth(canvas, room, _aims(view.goal, playing := presenter.question is not None)))
        canvas.section(_draw_goal, goal, view.goal, playing)
    hero = next((hero for hero in view.heroes if hero.id == presenter.actor.id), None)
    if hero and (aim := hero.ambition) and aim.state != "lost" and not view.round:
        height = canvas.depth(aim.description, room.w - 18, NOTE) + HEAD + 24
        if height <= room.h:
            canvas.section(_draw_ambition, take(height), hero.name, aim)


def _draw_place(canvas: Canvas, panel: Box, presenter: Presenter, automap: Automap) -> None:
    view = presenter.shown
    canvas.panel(panel, theme.PANEL)
    name = place_name(view.area) or presenter.game.content.adventure.name
    style = STRONG.sized(16 if panel.w > 150 else 14).inked(GOLD)
    canvas.label(name, Box(panel.x + 9, panel.y + 3, panel.w - 18, 28), style, 0.5)
    well = Box(panel.x + 7, panel.y + 31, panel.w - 14, panel.h - 54)
    canvas.panel(well, theme.WELL)
    extent = MapExtent(well.inflate(-6, -6), view.focus, max(3, round(4 * canvas.unit)), canvas.unit)
    automap.draw(
        canvas, extent, view, presenter.game.content.surfaces, presenter.notes, presenter.session.old_map
    )
    hours, minutes = divmod(view.clock // 60, 60)
    floor = floor_name(presenter.game.content, view.focus.floor)
    spent = (
        f"{f'{hours} h ' if hours else ''}{minutes} min{'' if floor else ' in'}"
        if hours or minutes or floor
        else "Just set out"
    )
    when = f"Round {view.round}" if view.round else spent
    both = f"{floor} · {when}"
    when = both if floor and canvas.width(both, SMALL) * 0.85 < panel.w - 18 else floor or when
    canvas.text(when, panel.centerx, panel.bottom - 13, SMALL, 0.5, panel.w - 18)


def _terms(presenter: Presenter) -> str:
    """Returns a heading for a fight that is one at a time or has no escape, or else ""."""
    view = presenter.shown
    foes = [figure for figure in view.figures if figure.side == "foe" and figure.aware and view.round]
    if len(foes) > 1 and all(foe.one_at_a_time for foe in foes):
        return "ONE AT A TIME"
    return "" if presenter.rules.free_flight or all(foe.escape for foe in foes) else "NO ESCAPE"


def _draw_objective(canvas: Canvas, panel: Box, words: str) -> None:
    canvas.panel(panel, theme.PANEL)
    canvas.text("YOUR AIM", panel.centerx, panel.y + 14, CAPTION, 0.5)
    canvas.prose(words, Box(panel.x + 9, panel.y + HEAD, panel.w - 18, 0), NOTE.inked(GOLD))


def _draw_counters(canvas: Canvas, panel: Box, rows: tuple[tuple[str, str], ...]) -> None:
    canvas.panel(panel, theme.PANEL)
    for n, (name, value) in enumerate(rows):
        y = panel.y + 6 + (n + 0.5) * COUNTER_PITCH
        end = canvas.text(value, panel.right - 11, y, NOTE.inked(GOLD), 1).left
        canvas.text(name, panel.x + 11, y, NOTE.inked(TEXT), room=end - panel.x - 17)


def _draw_ambition(canvas: Canvas, panel: Box, hero: str, aim: Aspiration) -> None:
    canvas.panel(panel, theme.PANEL)
    canvas.text(f"{hero.upper()}’S AMBITION", panel.centerx, panel.y + 14, CAPTION, 0.5, panel.w - 14)
    canvas.prose(aim.description, Box(panel.x + 9, panel.y + HEAD, panel.w - 18, 0), NOTE)
    end = canvas.text(money_words(aim.pays), panel.right - 9, panel.bottom - 13, NOTE.inked(GOLD), 1).left
    pen = NOTE.inked(GOOD if aim.state == "met" else theme.DIM)
    canvas.text(ambition_progress(aim), panel.x + 9, panel.bottom - 13, pen, room=end - panel.x - 13)


def _aims(goal: tuple[Aim, ...], playing: bool) -> tuple[Aim, ...]:
    return (*goal, Aim("Now leave alive", False)) if playing and all(aim.met for aim in goal) else goal


def _goal_depth(canvas: Canvas, room: Box, aims: tuple[Aim, ...]) -> float:
    """Returns the height of the goal's panel, which is only a heading if there is no room for more."""
    depth = HEAD + sum(canvas.depth(aim.words, room.w - 34, NOTE) + 2 for aim in aims) + 6
    return depth if depth <= room.h else FOLDED


def _draw_goal(canvas: Canvas, panel: Box, goal: tuple[Aim, ...], playing: bool) -> None:
    wide, met = panel.w - 34, sum(aim.met for aim in goal)
    canvas.panel(panel, theme.PANEL)
    canvas.text(f"GOAL: {met} OF {len(goal)}", panel.centerx, panel.y + 14, CAPTION, 0.5)
    y = panel.y + HEAD
    for aim in _aims(goal, playing) if panel.h > FOLDED else ():
        tick = Box(panel.x + 8, y + 1, 15, 15)
        canvas.panel(tick, theme.SLOT._replace(edge=GOOD if aim.met else theme.FAINT))
        if aim.met:
            canvas.text("✓", *tick.center, TextStyle(11, GOOD, "Bold"), 0.5)
        y = canvas.prose(aim.words, Box(panel.x + 27, y, wide, 0), NOTE.inked(GOOD if aim.met else TEXT)) + 2
