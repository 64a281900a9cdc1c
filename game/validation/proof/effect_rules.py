"""The rules of scenes, monsters, items and conditions: what their effects give, and what they shut out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import assert_never

from game.content.answer_matching import is_among
from game.content.catalogue import Content
from game.content.checks import ROLES, Check
from game.content.definitions.base import Definition
from game.content.definitions.combat_triggers import BORNE_TRIGGERS, FIGHT_TRIGGERS, LAST_TRIGGERS, BorneDef
from game.content.definitions.creatures import HeroDef, MonsterDef
from game.content.definitions.gear import ItemDef
from game.content.definitions.loot import Loot
from game.content.definitions.scenes import Choice, Scene
from game.content.definitions.shops import Shop
from game.content.definitions.surfaces import Surface
from game.content.definitions.tables import Drop, TableDef, TableRow
from game.content.effect_resources import Resource
from game.content.effects.base import Effect, Effects, Impact
from game.content.field_types import Source
from game.content.load_result import LoadResult
from game.content.shop_prices import asking_price
from game.rules.ruleset import Ruleset
from game.validation.proof.ability_rules import ability_scripts
from game.validation.proof.counter_rules import Script
from game.validation.proof.counter_scripts import trigger_fact
from game.validation.proof.inference import (
    FIGHT,
    MAGIC,
    MONEY,
    START,
    TO_THE_OWNER,
    TRUCE,
    Fact,
    Origin,
    RuleSet,
)
from game.validation.proof.requirements import requirement

_STEPS_RECALLED = 64
_MOST_ARMS = 100  # of a table whose every row is tried for stranding


@dataclass(frozen=True)
class StrandingRisk:
    """How a choice can shut something out: at `step`, `lost` is undone or `missed` can no longer be had."""

    choice: Origin
    step: Fact
    lost: Fact | None = None
    missed: tuple[Fact, ...] = ()
    unless: Fact | None = None  # an `if` that, made sure of beforehand, leaves no risk
    earlier: tuple[Fact, ...] = ()  # steps of the scene that have run by then


@dataclass(frozen=True)
class _Point:
    """A place in a script. `missed` are the arms that were passed over to get here."""

    script: str
    step: Fact
    origin: Origin
    choice: Origin | None = None
    once: bool = False
    missed: tuple[Fact, ...] = ()


class EffectRules:
    def __init__(self, loaded: LoadResult, markers: Mapping[str, Sequence[Fact]], rules: RuleSet) -> None:
        self._rules, self._markers, self._sources = rules, markers, loaded.sources
        self._earlier: list[Fact] = []
        self.risks: list[StrandingRisk] = []
        self.scripts: list[Script] = []
        entries, adventure = loaded.entries.built, loaded.adventure
        self._gear = entries["weapons"] | entries["armour"]
        self._purse = self._add_starting_kit(loaded)
        self._triggers(adventure, START)
        self._loot(adventure.supplies, START, Origin("the supplies", adventure.source))
        parts = (part for validator in loaded.entries.validators.values() for part, _ in validator.parts)
        self._words = {
            word.name for part in parts if isinstance(part, Effect) for word in part.impact.gained("word")
        }
        for shop in entries["shops"].values():
            self._shop(shop, loaded.content)
        for hero in entries["heroes"].values():
            self._recruit(hero)
        for scene in entries["scenes"].values():
            self._scene(scene)
        for monster in entries["monsters"].values():
            self._monster(monster)
        for item in entries["items"].values():
            self._item(item)
        for table in entries["tables"].values():
            self._table(table)
        for counter in entries["counters"].values():
            origin = Origin(f"the counter '{counter.id}'", counter.source)
            for field, effects in counter.triggers.items():
                self._script(effects, _Point(f"counter {counter.id}", trigger_fact(counter, field), origin))
        for gear in self._gear.values():
            self._triggers(gear, Fact("item", gear.id))
        for surface in entries["surfaces"].values():
            self._surface(surface)
        for effect, key, when, origin in ability_scripts(loaded, rules):
            self._script((effect,), _Point(f"ability {key}", when, origin))
        for condition in entries["conditions"].values():
            self._triggers(condition, Fact("condition", condition.id))

    def _add_starting_kit(self, loaded: LoadResult) -> int:
        """Grants every hero's kit but what picks locks, and returns the most money that a party brings."""
        lock = loaded.entries.validators.get(("scenes", "lock"))
        picks = {id for _, id in lock.mentions} if lock else set()
        heroes = [hero for hero in loaded.entries.built["heroes"].values() if hero.selectable]
        for hero in heroes:
            kit = (*hero.items, *hero.kits.get(loaded.adventure.ruleset, ()))
            for kind in {hero.weapon, hero.armour, *(part.item for part in kit)} - picks - {None}:
                self._rules.at_first(Fact("item", kind))
        richest = max((sum(part.coins for part in hero.items) for hero in heroes), default=0)
        return int(Ruleset.largest_party * richest)

    def _recruit(self, hero: HeroDef) -> None:
        if not hero.selectable:
            origin = Origin(f"the hero '{hero.id}'", hero.source)
            self._loot(hero.all_gear, Fact("recruit", hero.id), origin)

    def _shop(self, shop: Shop, content: Content | None) -> None:
        """Adds a shop's stock. The proof counts no coins, so a price above the starting purse is in doubt."""
        rules, opened, origin = (
            self._rules,
            Fact("shop", shop.id),
            Origin(f"the shop '{shop.id}'", shop.source),
        )
        if shop.buys or shop.wants:
            rules.add(MONEY, opened, rules.doubt(origin, "what selling brings in"), origin=origin)
        for stock in shop.stock:
            dear = content and asking_price(content, stock) > self._purse
            paid = (
                (MONEY, rules.doubt(origin, f"whether the party can afford '{stock.item}'")) if dear else ()
            )
            rules.add(Fact("item", stock.item), opened, *paid, origin=origin, once=stock.limit == 1)

    def _triggers(self, entry: Definition, when: Fact, only: Sequence[str] = ()) -> None:
        for field, effects in entry.triggers.items():
            if only and field not in only:
                continue
            origin = Origin(f"the {field} of '{entry.id}'", entry.source)
            in_fights = field.startswith("on_fight") or (
                isinstance(entry, BorneDef) and field in FIGHT_TRIGGERS
            )
            step = self._rules.step(when, FIGHT, origin=origin) if in_fights else when
            if field in LAST_TRIGGERS:
                step = self._rules.step(step, self._rules.doubt(origin, "whether its bearer is brought down"))
            at_will = field in ("on_death", "on_take")
            self._script(effects, _Point(f"{when.kind} {entry.id}", step, origin), sure=int(at_will))

    def _loot(self, loot: Iterable[Loot], when: Fact, origin: Origin) -> None:
        for part in loot:
            if part.item:
                self._rules.add(Fact("item", part.item), when, origin=origin, once=part.count == 1)
            if part.coins:
                self._rules.add(MONEY, when, origin=origin)

    def _table(self, table: TableDef) -> None:
        rules, origin = self._rules, Origin(f"the table '{table.id}'", table.source)
        # A row's `if` is judged at the moment of the draw, which the party may not be able to choose.
        luck = rules.doubt(origin, "which row comes up")
        for row in table.rows:
            sure = table.gives_every_row and row.if_ is None
            allowed = requirement(rules, row.if_, origin)
            self._drop(row, rules.step(Fact("table", table.id), allowed, START if sure else luck), origin)

    def _drop(self, drop: Drop, when: Fact, origin: Origin) -> None:
        rules, monster = self._rules, drop.monster if isinstance(drop, TableRow) else None
        if drop.coins.amount.most > 0:
            rules.add(MONEY, when, origin=origin)
        luck = START if drop.count.least > 0 else rules.doubt(origin, f"whether {drop.count} is more than 0")
        for kind, name in (("item", drop.item), ("monster", monster), ("table", drop.table)):
            if name and drop.count.most > 0:
                rules.add(Fact(kind, name), when, luck, origin=origin, once=drop.count.most == 1)

    def _monster(self, monster: MonsterDef) -> None:
        met, origin = Fact("monster", monster.id), Origin(f"the monster '{monster.id}'", monster.source)
        self._triggers(monster, met)
        self._rules.add(FIGHT, met, origin=origin)
        for gear in filter(None, map(self._gear.get, filter(None, (monster.weapon, monster.armour)))):
            self._triggers(gear, met, only=BORNE_TRIGGERS)
        for drop in monster.loot:
            self._drop(drop, met, origin)
        for condition in monster.conditions:
            self._rules.add(Fact("condition", condition), met, origin=origin)
        if monster.talks:
            calm = (
                START if monster.disguise or monster.fooled_by or monster.behaviour == "peaceful" else TRUCE
            )
            opened = Fact("scene", monster.scene) if monster.scene else Fact("shop", monster.shop or "")
            self._rules.add(opened, met, calm, origin=origin)
            self._rules.add(opened, met, Fact("companion"), origin=origin)

    def _surface(self, surface: Surface) -> None:
        laid, origin = Fact("surface", surface.id), Origin(f"the surface '{surface.id}'", surface.source)
        self._triggers(surface, self._rules.step(laid, self._rules.doubt(origin, "who comes into it")))
        for result in filter(None, (surface.leaves, *surface.becomes.values())):
            self._rules.add(Fact("surface", result), laid, origin=origin)
        if surface.burns:
            self._rules.add(laid, origin=origin)  # any flammable thing may raise it

    def _item(self, item: ItemDef) -> None:
        had, origin = Fact("item", item.id), Origin(f"the item '{item.id}'", item.source)
        self._triggers(item, had)
        if item.standard:
            self._rules.at_first(had)
        if item.money:
            self._rules.add(MONEY, had, origin=origin)
        if item.do:
            used = self._rules.step(had, requirement(self._rules, item.if_, origin), origin=origin)
            self._script(item.do, _Point(f"item {item.id}", used, origin), sure=int(not item.if_))

    def _scene(self, scene: Scene) -> None:
        opened = Fact("scene", scene.id)
        self._earlier = []
        origin = Origin(f"the scene '{scene.id}'", scene.source)
        self.scripts.append(Script(scene.do, (opened,), origin, scene=scene))
        self._run(scene.do, _Point(scene.id, opened, origin))
        opening = self._earlier[-_STEPS_RECALLED:]
        for choice in scene.choices:
            self._earlier = list(opening)
            self._choice(choice, scene)

    def _choice(self, choice: Choice, scene: Scene) -> None:
        rules = self._rules
        origin = Origin(f"the choice '{choice.say}'", self._source(choice, scene.source))
        offered: tuple[Fact, ...] = (
            Fact("scene", scene.id),
            rules.at_first(Fact("standing", f"scene {scene.id}")),
            MAGIC if choice.spell else START,
            MONEY if choice.price > self._purse else START,
            requirement(rules, choice.with_, origin),
        )
        made = rules.step(*offered, requirement(rules, choice.if_, origin), origin=origin)
        at = _Point(scene.id, made, origin, origin, choice.once or bool(choice.times))
        if choice.answers:
            at = self._answered(choice, at)
            offered = (*offered, at.step)
        self._run(choice.do, at)
        times = self._purse // choice.price if choice.price else inf
        self.scripts.append(
            Script(choice.do, offered, origin, gate=choice.if_, scene=scene, choice=choice, affordable=times)
        )

    def _answered(self, choice: Choice, at: _Point) -> _Point:
        """Returns the point after a right answer, which is certain only once the party has learnt one."""
        rules = self._rules
        right, wrong = rules.step(), rules.step(at.step)
        for word in sorted(word for word in self._words if is_among(word, choice.answers)):
            rules.add(right, at.step, Fact("word", word), origin=at.origin)
        guess = rules.doubt(at.origin, "whether players will guess an answer that no 'word' teaches first")
        rules.add(right, at.step, guess, origin=at.origin)
        if at.once:
            self.risks.append(StrandingRisk(at.origin, wrong, missed=(right,)))
        self._script(choice.wrong, replace(at, step=wrong))
        return replace(at, step=right, once=True)

    def _script(self, effects: Effects, at: _Point, sure: int = 0) -> None:
        """Adds a whole script, which the party can be sure of running this often at a time of its choice."""
        self.scripts.append(Script(effects, (at.step,), at.origin, sure))
        self._run(effects, at)

    def _run(self, effects: Effects, at: _Point) -> None:
        for effect in effects:
            here = replace(at, origin=Origin(at.origin.words, self._source(effect, at.origin.source)))
            impact = effect.impact
            if effect.if_ and impact.otherwise is not None:
                self._run(impact.otherwise, self._if(effect.if_, here, holds=False))
            self._apply(impact, self._if(effect.if_, here) if effect.if_ else here)

    def _if(self, check: Check, at: _Point, holds: bool = True) -> _Point:
        needed = requirement(self._rules, check, at.origin, holds)
        step = self._rules.step(at.step, needed, origin=at.origin)
        self._earlier.append(step)
        if at.choice and at.once:
            self.risks.append(StrandingRisk(at.choice, at.step, missed=(*at.missed, step), unless=needed))
        return replace(at, step=step)

    def _apply(self, impact: Impact, at: _Point) -> None:
        if impact.doubt:
            at = replace(at, step=self._rules.step(at.step, self._rules.doubt(at.origin, impact.doubt)))
        if len(impact.branches) == 1:
            self._run(impact.branches[0], at)
        else:
            self._fork(impact.branches, at)
        for scene in impact.gained("scene"):
            for verb in TO_THE_OWNER:
                self._rules.add(Fact(verb, at.script), at.step, Fact(verb, scene.name), origin=at.origin)
        for gain in impact.gains:
            for fact in self._facts(gain, at.script):
                self._rules.add(fact, at.step, origin=at.origin, once=at.once)
        if at.choice:
            earlier = tuple(self._earlier[-_STEPS_RECALLED:])
            lost = (fact for loss in impact.losses for fact in self._facts(loss, at.script))
            self.risks += (StrandingRisk(at.choice, at.step, fact, earlier=earlier) for fact in lost)

    def _fork(self, arms: Sequence[Effects], at: _Point) -> None:
        steps = [self._rules.step(at.step) for _ in arms]
        for arm, step in zip(arms, steps, strict=True):
            missed = at.missed
            if at.once and len(steps) <= _MOST_ARMS:
                missed += tuple(other for other in steps if other != step)
            if at.choice and missed:
                self.risks.append(StrandingRisk(at.choice, step, missed=missed))
            self._run(arm, replace(at, step=step, missed=missed))

    def _facts(self, resource: Resource, script: str) -> Sequence[Fact]:
        """Returns the facts that stand for a resource which this script gains or loses."""
        kind, name = resource.kind, resource.name
        match kind:
            case (
                "ability" | "item" | "flag" | "unset" | "condition" | "spell" | "monster" | "scene" | "table"
            ):
                return [Fact(kind, name)]
            case "money" | "truce" | "out":
                return [Fact(kind)]
            case "shop" | "recruit" | "word":
                return [Fact(kind, name)]
            case "companion":
                return [Fact(kind)]
            case "revealed":
                return [Fact(kind, name.casefold())]
            case "removed":
                return [Fact("remove", script) if name == "self" else Fact(kind, name.casefold())]
            case "standing":
                return [Fact(kind, f"scene {script}" if name == "self" else name.casefold())]
            case "unlocked":
                return [Fact("unlock", script) if name in ROLES else Fact(kind, name.casefold())]
            case "ground":
                return [Fact("change", name)]
            case "cross":
                return [Fact(kind, script)]
            case "surface":
                return [Fact(kind, name)]
            case "marker":
                return self._markers.get(name, ())
            case "score" | "initial" | "wound" | "meal" | "cure" | "hero" | "light" | "time" | "counter":
                return ()  # the proof takes the party to survive, and to be in any state that a check asks
        assert_never(kind)

    def _source(self, part: object, otherwise: Source) -> Source:
        return self._sources.get(id(part), otherwise)
