"""The small values of the pack format, read as people type them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

from game.content.amounts import PURSE, Reading, read_reading
from game.rules.rolls import Amount

SILVER_IN_GOLD = 10
MOST_DICE, MOST_SIDES = 100, 1000
AMOUNTS_THAT_DO = "A number or dice would do, such as 2, 1d6 or 2d6+1"
# A subject that stands for those round about, such as "foes within 2" or "nearest corpse within 6".
NEARBY = re.compile(
    r"(?i)(all|foes|friends|corpses|nearest (?:creature|foe|friend|corpse)) within ([1-9]|1[0-8])"
)
UNIT_SECONDS = {"second": 1, "round": 10, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    reads_the_game: ClassVar[bool] = False  # whether its amounts may be counters and scores

    @property
    def readings(self) -> list[Reading]:
        """The amounts in its fields that are read from the game, without those of any list of effects."""
        found = []
        for value in vars(self).values():
            if type(value) in (Duration, Coinage):
                value = value.amount
            if type(value) is Reading:
                found.append(value)
            elif isinstance(value, Model):
                found += value.readings
        return found


@dataclass(frozen=True, slots=True)
class Source:
    """Where a definition was written."""

    file: str = ""
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Duration:
    amount: Amount
    unit: str

    def __str__(self) -> str:
        return f"{self.amount} {self.unit}{'' if str(self.amount) == '1' else 's'}"

    @property
    def unit_seconds(self) -> int:
        return UNIT_SECONDS[self.unit]


@dataclass(frozen=True, slots=True)
class Coinage:
    """Money that may be rolled or read from the game. `unit` is the silver in each of `amount`."""

    amount: Amount
    unit: int = 1

    def __str__(self) -> str:
        if self.amount.count or isinstance(self.amount, Reading):
            return f"{self.amount} {'sp' if self.unit == 1 else 'gp'}"
        return money_words(self.amount.bonus * self.unit)

    @property
    def mean(self) -> float:
        return self.amount.mean * self.unit


@dataclass(frozen=True, slots=True)
class Refers:
    """Marks a field that holds an id from one of these sections, so that loading can check it."""

    sections: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class MapName:
    """Marks a field that names something on the map, or holds one of `keywords`."""

    kind: Literal["marker", "layer", "thing"]
    keywords: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class KindOfDamage:
    """Marks a field that deals a kind of damage, or else asks about one, so that loading can match them."""

    dealt: bool


def map_names(model: Model) -> Iterator[tuple[str, str, MapName]]:
    """Yields the field, the name and the mark of everything on the map that the model names."""
    for field, info in type(model).model_fields.items():
        if isinstance(name := getattr(model, field), str):
            optional = (mark for arm in get_args(info.annotation) for mark in get_args(arm))
            for mark in (*info.metadata, *optional):
                if isinstance(mark, MapName) and name not in mark.keywords and not NEARBY.fullmatch(name):
                    yield field, name, mark


def read_amount(value: object) -> Amount:
    if isinstance(value, Amount):
        return value
    text = re.sub(r"\s", "", str(value)).lower()
    if re.fullmatch(r"\d{1,6}", text):
        return Amount(bonus=int(text))
    dice = re.fullmatch(r"(\d{0,6})d(\d{1,6})([+-]\d{1,6})?", text)
    if not dice:
        if isinstance(value, str) and (reading := read_reading(value)):
            return reading
        raise ValueError(f"'{value}' is not an amount. {AMOUNTS_THAT_DO}")
    amount = Amount(int(dice[1] or 1), int(dice[2]), int(dice[3] or 0))
    if not (1 <= amount.count <= MOST_DICE and 1 <= amount.sides <= MOST_SIDES):
        raise ValueError(f"'{value}' cannot be rolled: dice go from 1d1 to {MOST_DICE}d{MOST_SIDES}")
    return amount


def read_bound(value: object) -> Amount:
    """Reads what a counter is compared with, which may be below 0 but is never rolled."""
    if re.fullmatch(r"-\d{1,6}", str(value)):
        return Amount(bonus=int(str(value)))
    if (amount := read_amount(value)).count:
        raise ValueError(f"a check rolls no dice, so '{value}' will not do. A number or a counter would")
    return amount


def read_duration(value: object) -> Duration:
    if isinstance(value, Duration):
        return value
    parts = re.fullmatch(rf"(.+?)\s*({'|'.join(UNIT_SECONDS)})s?", str(value).strip().lower())
    if not parts:
        raise ValueError(f"'{value}' is not a time. One such as '5 minutes' or '1d6 rounds' would do")
    return Duration(read_amount(parts[1]), parts[2])


def read_money(value: object) -> int:
    """Returns the sum in silver pieces. A bare number is gold."""
    parts = re.fullmatch(r"(?:(\d{1,9}(?:\.\d)?)\s*(?:gp)?)?[\s,]*(?:(\d{1,9})\s*sp)?", str(value).lower())
    if not parts or not any(parts.groups()):
        raise ValueError(f"'{value}' is not money. One such as 3, '3 gp' or '14 gp 9 sp' would do")
    return round(float(parts[1] or 0) * SILVER_IN_GOLD) + int(parts[2] or 0)


def read_coinage(value: object) -> Coinage:
    """Reads money, or an amount of gold or silver such as `2d6` or `2d6 sp`."""
    if isinstance(value, Coinage):
        return value
    parts = re.fullmatch(r"(?s)(.*?)(?:(?<=[\d ])([gs]p))?", str(value).strip().lower())
    if parts and re.match(r"\d*\s*d\s*\d|[^\W\d]|\d+/", parts[1]):
        amount = read_amount(parts[1].strip())
        in_silver = parts[2] == "sp" or (isinstance(amount, Reading) and amount.name == PURSE)
        return Coinage(amount, 1 if in_silver else SILVER_IN_GOLD)
    if re.match(r"\s*-\s*\d", str(value)):
        raise ValueError(f"'{value}' is less than no money. To take some away, use the effect 'take_coins'")
    return Coinage(Amount(bonus=read_money(value)))


def money_words(silver: int) -> str:
    gold, rest = divmod(silver, SILVER_IN_GOLD)
    return " ".join(f"{n} {coin}" for n, coin in ((gold, "gp"), (rest, "sp")) if n) or "0 gp"


def read_chart(value: object) -> tuple[int, ...]:
    """Reads six numbers, given in a row or by die face: {1-2: 1, 3: 2, ...}."""
    if isinstance(value, dict):
        value = _by_face(value)
    row = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    entries = re.findall(r"[^\s,;/]+", row)
    if len(entries) != 6:
        raise ValueError(f"a chart needs six numbers, one for each face of the die, not {len(entries)}")
    if not all(re.fullmatch(r"\d{1,4}", str(entry)) for entry in entries):
        raise ValueError(f"a chart holds whole numbers from 0 up, not {' '.join(entries)}")
    return tuple(int(entry) for entry in entries)


def _by_face(rows: dict[object, object]) -> list[object]:
    faces = []
    for key, entry in rows.items():
        ends = re.fullmatch(r"([1-6])(?:\s*[-–]\s*([1-6]))?\+?", str(key).strip())
        if not ends:
            raise ValueError(f"'{key}' is not a face of the die. One such as 5 or 1-4 would do")
        faces += [(face, entry) for face in range(int(ends[1]), int(ends[2] or ends[1]) + 1)]
    if sorted(face for face, _ in faces) != [1, 2, 3, 4, 5, 6]:
        raise ValueError("a chart needs six numbers, one for each face of the die, and each face once")
    return [entry for _, entry in sorted(faces)]


def read_colour(value: object) -> tuple[int, int, int]:
    """Reads #rrggbb, or #aarrggbb as Tiled writes it."""
    code = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", str(value).strip().lower())
    if not code:
        raise ValueError(f"'{value}' is not a colour. One such as '#ffb060' would do")
    red, green, blue = bytes.fromhex(code[1])
    return red, green, blue


