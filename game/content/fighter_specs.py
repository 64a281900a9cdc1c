"""The two sides of a duel, from an id or from scores typed on the command line."""

import re
from dataclasses import dataclass, replace
from itertools import product
from statistics import fmean

from game.content.catalogue import Content
from game.content.definitions.creatures import HeroDef, MonsterDef
from game.content.definitions.gear import Armour, Weapon
from game.content.field_types import read_chart
from game.content.problems import ContentError, Problem, spelling_hint
from game.content.text_normalisation import as_id
from game.rules.fighters import NO_ARMOUR, Fighter, layered
from game.rules.odds import plus
from game.rules.optimal_luck import MOST_STATES, Contest, Foe, solved
from game.rules.ruleset import Ruleset
from game.rules.rulesets import RULESETS

LIMITS = {"skill": (0, 99), "stamina": (1, 500), "luck": (0, 99)}
CHARTS = ("damage", "protection")


@dataclass(frozen=True, slots=True)
class FighterSpec:
    """One side of a duel. If `rolled`, it stands for every hero that the dice can make."""

    name: str
    fighter: Fighter
    luck: int | None = None
    leaves_out: str = ""
    rolled: bool = False

    def __str__(self) -> str:
        scores = f"attack {self.fighter.attack}, STAMINA {self.fighter.stamina}"
        return f"{self.name} ({'as rolled' if self.rolled else scores})"


def chance_of_winning(rules: Ruleset, hero: FighterSpec, foe: FighterSpec, *, best_luck: bool) -> float:
    if best_luck and hero.luck is None:
        raise _fault("--hero", "--luck optimal needs the hero's LUCK, as in skill=8,stamina=12,luck=9")
    heroes, foes = _as_rolled(rules, hero), _as_rolled(rules, foe)
    most = max(one.fighter.stamina for one, _ in heroes), max(one.luck or 0 for one, _ in heroes)
    return sum(
        share
        * other_share
        * (_at_best(rules, one, other, *most) if best_luck else rules.duel(one.fighter, other.fighter))
        for (other, other_share), (one, share) in product(foes, heroes)
    )


def _at_best(rules: Ruleset, hero: FighterSpec, foe: FighterSpec, stamina: int, luck: int) -> float:
    ours, theirs = hero.fighter, foe.fighter
    dealt, taken = rules.stakes(ours.bonus, taken=False), rules.stakes(theirs.bonus, taken=True)
    against = Foe(
        False, ours.attack - theirs.attack, theirs.stamina, dealt, taken._replace(venom=theirs.venom)
    )
    contest = Contest((against,), stamina, luck)
    if contest.states > MOST_STATES:
        limit = f"The two STAMINAs and the LUCK, multiplied, can come to {MOST_STATES:,} at most"
        raise _fault("--luck optimal", f"this fight is too large to solve. {limit}")
    return solved(contest).win((theirs.stamina,), ours.stamina, hero.luck or 0)


def _as_rolled(rules: Ruleset, side: FighterSpec) -> list[tuple[FighterSpec, float]]:
    if not side.rolled:
        return [(side, 1.0)]
    dice = dict(rules.rolled_scores)
    spreads = [plus({0: 1.0}, dice[score], dice[score].most).items() for score in LIMITS]
    return [
        (replace(side, fighter=replace(side.fighter, attack=skill, stamina=stamina), luck=luck), a * b * c)
        for (skill, a), (stamina, b), (luck, c) in product(*spreads)
    ]


def fighter_spec(content: Content, spec: str, flag: str) -> FighterSpec:
    """Reads the id or the scores given for `flag`. With --hero, a hero's id wins over a monster's."""
    try:
        if "=" in spec:
            return _typed(content, spec, flag.strip("-").title())
        sections = (content.monsters, content.heroes)
        known: dict[str, HeroDef | MonsterDef] = {}
        for section in sections if flag == "--hero" else reversed(sections):
            known.update(section)
        if as_id(spec) not in known:
            hint = spelling_hint(spec, known) or ". An id would do, or such as skill=8,stamina=12"
            raise ValueError(f"there is no hero or monster '{spec}'{hint}")
    except ValueError as fault:
        raise _fault(flag, str(fault)) from None
    entry = known[as_id(spec)]
    return _hero(content, entry) if isinstance(entry, HeroDef) else _monster(content, entry)


