"""Draws a duel's turn, or the offer of a re-roll, in the narration's place."""

from game.engine.actions import Question
from game.ui.gameplay.presenter import Presenter
from game.ui.hud.luck_adviser import WIDEST
from game.ui.hud.narration_panel import draw_heading, margins
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import FADED_INK, INK, RUBRIC, TextStyle


def draw_house_rule_prompt(canvas: Canvas, widest: Box, session: Presenter, question: Question) -> None:
    paper = Box(widest.x, widest.y, min(widest.w, WIDEST), widest.h)
    side, head = margins(paper)
    canvas.parchment(paper)
    room = Box(paper.x + side, paper.y + head - 3, paper.w - 2 * side, paper.h - head - side / 2 + 2)
    hero, bout = session.actor.name, question.bout
    draw_heading(canvas, paper, (f"A duel: {hero}’s turn" if bout else question.title).upper(), room.right)
    lines = [question.text]
    if bout:
        mark = Box(room.x, room.y, room.h * 0.8, room.h)
        large = TextStyle(mark.h * 0.52, RUBRIC, "Bold")
        canvas.text(bout.mark or "–", mark.centerx, mark.y + mark.h * 0.38, large, 0.5)
        canvas.text(
            "THE MARK", mark.centerx, mark.y + mark.h * 0.82, TextStyle(12, FADED_INK, "Bold"), 0.5, mark.w
        )
        room = Box(mark.right + 10, room.y, room.w - mark.w - 10, room.h)
        foe = session.figure(bout.foe)
        waiting = ((hero, bout.parry), (foe.name if foe else "The foe", bout.foes_parry))
        lines += [f"{name} has +{parry} waiting from a parry." for name, parry in waiting if parry]
        lines += [f"{option.label}." for option in session.options("choose")[1:]]
    canvas.fit("\n".join(lines), room, TextStyle(18, INK, "Regular"))
