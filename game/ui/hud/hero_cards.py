"""A card for the acting hero, and a compact one for each of the rest, with the order they have declared."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.app.descriptions.heroes import STATES, meals_carried
from game.app.descriptions.text_formatting import score
from game.content.field_types import SILVER_IN_GOLD
from game.engine.house_rules.power import PowerPoints, has_power
from game.engine.setup import Table, name_of
from game.engine.view import Sheet, View
from game.ui.widgets import theme
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import BAD, GOLD, INK, SMALL, STRONG, TEXT, PanelStyle, TextStyle

TALL, MIDDLING, SHORT, STORES, SHELF, ORDER = 106, 60, 36, 24, 30, 17
COMPACT_WIDTH, GAP = 196, 4
SMALLEST_BADGE = 12
READY = "READY"
OnPick = Callable[[str, int], object]  # the part of a card that was clicked, and whose it is


class CardSize(NamedTuple):
    """The heights of a card's parts, from the top. A part of height 0 is left out."""

    main: float
    stores: float
    shelf: float
    order: float


def draw_cards(
    canvas: Canvas, column: Box, view: View, acting: int, pick: OnPick, *, stores: bool = False
) -> float:
    """Draws the cards, and returns where they end."""
    y = column.y
    for hero, size in zip(view.heroes, _sizes(column, view, acting, stores), strict=True):
        box = Box(column.x, y, column.w if size.main >= TALL else min(column.w, COMPACT_WIDTH), sum(size))
        active, y = hero.id == acting, box.bottom + GAP
        canvas.section(
            _draw_card, box, size, hero, active, _tag(hero, active, view.round > 0), view.table, pick
        )
    return y - GAP


def _sizes(column: Box, view: View, acting: int, stores: bool) -> list[CardSize]:
    """Returns the fullest cards that the column has room for."""
    room = column.h - GAP * (len(view.heroes) - 1)
    large = TALL if column.w >= 220 else MIDDLING + 4
    shelf = SHELF if any(hero.id == acting and len(_badges(hero)) > 2 for hero in view.heroes) else 0
    least = CardSize(min(SHORT, room / len(view.heroes)), 0, 0, 0)
    short = SHORT + 10 if len(view.heroes) <= 4 else SHORT
    for own, other in (
        (CardSize(large, STORES if stores else 0, shelf, 0), CardSize(short, 0, 0, ORDER)),
        (CardSize(large, STORES if stores else 0, shelf, 0), CardSize(SHORT, 0, 0, ORDER)),
        (CardSize(large, 0, 0, 0), CardSize(SHORT - 4, 0, 0, ORDER)),
        (CardSize(large, 0, 0, 0), CardSize(SHORT - 6, 0, 0, 0)),
    ):
        sizes = [
            own if hero.id == acting else other if _order_of(hero) else other._replace(order=0)
            for hero in view.heroes
        ]
        if sum(map(sum, sizes)) <= room:
            return sizes
    return [least] * len(view.heroes)


def _draw_card(
    canvas: Canvas, box: Box, size: CardSize, hero: Sheet, active: bool, tag: str, table: Table, pick: OnPick
) -> None:
    card = Box(box.x, box.y, box.w, size.main)
    canvas.control(("sheet", hero.id), hero.name, box, partial(pick, "sheet", hero.id), stop=False)
    canvas.panel(box, theme.ACTIVE if active else theme.PANEL)
    if size.stores:
        _draw_stores(canvas, Box(card.x + 12, card.bottom - 7, card.w - 24, STORES), hero)
    if size.shelf:
        _draw_badges(canvas, _badges(hero), box.right - 12, box.bottom - 20, box.w - 24, 28)
    if size.order:
        _draw_order(canvas, Box(box.x + 8, card.bottom - 4, box.w - 16, size.order), hero)
    above = replace(hero, awareness=None) if size.stores else hero
    frame = (_draw_tall if size.main >= TALL else _draw_short)(
        canvas, card, above, active, "" if size.order else tag, [] if size.shelf else _badges(hero)
    )
    if table.is_shared:
        _draw_player(canvas, card, frame, table, hero.seat)
    canvas.control(("face", hero.id), hero.name, frame, partial(pick, "face", hero.id), stop=False)


def _order_of(hero: Sheet) -> str:
    return hero.declared.words if hero.declared and hero.declared.verb else ""


