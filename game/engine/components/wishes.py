"""The component of a hero who has been offered wishes."""

from dataclasses import field

from game.engine.model.stored_names import component


@component("Wisher")
class Wisher:
    """What a hero has been offered, by the place that offered it. The wishes granted are conditions."""

    offers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    granted_at: set[str] = field(default_factory=set)
