"""Builds the tooltip for a figure or a cell."""

from dataclasses import dataclass

from game.app.descriptions.abilities import marks_on
from game.app.descriptions.defences import defence_words
from game.app.descriptions.intents import intent_words, trick_lines
from game.app.descriptions.lanterns import alertness_words, noticing_on, noticing_words
from game.app.descriptions.surfaces import surfaces_on
from game.app.descriptions.text_formatting import score
from game.content.floors import Ground
from game.engine.actions import FightOdds, Option
from game.engine.view import Figure
from game.rules.grid import Pos
from game.rules.odds import percent
from game.ui.gameplay import option_lookup
from game.ui.gameplay.presenter import Presenter
from game.ui.hud.odds_line import OddsLine
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import BAD, DIM, GOLD, GOOD, NOTE, SMALL, STRONG, TEXT, TextStyle

ROOMY = 180
UNDER_HEADING = 4
GROUNDS = {
    Ground.WATER: "Water",
    Ground.PIT: "A drop",
    Ground.OBSTACLE: "Something in the way",
    Ground.WALL: "Wall",
}


@dataclass
class OddsBlock(Block):
    heading: Paragraph
    fight: FightOdds

    def height(self, canvas: Canvas, width: float) -> float:
        figures = 70 if width > ROOMY else self._in_words().height(canvas, width)
        return self.heading.height(canvas, width) + UNDER_HEADING + figures

    def _in_words(self) -> Paragraph:
        return Paragraph(
            f"{percent(self.fight.win)} to win the round, {percent(self.fight.duel)} the fight",
            SMALL.inked(GOOD),
        )

    def draw(self, canvas: Canvas, box: Box) -> None:
        self.heading.draw(canvas, box)
        box = box.move(0, self.heading.height(canvas, box.w) + UNDER_HEADING)
        if box.w <= ROOMY:
            self._in_words().draw(canvas, box)
            return
        fight, left = self.fight, box.x
        large = TextStyle(27, GOOD if fight.win >= fight.lose else BAD, "Bold")
        end = canvas.text(percent(fight.win), box.x, box.y + 11, large).right + 7
        what = "to win the round" if fight.lose else "to hit"
        canvas.text(what, end, box.y + 13, TextStyle(14), room=box.right - end)
        for share, colour in ((fight.win, theme.MOSS), (fight.tie, theme.FAINT), (fight.lose, theme.BLOOD)):
            if share:
                canvas.fill(Box(left, box.y + 28, max(1, share * box.w - 1), 7), colour)
            left += share * box.w
        canvas.text(f"{percent(fight.tie)} {'neither' if fight.lose else 'a miss'}", box.x, box.y + 46, SMALL)
        if fight.lose:
            canvas.text(f"{percent(fight.lose)} you are hit", box.right, box.y + 46, SMALL.inked(BAD), 1)
        canvas.text(
            f"{percent(fight.duel)} to win, one against one", box.x, box.y + 63, SMALL.inked(TEXT), room=box.w
        )


@dataclass
class Tooltip:
    blocks: list[Block]  # the later ones are left out where there is no room
    about: Pos | int
    hostile: bool = False


def _chances(presenter: Presenter, option: Option) -> list[Block]:
    """Returns an option's odds. The first block has both its name and its figure, for a small box."""
    fight = option.fight
    if fight is None:
        figure = Paragraph(f"{option.label}: {percent(option.odds or 0)}", SMALL.inked(GOOD))
        notes = [Paragraph(words, NOTE.sized(13))] if (words := presenter.small_print(option)) else []
        return [] if option.odds is None else [figure, *notes]
    if option.odds is None and not fight.proviso:
        blocks: list[Block] = [
            Paragraph(f"{option.label}: {percent(fight.duel)} to win, one against one", SMALL)
        ]
    else:
        order = "Shooting" if option.action.verb == "shoot" else option.label if option.rule else "Attacking"
        heading = ", ".join(filter(None, (order, fight.proviso)))
        blocks = [OddsBlock(Paragraph(heading, SMALL.inked(GOLD)), fight)]
    if fight.omissions:
        blocks.append(Paragraph(f"Not counting {fight.omissions}.", NOTE.sized(13)))
    return blocks


def target_tag(presenter: Presenter, foe: Figure, order: Option | None) -> Tooltip | None:
    """Gives the odds of `order`, or else of an attack, and no more. Pointing at the foe gives the rest."""
    option = order or option_lookup.strike(presenter, foe.id)
    if option is None or (option.fight is None and option.odds is None):
        return None
    fight = option.fight
    if fight is None:
        return Tooltip([OddsLine(option.odds, option.label)], foe.id, hostile=True)
    if option.odds is None and not fight.proviso:
        line = OddsLine(fight.duel, "to win, one against one")
    else:
        line = OddsLine(
            fight.win, f"{'to win the round' if fight.lose else 'to hit'} {fight.proviso}".strip()
        )
    return Tooltip([line, Paragraph(option.label, SMALL.inked(GOLD))], foe.id, hostile=True)