def _draw_order(canvas: Canvas, line: Box, hero: Sheet) -> None:
    """Draws a hero's declared order, without its last words if the whole of it has no room."""
    words, pen = _order_of(hero), TextStyle(13)
    room = canvas.text("✓", line.right, line.centery, pen.inked(theme.GOOD), 1).left - 4 - line.x
    first, *rest = canvas.wrap(words, room / 0.9, pen)
    if rest:
        first = canvas.wrap(words, room - canvas.width(" …", pen), pen)[0] + " …"
    canvas.text(first, line.x, line.centery, pen, room=room)


def draw_portrait(canvas: Canvas, frame: Box, hero: Sheet) -> None:
    canvas.panel(frame, PanelStyle(hero.colour, theme.PANEL.edge))
    canvas.picture(hero.portrait, frame.inflate(-3, -3), 3, grey=hero.state in ("fallen", "dead", "gone"))


def _draw_player(canvas: Canvas, card: Box, frame: Box, table: Table, seat: int) -> None:
    """Draws the player's name on a tab over the portrait, cut short if it does not fit."""
    player, tall = table.players[seat], card.h >= TALL
    tab = Box(frame.x, frame.y, frame.w, 15) if tall else Box(frame.x, frame.bottom - 12, frame.w, 12)
    name, pen = "Bot" if player.away else name_of(table, seat), TextStyle(12.5 if tall else 10, INK, "Bold")
    if canvas.width(name, pen) > tab.w - 4:
        pen = pen.sized(10)
        name = name if player.name else f"P{seat + 1}"
        while len(name) > 1 and canvas.width(name, pen) > tab.w - 4:
            name = name[:-1]
    canvas.fill(tab, player.colour, 3)
    canvas.text(name, *tab.center, pen, 0.5)


def _tag(hero: Sheet, active: bool, fighting: bool) -> str:
    if hero.state != "able":
        return STATES[hero.state].upper()
    if fighting:
        return "YOUR TURN" if active else READY if hero.declared and hero.declared.verb else "WAITING"
    if active and not hero.leading:
        return "YOUR TURN"
    return "LEADING" if hero.leading else "FOLLOWS" if hero.following else "STAYING"


def _draw_tall(canvas: Canvas, card: Box, hero: Sheet, active: bool, tag: str, badges: list[str]) -> Box:
    frame = Box(card.x + 11, card.y + 11, 72, 72)
    draw_portrait(canvas, frame, hero)
    label = Box(frame.x - 2, card.y + 80, 76, 18)
    canvas.fill(label, GOLD if active else theme.STONE, 3)
    ink = INK if active else theme.DIM if hero.state == "able" else BAD
    canvas.text(tag, *label.center, TextStyle(11.5, ink, "Bold"), 0.5, 72)
    left, right = card.x + 92, card.right - 12
    end = _draw_badges(canvas, badges, right, card.y + 23, card.w * 0.25, 26)
    canvas.text(hero.name, left, card.y + 23, theme.NAME.inked(GOLD if active else TEXT), room=end - left)
    _draw_scores(canvas, Box(left, card.y + 39, right - left, 20), hero, 19)
    points = canvas.text(
        score(hero.stamina), right, card.y + 73, STRONG.inked(_health_ink(hero)), 1, (right - left) / 2
    )
    canvas.text("STAMINA", left, card.y + 74, SMALL.sized(12), room=points.left - left - 4)
    canvas.gauge(Box(left - 1, card.y + 85, right - left + 1, 11), hero.stamina.now, hero.stamina.initial)
    return frame


