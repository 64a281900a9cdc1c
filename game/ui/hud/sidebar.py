"""The right-hand column: where the party is, who is in sight, and the goal."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from string import digits

from game.app.descriptions.intents import objective_words
from game.app.descriptions.rules import counter_rows, floor_name
from game.content.text_normalisation import place_name
from game.engine.navigation.points_of_interest import is_near
from game.engine.view import Aim, Figure, View
from game.rules.grid import Pos, steps_between
from game.ui.gameplay.presenter import Presenter
from game.ui.hud.automap import Automap, MapExtent
from game.ui.hud.hero_cards import OnPick
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import CAPTION, GOLD, GOOD, NOTE, SMALL, STRONG, TEXT, TextStyle

COUNTER_PITCH = 22
HEAD = 28


def draw_sidebar(
    canvas: Canvas,
    column: Box,
    presenter: Presenter,
    automap: Automap,
    target: int | None,
    open_map: Callable[[], object],
    pick: OnPick,
) -> None:
    view = presenter.shown
    others = _worth_listing(view)
    room = column.copy()
    if column.h >= 300 or not others:
        panel = Box(column.x, column.y, column.w, min(208, max(column.h * 0.45, 130)))
        canvas.control("automap", "Map", panel, open_map, stop=False)
        _draw_place(canvas, panel, presenter, automap)
        room = Box(column.x, panel.bottom + 8, column.w, column.bottom - panel.bottom - 8)
    for objective in view.objectives:
        words = objective_words(objective)
        panel = Box(room.x, room.y, room.w, canvas.depth(words, room.w - 22, NOTE) + HEAD + 10)
        if panel.h <= room.h:
            canvas.section(_draw_objective, panel, words)
            room = Box(room.x, panel.bottom + 8, room.w, room.bottom - panel.bottom - 8)
    if others:
        room = _draw_sight(canvas, room, _terms(presenter, others), others, target, pick)
    if rows := tuple(counter_rows(view)[: max(int((room.h - 12) // COUNTER_PITCH), 0)]):
        panel = Box(room.x, room.y, room.w, len(rows) * COUNTER_PITCH + 12)
        canvas.section(_draw_counters, panel, rows)
        room = Box(room.x, panel.bottom + 8, room.w, room.bottom - panel.bottom - 8)
    if view.goal and room.h >= 30 and not view.round:
        canvas.section(_draw_goal, room, view.goal, presenter.question is not None)


def _worth_listing(view: View) -> list[Figure]:
    """Returns the figures to list, foes first. Bystanders are left out in a fight, or if far off."""
    bystanders = [f for f in view.figures if f.side == "neutral" and is_near(view.focus, f.pos)]
    # To list one that passes for furniture would give it away.
    bystanders = [f for f in bystanders if not f.sprite.startswith("props/")]
    carded = {card.id for card in view.companions}
    return [f for side in ("foe", "ally") for f in view.figures if f.side == side and f.id not in carded] + (
        [] if view.round else _by_squad(bystanders, view.focus)
    )


def _by_squad(bystanders: list[Figure], here: Pos) -> list[Figure]:
    """Replaces the bystanders who share a name with the nearest of them, and their number."""
    squads = defaultdict(list)
    for figure in bystanders:
        squads[figure.name.rstrip(digits).rstrip()].append(figure)
    nearest = {name: min(squad, key=lambda f: steps_between(here, f.pos)) for name, squad in squads.items()}
    return [
        replace(figure, name=f"{name} ×{len(squads[name])}") if len(squads[name]) > 1 else figure
        for name, figure in nearest.items()
    ]


def _draw_place(canvas: Canvas, panel: Box, presenter: Presenter, automap: Automap) -> None:
    view = presenter.shown
    canvas.panel(panel, theme.PANEL)
    name = place_name(view.area) or presenter.game.content.adventure.name
    style = STRONG.sized(17 if panel.w > 150 else 14).inked(GOLD)
    canvas.label(name, Box(panel.x + 9, panel.y + 4, panel.w - 18, 30), style, 0.5)
    well = Box(panel.x + 9, panel.y + 35, panel.w - 18, panel.h - 62)
    canvas.panel(well, theme.WELL)
    extent = MapExtent(well.inflate(-6, -6), view.focus, max(3, round(6 * canvas.unit)), canvas.unit)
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
    canvas.text(when, panel.centerx, panel.bottom - 15, SMALL, 0.5, panel.w - 18)


def _terms(presenter: Presenter, figures: list[Figure]) -> str:
    """Returns a heading for a fight that is one at a time or has no escape, or else ""."""
    foes = [figure for figure in figures if figure.side == "foe" and figure.aware and presenter.shown.round]
    if len(foes) > 1 and all(foe.one_at_a_time for foe in foes):
        return "ONE AT A TIME"
    return "" if presenter.rules.free_flight or all(foe.escape for foe in foes) else "NO ESCAPE"


def _draw_sight(
    canvas: Canvas, room: Box, terms: str, figures: list[Figure], target: int | None, pick: OnPick
) -> Box:
    """Draws the list of figures in sight. Returns the room left under it."""
    pitch = max(34, min(54, (room.h - HEAD - 6) / len(figures)))
    fit = max(1, int((room.h - HEAD - 5) / pitch))
    listed = figures[:fit]
    if hidden := [figure for figure in figures[fit:] if figure.id == target]:
        listed[-1:] = hidden
    panel = Box(room.x, room.y, room.w, HEAD + len(listed) * pitch + 6)
    canvas.panel(panel, theme.PANEL)
    heading = (terms or "IN SIGHT") if len(listed) == len(figures) else f"{len(figures)} IN SIGHT"
    canvas.text(heading, panel.centerx, panel.y + 16, CAPTION, 0.5)
    for n, figure in enumerate(listed):
        slot = Box(panel.x + 8, panel.y + HEAD + n * pitch, panel.w - 16, pitch - 3)
        canvas.section(_draw_figure, slot, figure, figure.id == target, 15 if pitch > 44 else 13, pick)
    return Box(room.x, panel.bottom + 8, room.w, room.bottom - panel.bottom - 8)


def _draw_figure(canvas: Canvas, slot: Box, figure: Figure, aimed_at: bool, size: int, pick: OnPick) -> None:
    press = partial(pick, "figure", figure.id)
    over = canvas.control(("figure", figure.id), figure.name, slot, press, stop=False)
    canvas.panel(slot, theme.TARGET._replace(studs=True) if over or aimed_at else theme.ROW)
    icon = Box(slot.x + 2, slot.y + 1, min(slot.h, slot.w * 0.28), slot.h - 2)
    two_lines = figure.side == "neutral" and slot.h > 40
    if len(canvas.wrap(figure.name, slot.w - icon.w - 12, TextStyle(12))) <= (2 if two_lines else 1):
        canvas.picture(canvas.pictures.head(canvas.pictures.variant(figure.sprite, figure.id)), icon)
    else:
        icon.w = 2  # the name needs the room
    left, right, gap = icon.right + 3, slot.right - 7, min(10, slot.h * 0.22)
    if figure.side == "neutral":
        canvas.label(figure.name, Box(left, slot.y, right - left, slot.h), TextStyle(size))
        return
    canvas.text(figure.name, left, slot.centery - gap + 1, TextStyle(size), room=right - left)
    stamina = f"{figure.stamina.now}/{figure.stamina.initial}"
    end = canvas.text(stamina, right, slot.centery + gap, SMALL.sized(size - 2), 1).left - 5
    canvas.gauge(Box(left, slot.centery + gap - 4, end - left, 8), figure.stamina.now, figure.stamina.initial)


def _draw_objective(canvas: Canvas, panel: Box, words: str) -> None:
    canvas.panel(panel, theme.PANEL)
    canvas.text("YOUR AIM", panel.centerx, panel.y + 16, CAPTION, 0.5)
    canvas.prose(words, Box(panel.x + 11, panel.y + HEAD, panel.w - 22, 0), NOTE.inked(GOLD))


def _draw_counters(canvas: Canvas, panel: Box, rows: tuple[tuple[str, str], ...]) -> None:
    canvas.panel(panel, theme.PANEL)
    for n, (name, value) in enumerate(rows):
        y = panel.y + 6 + (n + 0.5) * COUNTER_PITCH
        end = canvas.text(value, panel.right - 11, y, NOTE.inked(GOLD), 1).left
        canvas.text(name, panel.x + 11, y, NOTE.inked(TEXT), room=end - panel.x - 17)


def _draw_goal(canvas: Canvas, room: Box, goal: tuple[Aim, ...], playing: bool) -> None:
    wide, met = room.w - 42, sum(aim.met for aim in goal)
    aims = (*goal, Aim("Now leave alive", False)) if met == len(goal) and playing else goal
    depth = HEAD + sum(canvas.depth(aim.words, wide, NOTE) + 6 for aim in aims) + 6
    panel = Box(room.x, room.y, room.w, depth if depth <= room.h else 30)
    canvas.panel(panel, theme.PANEL)
    canvas.text(f"GOAL: {met} OF {len(goal)}", panel.centerx, panel.y + 16, CAPTION, 0.5)
    y = panel.y + HEAD + 2
    for aim in aims if depth <= room.h else ():
        tick = Box(panel.x + 11, y + 1, 16, 16)
        canvas.panel(tick, theme.SLOT._replace(edge=GOOD if aim.met else theme.FAINT))
        if aim.met:
            canvas.text("✓", *tick.center, TextStyle(11, GOOD, "Bold"), 0.5)
        y = canvas.prose(aim.words, Box(panel.x + 33, y, wide, 0), NOTE.inked(GOOD if aim.met else TEXT)) + 6
