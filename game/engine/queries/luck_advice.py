"""The LUCK adviser: this fight as the rules core can solve it."""

from game.engine.actions import Advice, house_words
from game.engine.components.creatures import Creature
from game.engine.model.steps.combat import RoundPhase
from game.engine.model.steps.damage import AskWound, Strike
from game.engine.model.world import World
from game.engine.queries.abilities import moves_of
from game.engine.queries.attack_odds import uncounted
from game.engine.queries.creatures import able, foes_in_reach, monster_def, opposed
from game.engine.queries.damage_kinds import damage_factor
from game.engine.queries.encounters import waits_its_turn
from game.engine.queries.fights import hunters, plan_of
from game.engine.queries.names import listing
from game.engine.queries.roll_modifiers import luck_modifiers
from game.engine.queries.visibility import foes_in_sight
from game.engine.queries.weapons import beyond_the_odds, fighter
from game.rules.fighters import scaled
from game.rules.optimal_luck import Contest, Foe, Stakes, solved
from game.rules.rolls import known_sum, sum_of

MOST_STATES, MOST_TOGETHER = 150_000, 5  # past these, the wait would be felt
USUAL_STAMINA, USUAL_LUCK = 24, 13  # one solution then serves any rolled hero


def stakes_of(w: World, hero: int, strike: Strike) -> Stakes:
    stakes = w.rules.stakes(sum_of(strike.arms.bonus), taken=strike.striker != hero)
    return _scaled(stakes, damage_factor(w, strike.target, strike.kind, known=True))


def luck_can_help(w: World, hero: int, strike: Strike) -> bool:
    """Returns whether good luck would change anything: it cannot better a kill, or undo a sure death."""
    plain, lucky, _, _ = stakes_of(w, hero, strike)
    left = w.get(strike.target, Creature).stamina.now
    return min(lucky, left) != min(plain, left)


def _scaled(stakes: Stakes, factor: float) -> Stakes:
    plain, lucky, unlucky, venom = stakes
    return Stakes(scaled(plain, factor), scaled(lucky, factor), scaled(unlucky, factor), venom)


def advice(w: World, ask: AskWound) -> Advice | None:
    """Returns the odds with and without a test, or None in an escape, outside a round or in a vast fight."""
    if not any(isinstance(step, RoundPhase) for step in w.state.agenda):
        return None
    hero, strike = ask.hero, ask.strike
    other = strike.target if strike.striker == hero else strike.striker
    if plan_of(w, hero).verb == "flee" or not (w.has(other, Creature) and opposed(w, hero, other)):
        return None
    own, hunting = w.get(hero, Creature), hunters(w)
    known = dict.fromkeys([other, *(id for id in foes_in_sight(w, w.pos(hero)) if id in hunting)])
    close = [
        id for id in known if id == other or (id in foes_in_reach(w, hero) and not waits_its_turn(w, id))
    ]
    modifier = known_sum(luck_modifiers(w, hero))
    most = max(USUAL_STAMINA, own.stamina.now), max(USUAL_LUCK, own.luck.now)
    for count in range(min(len(close), MOST_TOGETHER), 0, -1):
        foes = {id: _foe(w, hero, id, waits=id not in close[:count]) for id in known}
        if not all(foe.dealt.plain and foe.taken.plain for foe in foes.values()):
            return None  # the solver needs every wound to cost something
        ids = [*sorted(close[:count], key=lambda id: foes[id][:3]), *(id for id in known if foes[id].waits)]
        contest = Contest(tuple(foes[id] for id in ids), *most, modifier)
        if contest.states <= MOST_STATES:
            break
    else:
        return None
    now = tuple(w.get(id, Creature).stamina.now for id in ids), own.stamina.now, own.luck.now
    pending = [step for step in reversed(w.state.agenda) if isinstance(step, Strike) and step.target == hero]
    wounds = tuple(_taken(w, hero, step) for step in pending)
    if other == strike.target:
        verdict = solved(contest).on_dealing(ids.index(other), *now, wounds)
    else:
        verdict = solved(contest).on_taking((_taken(w, hero, strike), *wounds), *now)
    return Advice(*verdict, _left_out(w, hero, ids, ids[count:]))


def _foe(w: World, hero: int, id: int, *, waits: bool) -> Foe:
    ours, theirs, stamina = fighter(w, hero, id), fighter(w, id, hero), w.get(id, Creature).stamina
    # A foe that has not begun is known by its STAMINA as it stands; the rest by the most that they can have.
    most = stamina.now if waits else max(stamina.now, stamina.initial)
    taken = _scaled(w.rules.stakes(theirs.bonus, taken=True), theirs.factor)._replace(venom=theirs.venom)
    return Foe(
        waits,
        ours.attack - theirs.attack,
        most,
        _scaled(w.rules.stakes(ours.bonus, taken=False), ours.factor),
        taken,
    )


def _taken(w: World, hero: int, strike: Strike) -> Stakes:
    monster = monster_def(w, strike.striker)
    return stakes_of(w, hero, strike)._replace(venom=monster.venom if monster and strike.on_hit else ())


def _left_out(w: World, hero: int, foes: list[int], waiting: list[int]) -> str:
    tricks = (
        "its abilities" if moves_of(w, monster.id) else monster.beyond_the_odds
        for id in foes
        if (monster := monster_def(w, id))
    )
    fight = w.state.fight
    missing = list(dict.fromkeys((*tricks, *(each for id in foes for each in uncounted(w, hero, id)))))
    if not all(waits_its_turn(w, id) for id in waiting):
        missing.append("other foes joining in before their turn")
    missing.append(house_words(beyond_the_odds(w)))
    if fight and any(other != hero and able(w, other) for other in fight.heroes):
        missing.append("your companions")
    return listing(list(filter(None, missing)))
