"""Behind a human Director's screen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.actions import Action
from game.engine.seating import MODIFIERS, floor_near
from game.engine.setup import DIRECTOR
from game.engine.view import Figure, View
from game.errors import Refused
from game.rules.grid import Pos, steps_between
from game.terminal.context import Entries, PlayContext
from game.terminal.descriptions.narration import narrate
from game.terminal.descriptions.words import noted, sentence, series, whereabouts
from game.terminal.numbered_choices import NumberedChoice, answer

LATEST = 20  # secret rolls that are told
Deeds = list[NumberedChoice[Action]]


def directing(table: PlayContext) -> Entries:
    return [NumberedChoice("The Director's screen", partial(_sit, table))] * table.view.table.director


def _sit(table: PlayContext) -> tuple[Action, ...] | None:
    """What is done here is applied here, so that its secrets are told before the screen is handed back."""
    game, terminal, done = table.game, table.terminal, len(table.game.actions)
    with table.screened(DIRECTOR):
        while game.question and (action := table.menus.offer("Behind the screen:", _tools(table))):
            told = len(game.events(DIRECTOR))
            try:
                game.apply(replace(action, seat=DIRECTOR))
            except Refused as refusal:
                terminal.say(str(refusal))
            else:
                table.keeper.note()
                terminal.say(
                    *(event.text for event in game.events(DIRECTOR, told) if event.seats == ()), "Done."
                )
    return () if len(game.actions) > done else None


def _tools(table: PlayContext) -> Deeds:
    menus, view = table.menus, table.game.view(DIRECTOR)
    figures = sorted(view.figures, key=lambda figure: steps_between(figure.pos, view.focus))
    monsters = sorted(table.game.content.monsters.values(), key=lambda monster: monster.name)
    secrets = [event for event in table.game.events(DIRECTOR) if event.seats is not None][-LATEST:]
    return [
        menus.page("The whole floor", partial(_floor, view)),
        menus.page("Secret rolls", lambda: list(narrate(secrets)) or ["There has been none yet."]),
        NumberedChoice("Narrate", lambda: Action("narrate", text=table.terminal.ask("Narration: "))),
        *menus.submenu(
            "Command a monster",
            (
                NumberedChoice(_about(view, f), partial(_command, table, view, f))
                for f in figures
                if f.side != "hero"
            ),
        ),
        *menus.submenu(
            "Add a modifier", (NumberedChoice(_about(view, f), partial(_modify, table, f)) for f in figures)
        ),
        *menus.submenu(
            "Place a monster", (NumberedChoice(m.name, partial(_place, table, view, m.id)) for m in monsters)
        ),
    ]


def _about(view: View, figure: Figure) -> str:
    scores = f"SKILL {figure.skill}", f"STAMINA {figure.stamina.now}"
    return noted(figure.name, (*scores, whereabouts(view.focus, figure.pos)))


def _floor(view: View) -> Iterator[str]:
    """Each thing is told with the place that it is nearest."""
    places = _places(view)
    held: dict[str, list[str]] = {name: [] for name in places}
    things = (t for t in view.chart.things.values() if t.kind in ("trap", "item", "exit") or t.usable)
    for name, pos in (*((f.name, f.pos) for f in view.figures), *((t.name, t.pos) for t in things)):
        held[min(places, key=lambda place: steps_between(places[place], pos))].append(name)
    for name, pos in places.items():
        yield sentence(f"{name}, {whereabouts(view.focus, pos)}: {series(held[name]) or 'nothing'}")


def _places(view: View) -> dict[str, Pos]:
    areas = {name: pos for name, pos in view.chart.areas.items() if pos.floor == view.focus.floor}
    return {"Beside the party": view.focus} | areas


def _where(table: PlayContext, view: View) -> Pos | None:
    cell = table.menus.offer("Where?", [answer(name, pos) for name, pos in _places(view).items()])
    return cell and floor_near(view.chart, cell)


def _command(table: PlayContext, view: View, monster: Figure) -> Action | None:
    def send() -> Action | None:
        cell = _where(table, view)
        return Action("command", target=monster.id, to=cell) if cell else None

    attacks = [
        answer(f"Attack {h.name}", Action("command", h.id, target=monster.id)) for h in view.heroes if h.pos
    ]
    return table.menus.offer(sentence(monster.name), [*attacks, NumberedChoice("Go somewhere", send)])


def _modify(table: PlayContext, figure: Figure) -> Action | None:
    amounts = [answer(f"{'Plus' if by > 0 else 'Minus'} {abs(by)}", by) for by in MODIFIERS]
    if by := table.menus.offer("On their next roll:", amounts):
        return Action("modify", what=by, target=figure.id, text=table.terminal.ask("The reason, if any: "))
    return None


def _place(table: PlayContext, view: View, kind: str) -> Action | None:
    cell = _where(table, view)
    return Action("place", what=kind, to=cell) if cell else None
