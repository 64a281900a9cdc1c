"""The two sides of a duel, from an id or from scores typed on the command line."""

import re
from dataclasses import dataclass
from statistics import fmean

from game.content.catalogue import Content
from game.content.definitions import Armour, Hero, Monster, Weapon
from game.content.problems import ContentError, Problem, advice
from game.content.spelling import as_id
from game.content.values import read_chart
from game.rules.fighters import NO_ARMOUR, Fighter, layered
from game.rules.rulesets import RULESETS

LIMITS = {"skill": (0, 99), "stamina": (1, 500), "luck": (0, 99)}
CHARTS = ("damage", "protection")


@dataclass(frozen=True, slots=True)
class Duellist:
    name: str
    fighter: Fighter
    leaves_out: str = ""

    def __str__(self) -> str:
        return f"{self.name} (attack {self.fighter.attack}, STAMINA {self.fighter.stamina})"


def duellist(content: Content, spec: str, flag: str) -> Duellist:
    """An id that is both a hero's and a monster's means the hero for --hero. Faults name the `flag`."""
    try:
        if "=" in spec:
            return Duellist(flag.strip("-").title(), _typed(content, spec))
        sections = (content.monsters, content.heroes)
        known: dict[str, Hero | Monster] = {}
        for section in sections if flag == "--hero" else reversed(sections):
            known.update(section)
        if as_id(spec) not in known:
            hint = advice(spec, known) or ". An id would do, or such as skill=8,stamina=12"
            raise ValueError(f"there is no hero or monster '{spec}'{hint}")
    except ValueError as fault:
        raise ContentError([Problem("error", flag, None, str(fault))]) from None
    entry = known[as_id(spec)]
    return _hero(content, entry) if isinstance(entry, Hero) else _monster(content, entry)


def _hero(content: Content, hero: Hero) -> Duellist:
    """With their best melee weapon, and a shield if it leaves a hand free."""
    kit = [content.gear(kind) for kind in (hero.weapon, *(part.item for part in hero.items)) if kind]
    weapons = [entry for entry in kit if isinstance(entry, Weapon) and entry.range <= 1]
    best = max(
        weapons,
        key=lambda own: (hero.special_skills.get(own.skill or "", 0), fmean(own.damage)),
        default=None,
    )
    shields = [
        entry for entry in kit if isinstance(entry, Armour) and entry.shield and not (best and best.hands > 1)
    ]
    pieces = [*shields[:1], *([content.armour[hero.armour]] if hero.armour else [])]
    fighter = Fighter(
        hero.skill + hero.special_skills.get((best.skill or "") if best else "brawling", 0),
        hero.stamina,
        best.damage if best else _bare_hands(content),
        layered(*(piece.protection for piece in pieces)),
    )
    return Duellist(hero.name, fighter, "spells" if hero.spells else "")


def _monster(content: Content, monster: Monster) -> Duellist:
    damage = content.weapons[monster.weapon].damage if monster.weapon else _bare_hands(content)
    protection = content.armour[monster.armour].protection if monster.armour else NO_ARMOUR
    fighter = Fighter(monster.skill, monster.stamina, damage, protection, venom=monster.venom)
    return Duellist(monster.name, fighter, monster.beyond_the_odds)


def _typed(content: Content, spec: str) -> Fighter:
    scores: dict[str, int] = {}
    charts = {"damage": _bare_hands(content), "protection": NO_ARMOUR}
    given = set()
    for part in filter(str.strip, re.split(r",(?=\s*(?:[^\W\d]|$))", spec)):
        name, _, value = (word.strip().lower() for word in part.partition("="))
        if name in given:
            raise ValueError(f"{name} is given twice")
        given.add(name)
        if name in CHARTS:
            charts[name] = read_chart(value)
        elif name not in LIMITS:
            raise ValueError(f"unknown score '{name}'{advice(name, (*LIMITS, *CHARTS))}")
        elif re.fullmatch(r"[0-9]{1,4}", value) and LIMITS[name][0] <= int(value) <= LIMITS[name][1]:
            scores[name] = int(value)
        else:
            least, most = LIMITS[name]
            raise ValueError(f"{name} cannot be '{value}'. A whole number from {least} to {most} would do")
    if missing := [name for name in ("skill", "stamina") if name not in scores]:
        raise ValueError(f"{' and '.join(missing)} must be given, as in skill=8,stamina=12")
    return Fighter(scores["skill"], scores["stamina"], charts["damage"], charts["protection"])


def _bare_hands(content: Content) -> tuple[int, ...]:
    return RULESETS[content.adventure.ruleset].unarmed.damage
