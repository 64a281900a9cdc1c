"""The question that shares out what has been found: all as suggested, or one thing to someone else."""

from game.engine.actions import Action, Option, Question
from game.engine.components.objects import Looks
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.state import Find
from game.engine.model.steps.table import ShareFinds
from game.engine.model.world import World
from game.engine.options.option_source import sentence
from game.engine.queries.finds import Claim, claims_on
from game.engine.queries.names import counted, listing, the
from game.engine.queries.party import at_hand
from game.engine.queries.seats import is_played, longest_waiting, seat_of

Share = tuple[Find, Claim]


def sharing_out(w: World) -> Asked:
    finds = w.state.finds
    close = at_hand(w, finds[0].holder)
    hero = longest_waiting(w, [one for one in close if is_played(w, one)] or close)
    claims = {find: claims_on(w, find) for find in finds}
    suggested = _suggested(claims)
    others = [[(find, claim)] for find, best in suggested for claim in claims[find] if claim != best]
    possibles = [_offer(w, hero, number, shares) for number, shares in enumerate([suggested, *others])]
    looks = [w.get(find.item, Looks) for find in finds]
    question = Question(
        *("scene", seat_of(w, hero), hero, tuple(possible.option for possible in possibles)),
        title="Who takes it?" if len(finds) == 1 else "Who takes what?",
        text=" ".join(f"{each.name}. {each.description}".strip() for each in looks),
        sprite=looks[0].sprite,
        finds=tuple(find.item for find in finds),
    )
    return question, possibles


def _suggested(claims: dict[Find, list[Claim]]) -> list[Share]:
    """Gives each find to the best claim, and among equals to whoever has had least so far."""
    shares: list[Share] = []
    for find, rivals in claims.items():
        had = [claim.hero for _, claim in shares]
        shares.append((find, min(rivals, key=lambda claim: (-claim.merit, had.count(claim.hero)))))
    return shares


def _offer(w: World, asked: int, number: int, shares: list[Share]) -> OptionStep:
    words = [
        f"{the(w, claim.hero)} {'keeps' if claim.hero == find.holder else 'takes'} {_name(w, find)}"
        for find, claim in shares
    ]
    taker = shares[0][1].hero if len(shares) == 1 else None
    if taker:
        label, note = sentence(words[0]), shares[0][1].why
    else:
        label, note = "Share them out", sentence(f"{listing(words)}.")
    step = ShareFinds(tuple((find.item, claim.hero) for find, claim in shares))
    return OptionStep(Option(Action("choose", asked, number), label, aim=taker, note=note), step)


def _name(w: World, find: Find) -> str:
    return the(w, find.item) if find.count == 1 else counted(w.get(find.item, Looks).name, find.count)