def figure_tooltip(presenter: Presenter, figure: Figure) -> Tooltip:
    """Describes a figure, with the odds of the attack that a click would make."""
    blocks: list[Block] = [Paragraph(figure.name, STRONG)]
    if figure.side == "foe" and (option := option_lookup.strike(presenter, figure.id)):
        blocks += _chances(presenter, option)
    if meant := intent_words(presenter.view, figure):
        blocks.append(Paragraph(meant, SMALL.inked(BAD if figure.intent else DIM)))
    if figure.side != "neutral":
        blocks.append(Paragraph(f"SKILL {figure.skill} · STAMINA {score(figure.stamina)}", SMALL))
    states = [status.name for status in figure.conditions]
    states += map(defence_words, figure.defences)
    if figure.side == "foe":
        told = (alertness_words(figure), noticing_words(presenter.view, figure))
        states += [words[0].upper() + words[1:] for words in told if words]
        if figure.one_at_a_time:
            states.append("One at a time")
        if not presenter.rules.free_flight:
            states.append("You may escape" if figure.escape else "No escape")
    states += [
        f"In {name.lower()}" for name, _ in surfaces_on(presenter.game.content, presenter.view, figure.pos)
    ]
    states += [f"Winding up {mark.name}" for mark in presenter.view.marks if mark.who == figure.id]
    states += [f"In the way of {name}" for name in marks_on(presenter.view, figure.pos)]
    hero = presenter.hero(figure.id)
    states += [mark.name for mark in hero.marks] if hero else []
    states += [hero.declared.words] if hero and hero.declared and hero.declared.words else []
    blocks += [Paragraph(" · ".join(states), SMALL.inked(GOLD))] if states else []
    if figure.side == "foe":
        tricks = trick_lines(presenter.game.content, presenter.view, figure.kind)
        blocks += [Paragraph(words, NOTE.inked(TEXT)) for words in tricks]
    blocks += [Paragraph(figure.description, NOTE)] if figure.description else []
    return Tooltip(blocks, figure.id, figure.side == "foe")


def cell_tooltip(presenter: Presenter, cell: Pos, *, always: bool) -> Tooltip | None:
    """Describes what is on a cell. Plain ground gets a tooltip only if `always`."""
    view = presenter.view
    if figure := option_lookup.figure_on(presenter, cell):
        return figure_tooltip(presenter, figure)
    blocks: list[Block] = []
    for thing in view.chart.things_at(cell):
        count = f"×{thing.count}" if thing.count > 1 else ""
        states = (count, "(locked)" if thing.locked else "", "(open)" if thing.open else "")
        name = " ".join((thing.name[:1].upper() + thing.name[1:], *states))
        blocks += [Paragraph(name, STRONG), Paragraph(thing.description, NOTE)]
    for name, row in surfaces_on(presenter.game.content, view, cell):
        blocks.append(Paragraph(name, STRONG.inked(BAD) if row.is_harmful else STRONG))
        blocks += [Paragraph(row.description, NOTE)] if row.description else []
    if danger := next((thing for thing in view.chart.things.values() if cell in thing.hazard), None):
        blocks.append(Paragraph(f"Danger: {danger.name}", SMALL.inked(BAD)))
    blocks += [Paragraph(f"About to land: {name}", SMALL.inked(BAD)) for name in marks_on(view, cell)]
    if risk := noticing_on(view, cell):
        blocks.append(Paragraph(risk, SMALL.inked(GOLD)))
    if cell in presenter.notes:
        blocks.append(Paragraph(f"Your note: {presenter.notes[cell]}", NOTE.inked(GOLD)))
    elif cell in presenter.session.old_map.notes:
        blocks.append(Paragraph(f"An old note: {presenter.session.old_map.notes[cell]}", NOTE.inked(GOLD)))
    if always and not blocks:
        ground = view.chart.ground.get(cell, Ground.NOTHING)
        blocks.append(
            Paragraph(GROUNDS.get(ground, "Floor" if ground == Ground.FLOOR else "Unknown"), STRONG)
        )
        light = "In magical darkness" if cell in view.darkness else "Lit" if cell in view.lit else "Unlit"
        if ground != Ground.NOTHING:
            blocks.append(
                Paragraph(light if cell in view.visible | view.darkness else "Out of sight", NOTE.inked(DIM))
            )
    return Tooltip(blocks, cell) if blocks else None