def _draw_short(canvas: Canvas, card: Box, hero: Sheet, active: bool, tag: str, badges: list[str]) -> Box:
    side = min(card.h - 8, 52 if card.w >= 220 else 36)
    frame = Box(card.x + min(9, (card.h - side) / 2 + 1), card.centery - side / 2, side, side)
    draw_portrait(canvas, frame, hero)
    left, right, roomy = frame.right + 7, card.right - 9, card.h >= MIDDLING
    top, foot = (card.centery - 19, card.centery + 19) if roomy else (card.centery - 7, card.centery + 7)
    name = ("▶ " if active else "✓ " if tag == READY else "") + hero.name
    pen = TextStyle(16 if roomy else 14 if card.h >= SHORT else 13, GOLD if active else TEXT, "Bold")
    spare = right - left - canvas.width(name, pen) * 0.9  # the name may be squeezed, but not cut
    end = _draw_badges(canvas, badges, right, top, min(spare, card.w * 0.16), 22 if roomy else 14)
    canvas.text(name, left, top, pen, room=end - left)
    if roomy:
        _draw_scores(canvas, Box(left, card.centery - 9, right - left, 18), hero, 16)
    amount = tag if hero.state != "able" else f"{hero.stamina.now}/{hero.stamina.initial}"
    figures = TextStyle(14 if roomy else 12, _health_ink(hero), "Bold")
    end = canvas.text(amount, right, foot, figures, 1).left - 4
    canvas.gauge(Box(left, foot - 4, end - left, 9 if roomy else 8), hero.stamina.now, hero.stamina.initial)
    return frame


def _health_ink(hero: Sheet) -> theme.Colour:
    return BAD if hero.stamina.now * 3 <= hero.stamina.initial or hero.state != "able" else TEXT


def _draw_scores(canvas: Canvas, line: Box, hero: Sheet, size: float) -> None:
    scores = [
        ("SKILL", hero.skill.now, BAD if hero.skill.now < hero.skill.initial else TEXT),
        ("LUCK", hero.luck.now, theme.GOOD),
    ]
    if hero.magic_points.initial and line.w >= 150:
        scores.append(("PW" if has_power(hero) else "MP", hero.magic_points.now, theme.MAGIC))
    elif hero.awareness and line.w >= 150:
        scores.append(
            ("AW", hero.awareness.now, BAD if hero.awareness.now < hero.awareness.initial else TEXT)
        )
    label, number = SMALL.sized(12 if len(scores) < 3 else 11), STRONG.sized(size if len(scores) < 3 else 16)
    while True:
        needed = sum(canvas.width(name, label) + 4 + canvas.width(str(n), number) for name, n, _ in scores)
        if needed + 5 * (len(scores) - 1) <= line.w or label.size <= 9:
            break
        label, number = label.sized(label.size - 1), number.sized(number.size - 1)
    x, gap = line.x, min(18, (line.w - needed) / (len(scores) - 1))
    for name, value, colour in scores:
        x = canvas.text(name, x, line.centery + 1.5, label).right + 4
        x = canvas.text(value, x, line.centery, number.inked(colour)).right + gap


def _draw_stores(canvas: Canvas, line: Box, hero: Sheet) -> None:
    label, number = SMALL.sized(12 if line.w > 180 else 10), STRONG.sized(17 if line.w > 180 else 15)
    right = canvas.text(meals_carried(hero), line.right, line.centery, number, 1).left - 4
    canvas.text("MEALS", right, line.centery + 1.5, label, 1)
    name, value = (
        ("AWARENESS", hero.awareness.now) if hero.awareness else ("GOLD", hero.silver // SILVER_IN_GOLD)
    )
    left = canvas.text(name, line.x, line.centery + 1.5, label).right + 4
    canvas.text(value, left, line.centery, number)


def _badges(hero: Sheet) -> list[str]:
    """Returns the sprites of a hero's badges, temporary ones first. POWER is shown among the scores."""
    sprites = [status.sprite for status in hero.conditions]
    if hero.preparing:
        sprites.append("icons/prepare")
    if hero.declared and hero.declared.trusts_luck:
        sprites.append("icons/luck")
    return sprites + [mark.sprite for mark in hero.marks if mark.id != PowerPoints.id]


def _draw_badges(
    canvas: Canvas, sprites: list[str], right: float, y: float, room: float, side: float
) -> float:
    """Draws badges leftwards from `right`, with a count of any that do not fit. Returns the left edge."""
    if len(sprites) * side > room:
        side = min(side, 19, max(room / 2, SMALLEST_BADGE))
    fit = max(1, int(room // side))
    if len(sprites) > fit:
        right -= side
        style = TextStyle(min(13, side * 0.75), GOLD, "Bold")
        canvas.text(f"+{len(sprites) - fit + 1}", right + side / 2, y, style, 0.5)
        sprites = sprites[: fit - 1]
    for sprite in sprites:
        right -= side
        canvas.picture(sprite, Box(right, y - side / 2, side, side))
    return right - 3
