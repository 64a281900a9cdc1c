"""The entries of a pack, one frozen model for each section."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.effects import Check, Damage, Effects, LooksChange, MagicPower, walk
from game.content.field_types import (
    ArmourId,
    Chart,
    Colour,
    ConditionId,
    GearId,
    HouseRuleId,
    Intent,
    Model,
    Money,
    MusicId,
    Picture,
    SceneId,
    Source,
    SpellId,
    Time,
    WeaponId,
    Words,
)
from game.rules.rolls import Amount

Score = Annotated[int, Field(ge=0, le=999)]
Positive = Annotated[int, Field(ge=1, le=9999)]
Reach = Annotated[int, Field(ge=0, le=18)]
# Keys: a score or special skill, stamina (the initial value), attack, damage_die, damage or protection.
Modifiers = dict[str, int]
Origin = Literal["accursed", "dwarven", "elven", "magic", "artifact"]
Behaviour = Literal["hunter", "guard", "caster", "peaceful"]
SpellTarget = Literal["foe", "friend", "self", "any", "object", "lock", "corpse", "spell"]


class Definition(Model):
    """An entry of a pack. Loading fills in `id`, `source` and `pack`."""

    id: str = ""
    pack: str = ""  # the first to use this id, whichever has replaced the entry since
    source: Source = Source()

    @property
    def triggers(self) -> dict[str, Effects]:
        """The effects of each trigger that it has, by field."""
        return {field: effects for field, effects in self if field.startswith("on_") and effects}


class PicturedDef(Definition):
    """An entry with a name and a picture. With no `sprite`, loading picks one by its id or kind."""

    name: str
    description: str = ""
    sprite: Picture = ""


class GearDef(PicturedDef):
    value: Money = 0
    traits: Words = ()  # given to whoever holds or wears it
    unidentified: LooksChange | None = None  # it passes for this until it is used, held or worn
    origin: Origin | None = None
    rarity: int = Field(default=1, ge=1, le=30)
    fragile: bool = False


class Weapon(GearDef):
    damage: Chart
    skill: str | None = None
    hands: int = Field(default=1, ge=1, le=2)
    range: Reach = 0  # above 1, a missile weapon
    ammunition: GearId | None = None  # its own id, for a weapon that is itself thrown
    bonus: int = Field(default=0, ge=-99, le=99)  # to attack totals


class Armour(GearDef):
    protection: Chart
    shield: bool = False


class ItemDef(GearDef):
    do: Effects = ()
    if_: Check | None = Field(default=None, alias="if")  # when it can be used
    say: str = "Use"
    intent: Intent | None = None  # worked out from `do` unless given
    uses: Score = 1  # 0 for no limit
    kept: bool = False  # when its uses are spent
    in_fight: bool = True
    worn: Modifiers = Field(default_factory=dict)
    light: Reach = 0  # the radius it lights, alight in a hand or on the floor
    colour: Colour = (255, 190, 110)
    shutter: bool = False  # its light can be hidden without putting it out
    covert: bool = False  # its light gives nothing away
    kindles: bool = False  # it relights others
    standard: bool = False  # every hero has one
    stack: bool = False  # any number take one place in a pack
    potion: bool = False  # a hero who joins late brings none
    key: bool = False  # it looks like one, whether or not it opens anything
    stays: bool = False  # it belongs to its dungeon, so no hero takes it on to another
    money: bool = False  # each is a silver piece, and goes in the purse
    on_take: Effects = ()
    on_drop: Effects = ()
    on_douse: Effects = ()
    every: Time | None = None
    on_tick: Effects = ()  # `every` so often, while carried

    @property
    def is_magic(self) -> bool:
        return self.potion or any(isinstance(effect, MagicPower) for effect in self.do)

    @property
    def is_food(self) -> bool:
        return any(effect.impact.gained("meal") for effect in self.do)

    @property
    def is_local(self) -> bool:
        """Whether it belongs to its dungeon: it says so, or it acts on that dungeon's places or story."""
        scripts = (self.do, *self.triggers.values())
        return self.stays or any(effect.is_local for script in scripts for effect in walk(script))