def _hero(content: Content, hero: HeroDef) -> FighterSpec:
    """Returns a hero armed with their best melee weapon, and a shield if it leaves a hand free."""
    rules, loot = _rules(content), (*hero.items, *hero.kits.get(content.adventure.ruleset, ()))
    skills = hero.special_skills if rules.special_skills else {}
    kit = [content.gear(kind) for kind in (hero.weapon, *(part.item for part in loot)) if kind]
    weapons = [entry for entry in kit if isinstance(entry, Weapon) and entry.range <= 1]
    best = max(
        weapons, key=lambda own: (skills.get(own.skill or "", 0) + own.bonus, fmean(own.damage)), default=None
    )
    shields = [
        entry for entry in kit if isinstance(entry, Armour) and entry.shield and not (best and best.hands > 1)
    ]
    pieces = [*shields[:1], *([content.armour[hero.armour]] if hero.armour else [])]
    fighter = Fighter(
        hero.skill + (skills.get(best.skill or "", 0) + best.bonus if best else skills.get("brawling", 0)),
        hero.stamina,
        (best or rules.unarmed).damage,
        layered(*(piece.protection for piece in pieces)),
    )
    left_out = ", ".join(
        filter(
            None,
            (
                "spells" if hero.spells else "",
                "talents" if hero.abilities and rules.manoeuvres else "",
                *_uncounted(hero, best, *pieces),
            ),
        )
    )
    rolled = hero.rolled and bool(rules.rolled_scores)
    return FighterSpec(
        hero.name,
        fighter,
        hero.luck,
        left_out,
        rolled,
    )


def _monster(content: Content, monster: MonsterDef) -> FighterSpec:
    weapon = content.weapons[monster.weapon] if monster.weapon else None
    protection = content.armour[monster.armour].protection if monster.armour else NO_ARMOUR
    damage = (weapon or _rules(content).unarmed).damage
    attack = monster.skill + (weapon.bonus if weapon else 0)
    fighter = Fighter(attack, monster.stamina, damage, protection, venom=monster.venom)
    states = [content.conditions[name].name for name in monster.conditions]
    left_out = ", ".join(
        filter(
            None,
            (
                monster.beyond_the_odds,
                *_uncounted(monster, weapon, content.armour.get(monster.armour or "")),
                *(f"being {name.lower()}" for name in states),
            ),
        )
    )
    return FighterSpec(monster.name, fighter, monster.luck or 0, left_out)


def _uncounted(creature: HeroDef | MonsterDef, *gear: Weapon | Armour | None) -> list[str]:
    missing = []
    if any(entry and entry.defences for entry in (creature, *gear)):
        missing.append("defences against kinds of damage")
    if any(entry and entry.acts_in_fights for entry in gear):
        missing.append("what gear may set off")
    return missing


def _typed(content: Content, spec: str, called: str) -> FighterSpec:
    scores: dict[str, int] = {}
    charts = {"damage": _rules(content).unarmed.damage, "protection": NO_ARMOUR}
    given = set()
    for part in filter(str.strip, re.split(r",(?=\s*(?:[^\W\d]|$))", spec)):
        name, _, value = (word.strip().lower() for word in part.partition("="))
        if name in given:
            raise ValueError(f"{name} is given twice")
        given.add(name)
        if name in CHARTS:
            charts[name] = read_chart(value)
        elif name not in LIMITS:
            raise ValueError(f"unknown score '{name}'{spelling_hint(name, (*LIMITS, *CHARTS))}")
        elif re.fullmatch(r"[0-9]{1,4}", value) and LIMITS[name][0] <= int(value) <= LIMITS[name][1]:
            scores[name] = int(value)
        else:
            least, most = LIMITS[name]
            raise ValueError(f"{name} cannot be '{value}'. A whole number from {least} to {most} would do")
    if missing := [name for name in ("skill", "stamina") if name not in scores]:
        raise ValueError(f"{' and '.join(missing)} must be given, as in skill=8,stamina=12")
    fighter = Fighter(scores["skill"], scores["stamina"], charts["damage"], charts["protection"])
    ignored = "charts, which these rules ignore" if given & set(CHARTS) and not _rules(content).charts else ""
    return FighterSpec(called, fighter, scores.get("luck"), ignored)


def _rules(content: Content) -> Ruleset:
    return RULESETS[content.adventure.ruleset]


def _fault(flag: str, message: str) -> ContentError:
    return ContentError([Problem("error", flag, None, message)])
