"""Chooses a blow, a shot or a spell. Each is valued in the STAMINA that it should save the party."""

from game.bots.decision_context import Situation, chance, mean
from game.bots.memory import Resolve
from game.engine.actions import Option
from game.engine.view import Figure
from game.rules.grid import steps_between
from game.rules.odds import round_odds

POINT = 0.9  # what a magic point is worth, in STAMINA
UNRESISTED = 0.5
PLENTY_OF_LUCK = 12
LAST_LUCK = 0.7  # the least chance worth trusting to
WELL_AIMED = 0.7
CHARGE = 5  # a foe this near may strike this round
HARD_FOE = 0.3  # its chance of winning a round


def strike_first(now: Situation) -> Option | None:
    """Attacks a foe who has not yet begun the fight."""
    if now.memory.resolve >= Resolve.STOP_AT_NOTHING and not now.goal_met:
        return pick_a_fight(now)
    own = [option for option in _blows(now) if option.action.verb != "cast" or now.actor(option).leading]
    return _worth_trying(now, max(own, key=lambda option: _value(now, option), default=None))


def pick_a_fight(now: Situation) -> Option | None:
    return _worth_trying(now, charge(now))


def charge(now: Situation) -> Option | None:
    """Attacks or shoots the nearest foe that can be harmed."""

    def nearness(option: Option) -> tuple[bool, int]:
        foe = now.figures.get(option.action.target or 0)
        return not option.forecast.harm, steps_between(now.here, foe.pos) if foe else 0

    return min(now.options("attack", "shoot"), key=nearness, default=None)


def best_blow(now: Situation) -> Option | None:
    return _best_of(now, _blows(now))


def best_blow_from_here(now: Situation) -> Option | None:
    beside = {foe.id for foe in now.foes_beside(now.here)}
    return _best_of(now, [o for o in _blows(now) if o.action.verb != "attack" or o.action.target in beside])


def _best_of(now: Situation, blows: list[Option]) -> Option | None:
    blow = max(blows, key=lambda option: _value(now, option), default=None)
    if blow is None or _value(now, blow) <= 0:
        return None
    return trust_to_luck(now, blow) or _take_aim(now, blow) or blow


def _blows(now: Situation) -> list[Option]:
    foes = {foe.id for foe in now.foes}
    return [option for option in now.options("attack", "shoot", "cast") if option.action.target in foes]


def _worth_trying(now: Situation, blow: Option | None) -> Option | None:
    foe = now.figures.get(blow.action.target or 0) if blow else None
    return (
        blow
        if blow
        and foe
        and not blow.forecast.futile
        and now.memory.attempt(("open fire", foe.id, foe.stamina, now.here), 4)
        else None
    )


def _value(now: Situation, option: Option) -> float:
    foe, expected = now.figures[option.action.target or 0], option.forecast
    threat, left = _threat(now, foe), max(foe.stamina.now - _harm_on_its_way(now, foe), 0.5)
    toll = threat / _pace(now, foe)  # what each point of its STAMINA will cost to take off by hand
    harm = min(max(expected.harm - mean(foe.protection), 0), left + 0.5)
    # A foe that is nearly down stops hurting sooner, and a sleeping one can wait.
    value = harm * toll * (1 + 2 / left) * (0.3 if foe.helpless and len(now.foes) > 1 else 1)
    if option.action.verb != "cast":
        parting = now.foes_beside(now.here) and not now.chart.touches(now.here, foe.pos)
        return chance(option) * value * (0.2 if parting else 1)
    value = harm * toll
    if not foe.conditions and not _is_being_hexed(now, foe):
        if expected.disables and "mindless" not in foe.traits and len(now.foes) > 1:
            value += UNRESISTED * 2 * threat
        if expected.hinders:
            value += UNRESISTED * 0.4 * toll * left
    net = chance(option) * value - _price_of_magic(now, option) * option.cost.magic_points
    return net * (1 + 2 / left)


def _price_of_magic(now: Situation, option: Option) -> float:
    """Returns a magic point's worth, which falls with the hero's chance of living to use it."""
    by_hand = now.first("attack", option.action.target)
    return POINT * (by_hand.fight.duel**2 if by_hand and by_hand.fight else 1)


def _threat(now: Situation, foe: Figure) -> float:
    """Returns the STAMINA that the foe would take from this hero in a round."""
    return round_odds(_lead(now, foe)).lose * mean(foe.damage) * (1 + 0.3 * (foe.attacks - 1))


def _pace(now: Situation, foe: Figure) -> float:
    """Returns the STAMINA that this hero would take from the foe in a round."""
    harm = max(mean(now.figures[now.hero.id].damage) - mean(foe.protection), 0.5)
    return max(round_odds(_lead(now, foe)).win, 0.05) * harm


def _lead(now: Situation, foe: Figure) -> int:
    """Returns the hero's lead in SKILL over the foe, taking them to be trained in their own weapon."""
    return now.figures[now.hero.id].skill + 2 - foe.skill


def _harm_on_its_way(now: Situation, foe: Figure) -> float:
    return 1.5 * sum(bool(s.declared and s.declared.target == foe.id) for s in now.able)


def _is_being_hexed(now: Situation, foe: Figure) -> bool:
    return any(s.declared and s.declared.verb == "cast" and s.declared.target == foe.id for s in now.able)


def _take_aim(now: Situation, blow: Option) -> Option | None:
    """Prepares the spell for a round, which is free while every foe is more than a round away."""
    if blow.action.verb != "cast" or chance(blow) >= WELL_AIMED or now.hero.preparing:
        return None
    if any(steps_between(foe.pos, now.place_of(s)) <= CHARGE for foe in now.foes for s in now.able):
        return None
    return next((o for o in now.options("prepare") if o.action.what == blow.action.what), None)


def trust_to_luck(now: Situation, blow: Option) -> Option | None:
    """Trusts the blow to LUCK if there is plenty, or if the hero is nearly down."""
    trust, hero = now.first("trust_luck"), now.hero
    if not (trust and blow.fight and blow.action.verb == "attack") or (
        hero.declared and hero.declared.trusts_luck
    ):
        return None
    if hero.stamina.now <= 3:
        return trust if chance(trust) >= LAST_LUCK else None
    return trust if hero.luck.now >= PLENTY_OF_LUCK and blow.fight.lose >= HARD_FOE else None
