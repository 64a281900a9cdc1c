"""A human Director's view: the whole floor, with nothing hidden."""

from dataclasses import replace

import numpy as np

from game.engine.components.creatures import AiState, Creature
from game.engine.components.objects import Hidden, Looks
from game.engine.model.world import World
from game.engine.mutations.map_discovery import known_object
from game.engine.mutations.surface_discovery import map_surfaces
from game.engine.queries.creatures import alive, monster_def
from game.engine.spatial.known_map import KnownMap
from game.engine.view import Figure, View
from game.engine.views.player_view import figure_of, view_of
from game.rules.grid import Pos


def directors_view(w: World) -> View:
    players = view_of(w)
    number = players.focus.floor
    cells = [Pos(number, int(x), int(y)) for y, x in np.argwhere(w.content.floors[number].ground)]
    changed = [cell for cell in w.state.ground.cells(w.content.floors) if cell.floor == number]
    cells += changed
    placed = [
        id for id, _ in w.each(Looks) if (w.on_map(id) or w.has(id, Hidden)) and w.pos(id).floor == number
    ]
    chart = KnownMap(
        ground={cell: w.terrain.ground(cell) for cell in cells},
        things={id: thing for id in placed if (thing := known_object(w, id, secrets=True))},
        areas={name: w.terrain.middle(name) for name in w.terrain.areas},
        changes={cell: w.state.ground.at(w.content.floors, cell) for cell in changed},
        revision=-len(w.events),
    )
    map_surfaces(w, chart, frozenset(cells))
    figures = tuple(_unmasked(w, id) for id in placed if w.has(id, Creature) and alive(w, id))
    return replace(players, figures=figures, visible=frozenset(cells), chart=chart)


def _unmasked(w: World, id: int) -> Figure:
    figure, monster = figure_of(w, id, secrets=True), monster_def(w, id)
    if monster and w.get(id, AiState).disguised:
        return replace(figure, kind=monster.id, name=f"{figure.name} ({monster.name})")
    return replace(figure, name=f"{figure.name} (hidden)") if w.has(id, Hidden) else figure