def colour_code(colour: tuple[int, int, int]) -> str:
    """Returns a colour as #rrggbb."""
    return f"#{bytes(colour).hex()}"


Quantity = Annotated[Amount, PlainValidator(read_amount), PlainSerializer(str)]
Bound = Annotated[Amount, PlainValidator(read_bound), PlainSerializer(str)]
Time = Annotated[Duration, PlainValidator(read_duration), PlainSerializer(str)]
Money = Annotated[int, PlainValidator(read_money), PlainSerializer(money_words)]
RolledMoney = Annotated[Coinage, PlainValidator(read_coinage), PlainSerializer(str)]
Chart = Annotated[tuple[int, ...], PlainValidator(read_chart), PlainSerializer(list)]
Colour = Annotated[tuple[int, int, int], PlainValidator(read_colour), PlainSerializer(colour_code)]
Words = tuple[str, ...]
DamageKind = Annotated[str, KindOfDamage(dealt=True)]  # any word, such as fire
AskedKind = Annotated[str, KindOfDamage(dealt=False)]  # one that something must deal

# What choosing something is for, so that a bot need not read its words.
Intent = Literal["progress", "recover", "risk", "hostile", "leave", "neutral"]

GearId = Annotated[str, Refers(("items", "weapons", "armour"))]
WeaponId = Annotated[str, Refers(("weapons",))]
ArmourId = Annotated[str, Refers(("armour",))]
ConditionId = Annotated[str, Refers(("conditions",))]
CounterId = Annotated[str, Refers(("counters",))]
TableId = Annotated[str, Refers(("tables",))]
SurfaceId = Annotated[str, Refers(("surfaces",))]
MonsterId = Annotated[str, Refers(("monsters",))]
SpellId = Annotated[str, Refers(("spells",))]
AbilityId = Annotated[str, Refers(("abilities",))]
HouseRuleId = Annotated[str, Refers(("house_rules",))]
SceneId = Annotated[str, Refers(("scenes",))]
ShopId = Annotated[str, Refers(("shops",))]
ThemeId = Annotated[str, Refers(("themes",))]
RecipeId = Annotated[str, Refers(("recipes",))]
CampaignId = Annotated[str, Refers(("campaigns",))]
HeroId = Annotated[str, Refers(("heroes",))]
# skill, luck, magic, or a special skill that the ruleset, a weapon or a hero names.
ScoreId = Annotated[str, Refers(("scores",))]
MarkerName = Annotated[str, MapName("marker")]
LayerName = Annotated[str, MapName("layer")]
# A role such as `actor`, a map object's name, or the id of a monster or of gear.
ThingName = Annotated[str, MapName("thing")]
# The name of a built-in sound, or of one in `Content.sounds`.
AmbienceId = Annotated[str, Refers(("ambience",))]
MusicId = Annotated[str, Refers(("music",))]
SoundId = Annotated[str, Refers(("effects",))]
# A key of `Content.pictures`.
Picture = Annotated[str, Refers(("pictures",))]