Gear = Weapon | Armour | ItemDef


class Condition(PicturedDef):
    modifiers: Modifiers = Field(default_factory=dict)
    # Whoever is prevented from defending is helpless.
    prevents: tuple[Literal["move", "act", "cast", "defend", "see"], ...] = ()
    ends_on: tuple[Literal["wound", "shaking", "noise"], ...] = ()
    traits: Words = ()  # given while it lasts
    ignored_by: Words = ()  # traits
    foiled_by: Words = ()  # in a fight, its modifiers do not count against a foe with one of these traits
    compels: Literal["flight", "rage"] | None = None
    secret: bool = False  # never shown
    on_expire: Effects = ()  # when its time runs out, not when it is ended
    every: Time | None = None
    on_tick: Effects = ()


class Spell(PicturedDef):
    cost: Score
    active_points: Score | None = None
    range: Reach = 8
    target: SpellTarget = "foe"
    resist: Literal["luck"] | None = None
    time: Time | None = None  # a long casting, which cannot be done in a fight
    colour: Colour = (154, 92, 240)
    do: Effects = ()


class CreatureDef(PicturedDef):
    proper: bool = False  # its name takes no "the"
    skill: Score
    stamina: Positive
    magic: Score = 0
    magic_points: Score = 0
    spells: tuple[SpellId, ...] = ()
    weapon: WeaponId | None = None
    armour: ArmourId | None = None
    # The engine acts on dark_seeing, mindless, missile_proof and absent. Any other is for `if`.
    traits: Words = ()


class Loot(Model):
    """Some items or money. A pack may also type an item's id, a sum of money, or {id: count}."""

    item: GearId | None = None
    count: Positive = 1
    coins: Money = 0


class MonsterDef(CreatureDef):
    luck: Score | None = None
    attacks: int = Field(default=1, ge=1, le=8)
    speed: int = Field(default=4, ge=0, le=12)
    behaviour: Behaviour = "hunter"
    loot: tuple[Loot, ...] = ()
    lore: str = ""  # told to those who pass a test of Monster Lore
    disguise: LooksChange | None = None  # it passes for this until it turns hostile
    scene: SceneId | None = None  # opened by talking to it while it is peaceful
    fooled_by: Words = ()  # it takes for friends those with one of these traits
    one_at_a_time: bool = False
    escape: bool = False  # under the gamebook rules, it lets a hero escape
    conditions: tuple[ConditionId, ...] = ()  # that it starts with
    light: Reach = 0  # the radius that it lights
    colour: Colour = (255, 176, 96)
    fear: int = Field(default=0, ge=0, le=15)
    duels: bool = False
    on_round: Effects = ()  # after each round that it fights
    on_hit: Effects = ()
    on_wound: Effects = ()
    on_hurt: Effects = ()
    on_near: Effects = ()
    on_alert: Effects = ()  # when its group first turns on the party
    on_death: Effects = ()

    @property
    def venom(self) -> tuple[Amount, ...]:
        """The damage that every blow adds, past armour."""
        harms = (effect for effect in self.on_hit if isinstance(effect, Damage) and effect.who == "actor")
        return tuple(harm.damage for harm in harms if not (harm.armour or harm.if_ or harm.after))

    @property
    def beyond_the_odds(self) -> str:
        """What it can do that the odds of a duel do not count."""
        tricks = self.on_wound or len(self.on_hit) > len(self.venom)
        others = "what else it may do" if self.on_round else ""
        return "its magic" if self.spells else "what else its blows may do" if tricks else others


