"""What players are shown of their companions."""

from game.engine.components.creatures import Creature
from game.engine.components.objects import Looks
from game.engine.components.people import Companion
from game.engine.model.world import World
from game.engine.queries.companions import quarry_of
from game.engine.view import CompanionCard
from game.engine.views.character_sheets import gauge, gear_of


def companion_cards(w: World) -> tuple[CompanionCard, ...]:
    return tuple(
        CompanionCard(
            id=id,
            name=w.get(id, Looks).name,
            sprite=w.get(id, Looks).sprite,
            stamina=gauge(w.get(id, Creature).stamina),
            order="attack" if quarry_of(w, id) else own.order,
            gear=gear_of(w, id),
        )
        for id, own in w.each(Companion)
    )
