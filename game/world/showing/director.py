"""Behind the Director's screen: the whole floor, with nothing hidden."""

from dataclasses import replace

import numpy as np

from game.rules.grid import Pos
from game.world.changes.charting import thing_of
from game.world.chart import Chart
from game.world.facts.bodies import alive, breed
from game.world.model.creatures import Creature
from game.world.model.things import Hidden, Looks
from game.world.model.world import World
from game.world.showing.viewing import figure_of, view_of
from game.world.view import Figure, View


def directors_view(w: World) -> View:
    players = view_of(w)
    number = players.focus.floor
    cells = [Pos(number, int(x), int(y)) for y, x in np.argwhere(w.content.floors[number].ground)]
    placed = [
        id for id, _ in w.each(Looks) if (w.on_map(id) or w.has(id, Hidden)) and w.pos(id).floor == number
    ]
    chart = Chart(
        ground={cell: w.terrain.ground(cell) for cell in cells},
        things={id: thing for id in placed if (thing := thing_of(w, id, secrets=True))},
        areas={name: w.terrain.middle(name) for name in w.terrain.areas},
        revision=-len(w.events),
    )
    figures = tuple(_unmasked(w, id) for id in placed if w.has(id, Creature) and alive(w, id))
    return replace(players, figures=figures, visible=frozenset(cells), chart=chart)


def _unmasked(w: World, id: int) -> Figure:
    figure, monster = figure_of(w, id, secrets=True), breed(w, id)
    if monster and monster.disguise and figure.name != monster.name:
        return replace(figure, kind=monster.id, name=f"{figure.name} ({monster.name})")
    return replace(figure, name=f"{figure.name} (hidden)") if w.has(id, Hidden) else figure