class HeroDef(CreatureDef):
    luck: Score
    awareness: Score | None = None  # where the ruleset has it. Without one, it is rolled
    rolled: bool = False  # where the ruleset rolls heroes up, these scores are not used
    scene: SceneId | None = None  # opened at the start, where the ruleset rolls heroes up
    people: str = "human"
    kits: dict[str, tuple[Loot, ...]] = Field(default_factory=dict)
    special_skills: dict[str, Score] = Field(default_factory=dict)
    items: tuple[Loot, ...] = ()
    portrait: Picture = ""
    colour: Colour = (92, 78, 62)
    adventures: int = Field(default=0, ge=0)  # survived so far


class Appearance(Model):
    """One way that a made hero may look."""

    sprite: Picture
    portrait: Picture
    colour: Colour = (92, 78, 62)
    names: Words = ()  # offered to a player who wants one


class People(Definition):
    name: str
    description: str = ""
    bonus: dict[str, Score] = Field(default_factory=dict)  # to scores and special skills
    traits: Words = ()
    items: tuple[Loot, ...] = ()  # a new hero's, with money to spend
    likenesses: tuple[Appearance, ...] = ()


class Ware(Model):
    item: GearId
    count: Positive = 1
    price: Money


class Outfitter(Definition):
    """A shop between adventures. A hero is offered what all of them have."""

    stock: tuple[Ware, ...] = ()
    spells: tuple[SpellId, ...] = ()  # that a caster may choose from


class HouseRuleDef(Definition):
    """A house rule's name and tunable values. What each key means is up to the rule."""

    name: str
    book: str  # where the idea comes from, which is also its preset
    description: str
    numbers: dict[str, Annotated[int, Field(ge=0, le=99999)]] = Field(default_factory=dict)
    table: dict[str, Score] = Field(default_factory=dict)
    words: dict[str, Words] = Field(default_factory=dict)
    times: dict[str, Time] = Field(default_factory=dict)


class Choice(Model):
    say: str
    if_: Check | None = Field(default=None, alias="if")
    with_: Check | None = Field(default=None, alias="with")  # needs a friend at hand of whom this holds
    once: bool = False
    times: Positive | None = None
    price: Money = 0
    spell: SpellId | None = None  # someone at hand must cast it first
    intent: Intent | None = None  # worked out from `do` unless given
    deed: Literal["noble", "base"] | None = None
    do: Effects = ()


class Scene(Definition):
    name: str = ""
    text: str = ""
    do: Effects = ()
    choices: tuple[Choice, ...] = ()
    leave: str | None = "Leave"  # the words for walking away; with none, a choice must be made


class RoomDef(Model):
    map: str
    x: int | None = None
    y: int | None = None


class Ending(Model):
    """One way that an adventure ends. `score` is the least grade that earns it, out of 100."""

    result: Literal["won", "retreat", "lost"]
    score: int = Field(default=0, ge=0, le=100)
    if_: Check | None = Field(default=None, alias="if")
    name: str
    text: str = ""
    painting: Picture | None = None


class FloorDef(Model):
    """What sets one floor apart, besides its tiles."""

    name: str = ""
    ambient: Colour | None = None  # the light where no lamp reaches
    music: MusicId = ""


class Adventure(Definition):
    name: str
    description: str = ""
    map: str | None = None
    floors: tuple[str, ...] = ()
    storeys: tuple[FloorDef, ...] = ()  # in the order of `floors`
    rooms: dict[str, RoomDef] = Field(default_factory=dict)
    ruleset: str = "aff"
    recommends: tuple[HouseRuleId, ...] = ()
    scale_monsters: bool = True
    goal: dict[str, str] = Field(default_factory=dict)  # flag: words for the player
    intro: str = ""
    painting: Picture | None = None  # behind the intro
    rests_only: bool = False  # meals are eaten only where a scene offers one
    supplies: tuple[Loot, ...] = ()  # one for the whole party
    treasure: Money = 0  # all there is to find
    retreat_warning: str = ""
    endings: tuple[Ending, ...] = ()
    on_linger: Effects = ()  # when a search or a lock is tried again
    on_sleep: Effects = ()


class Pack(Model):
    id: str
    name: str
    format: Literal[1]
    requires: Words = ()
