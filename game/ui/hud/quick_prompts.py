"""Draws an offer of LUCK, a duel's turn or a re-roll in the narration's place, keeping the fight in view."""

from game.engine.actions import Advice, Gamble, Question
from game.rules.odds import percent
from game.ui.gameplay.presenter import Presenter
from game.ui.hud.narration_panel import SIDE, draw_heading
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import FADED_INK, GREEN_INK, INK, RUBRIC, TextStyle

TRACK = (196, 170, 124)


def draw_luck_offer(canvas: Canvas, paper: Box, presenter: Presenter, gamble: Gamble) -> None:
    assert presenter.question
    room = _draw_paper(canvas, paper, _heading(presenter, gamble), 4)
    advising, advice = presenter.settings.luck_adviser, gamble.advice
    next_test = f"Test now, and your next test is {percent(gamble.next_chance)} to be lucky."
    if not (advising and advice):
        words = f"{presenter.question.text} {next_test if advising else ''}"
        canvas.fit(words, room, TextStyle(18, INK, "Regular"))
        return
    line = 21 if paper.h > 120 else 17
    _draw_chances(canvas, Box(room.x, room.y, room.w, line), advice, "Deal" if gamble.dealt else "Take")
    left_out = f"{advice.leaves_out}, nor " if advice.leaves_out else ""
    small_print = f"{next_test} Not counting {left_out}what LUCK is worth after this fight."
    room = Box(room.x, room.y + 2 * line + 2, room.w, room.h - 2 * line - 2)
    canvas.fit(small_print, room, TextStyle(15, FADED_INK))


def _draw_paper(canvas: Canvas, paper: Box, heading: str, overhang: float) -> Box:
    """Draws the parchment and its heading. Returns the room under the heading."""
    canvas.parchment(paper)
    draw_heading(canvas, paper, heading.upper(), paper.right - SIDE)
    return Box(paper.x + SIDE, paper.y + 26, paper.w - 2 * SIDE, paper.h - 37 + overhang)


def _heading(presenter: Presenter, gamble: Gamble) -> str:
    foe = presenter.figure(gamble.opponent)
    hero = presenter.actor.name if len(presenter.view.heroes) > 1 else ""
    if gamble.dealt:
        words = f"{f'{hero} wounds' if hero else 'You wound'} {foe.name if foe else 'a foe'}"
    else:
        words = f"{foe.name if foe else 'A foe'} wounds {hero or 'you'}"
    return f"{words}: test LUCK?"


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


def draw_house_rule_prompt(canvas: Canvas, paper: Box, presenter: Presenter, question: Question) -> None:
    hero, bout = presenter.actor.name, question.bout
    room = _draw_paper(canvas, paper, f"A duel: {hero}’s turn" if bout else question.title, 2)
    lines = [question.text]
    if bout:
        mark = Box(room.x, room.y, room.h * 0.8, room.h)
        large = TextStyle(mark.h * 0.52, RUBRIC, "Bold")
        canvas.text(bout.mark or "–", mark.centerx, mark.y + mark.h * 0.38, large, 0.5)
        canvas.text(
            "THE MARK", mark.centerx, mark.y + mark.h * 0.82, TextStyle(12, FADED_INK, "Bold"), 0.5, mark.w
        )
        room = Box(mark.right + 10, room.y, room.w - mark.w - 10, room.h)
        foe = presenter.figure(bout.foe)
        waiting = ((hero, bout.parry), (foe.name if foe else "The foe", bout.foes_parry))
        lines += [f"{name} has +{parry} waiting from a parry." for name, parry in waiting if parry]
        lines += [f"{option.label}." for option in presenter.options("choose")[1:]]
    canvas.fit("\n".join(lines), room, TextStyle(18, INK, "Regular"))
