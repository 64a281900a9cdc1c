"""Counts what was done in a finished game, and finds the deeds that it amounts to."""

from collections import Counter
from collections.abc import Iterator

from game.content.definitions.challenges import Deed, Tallies
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.queries.effect_conditions import holds
from game.engine.view import Outcome


def deeds_done(w: World, outcome: Outcome) -> tuple[str, ...]:
    possible = [deed for deed in w.content.deeds.values() if _applies(w, deed)]
    tallies = tallies_of(w, outcome) if possible else Tallies()
    return tuple(
        deed.id for deed in possible if deed.admits(tallies) and holds(w, deed.if_, Roles(w.state.leader))
    )


def _applies(w: World, deed: Deed) -> bool:
    adventure = w.content.adventure
    return (
        (deed.adventure == adventure.id if deed.adventure else adventure.delve)
        and deed.result in ("any", w.state.ended)
        and deed.difficulty in (None, w.state.difficulty)
    )


def tallies_of(w: World, outcome: Outcome) -> Tallies:
    counts = Counter(dict.fromkeys(Tallies.model_fields, 0))
    counts.update(_counted(w))
    party = w.state.party
    return Tallies.model_construct(
        None,
        **{
            **counts,
            "heroes": len(party),
            "deaths": len(party) - len(outcome.leavers),
            "wounds": sum(event.amount for event in w.events if event.kind == "hurt" and event.who in party),
            "omens": len(w.state.omens),
            "dailies": int(bool(w.state.daily)),
            "score": outcome.score,
            "gold": outcome.treasure.now // 10,
            "minutes": w.state.clock // 60,
            "unseen_areas": outcome.areas.initial - outcome.areas.now,
            "kills_in_a_round": _most_kills_in_a_round(w),
        },
    )


def _counted(w: World) -> Iterator[str]:
    """Yields a tally's name for each event that counts towards it."""
    ours = {"fell": "falls", "spell": "spells", "thrown": "throws", "found": "secrets"}
    theirs = {"died": "kills", "plunged": "plunges", "collided": "collisions", "trap": "trapped"}
    party, foes = w.state.party, w.state.met.difference(w.state.party)
    hurt_by: dict[int | None, int | None] = {}
    for event in w.events:
        if event.kind in ("fight", "round"):
            yield f"{event.kind}s"
        elif event.who in party and event.kind in ours:
            yield ours[event.kind]
        elif event.who in foes and event.kind in theirs:
            yield theirs[event.kind]
            if event.kind == "died" and hurt_by.get(event.who) in foes - {event.who}:
                yield "kills_by_foes"
        elif event.who in foes and (event.kind, event.what) == ("note", "spoiled"):
            yield "spoilt"
        elif event.kind == "hurt":
            hurt_by[event.who] = event.target


def _most_kills_in_a_round(w: World) -> int:
    most = kills = 0
    for event in w.events:
        if event.kind in ("round", "peace"):
            kills = 0
        elif event.kind == "died" and event.who not in w.state.party:
            kills += 1
            most = max(most, kills)
    return most
