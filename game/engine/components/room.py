"""The components of things in a room that can be put to use in a fight."""

from game.engine.model.stored_names import component


@component("Operable")
class Operable:
    """A feature or a light that sets off an ability when it is used. It goes when its uses are spent."""

    ability: str
    aim: str | None = None  # a marker
    used: int = 0
    ready_at: int = 0


@component("Cover")
class Cover:
    """Marks a feature that stops missiles aimed across it at whoever is beside it."""
