"""Components of things that surfaces act on."""

from game.engine.model.stored_names import component


@component("Flammable")
class Flammable:
    scene: str | None = None  # run as it burns away
