"""Draws the offer of LUCK on a wound in the narration's place, so that the fight stays in view."""

from game.engine.actions import Advice, Gamble
from game.rules.odds import percent
from game.ui.gameplay.presenter import Presenter
from game.ui.hud.narration_panel import draw_heading, margins
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import FADED_INK, GREEN_INK, INK, TextStyle

WIDEST = 640
TRACK = (196, 170, 124)


def draw_luck_offer(canvas: Canvas, widest: Box, session: Presenter, gamble: Gamble) -> None:
    assert session.question
    paper = Box(widest.x, widest.y, min(widest.w, WIDEST), widest.h)
    side, head = margins(paper)
    canvas.parchment(paper)
    draw_heading(canvas, paper, _heading(session, gamble), paper.right - side)
    room = Box(paper.x + side, paper.y + head - 3, paper.w - 2 * side, paper.h - head - side / 2 + 4)
    advising, advice = session.settings.luck_adviser, gamble.advice
    next_test = f"Test now, and your next test is {percent(gamble.next_chance)} to be lucky."
    if not (advising and advice):
        words = f"{session.question.text} {next_test if advising else ''}"
        canvas.fit(words, room, TextStyle(18, INK, "Regular"))
        return
    line = 23 if paper.h > 150 else 17
    _draw_chances(canvas, Box(room.x, room.y, room.w, line), advice, "Deal" if gamble.dealt else "Take")
    left_out = f"{advice.leaves_out}, nor " if advice.leaves_out else ""
    small_print = f"{next_test} Not counting {left_out}what LUCK is worth after this fight."
    room = Box(room.x, room.y + 2 * line + 2, room.w, room.h - 2 * line - 2)
    canvas.fit(small_print, room, TextStyle(15, FADED_INK))


def _heading(session: Presenter, gamble: Gamble) -> str:
    foe = session.figure(gamble.opponent)
    hero = session.actor.name if len(session.view.heroes) > 1 else ""
    if gamble.dealt:
        words = f"{f'{hero} wounds' if hero else 'You wound'} {foe.name if foe else 'a foe'}"
    else:
        words = f"{foe.name if foe else 'A foe'} wounds {hero or 'you'}"
    return f"{words}: test LUCK?".upper()


def _draw_chances(canvas: Canvas, line: Box, advice: Advice, verb: str) -> None:
    """Draws the chance of winning with and without a test, in the order of the buttons."""
    test, pen = advice.favours_a_test, TextStyle(line.h * 0.74, INK)
    ways = ((f"{verb} it", advice.untested, not test), ("Test LUCK", advice.tested, test))
    figures, verdict = [percent(odds, advice.places) for _, odds, _ in ways], "✓ Advised"
    left = line.x + canvas.width(ways[1][0], pen) + 10
    right = line.right - canvas.width(verdict, pen) - 8
    track = right - max(canvas.width(f"{figure} to win the fight", pen) for figure in figures) - 8 - left
    for n, ((name, odds, better), figure) in enumerate(zip(ways, figures, strict=True)):
        y, ink = line.centery + n * line.h, pen.inked(GREEN_INK if better else INK)
        canvas.text(name, line.x, y, ink)
        canvas.text(f"{figure} to win the fight", right, y, ink, 1, right - left)
        if track > 30:
            canvas.fill(Box(left, y - 4, track, 9), TRACK, 2)
            canvas.fill(Box(left, y - 4, track * odds, 9), GREEN_INK if better else FADED_INK, 2)
        if better:
            canvas.text(verdict, line.right, y, ink, 1)
