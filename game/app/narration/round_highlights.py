"""Finds what happened in a round, and how much each thing matters, from its events' fields."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from game.app.narration.known_creatures import Character, KnownCreatures
from game.content.catalogue import Content
from game.content.definitions.abilities import SPELL_PREFIX
from game.content.definitions.phrases import Situation
from game.engine.events import Event
from game.engine.queries.names import listing

BY_IMPORTANCE: tuple[Situation, ...] = get_args(Situation)
HEAVY_WOUND = 4  # STAMINA. One less is heavy too, if it is half of all that the victim has when whole
CAUSES = ("clash", "shot", "blow", "pushed", "collided", "plunged", "ability", "spell", "hurt", "trap")
FATAL: dict[Situation, Situation] = {
    "hit": "kill",
    "heavy_hit": "kill",
    "shot": "shot_down",
    "pushed_into_harm": "pushed_to_death",
    "plunge": "lost",
}


@dataclass(frozen=True, slots=True)
class Moment:
    """One thing that could be told. It stands for `events`, of which the last is its outcome."""

    situation: Situation
    events: tuple[Event, ...]
    who: Character | None = None
    by: Character | None = None
    what: str = ""
    weapon: str = ""
    ability: str = ""
    kind: str = ""  # of damage

    @property
    def monster(self) -> str:
        """The kind of foe that it is about."""
        return next((each.monster for each in (self.who, self.by) if each and not each.friendly), "")

    @property
    def rank(self) -> tuple[int, int]:
        """Sorts first what matters most."""
        return BY_IMPORTANCE.index(self.situation), -sum(event.amount for event in self.events)


class MomentFinder:
    """Reads one round. A creature that no view has shown is in no moment."""

    def __init__(self, content: Content, cast: KnownCreatures, events: Sequence[Event]) -> None:
        self._content, self._cast, self._events = content, cast, events
        self._causes: list[Event] = []
        self._last_harm: dict[int | None, Moment] = {}

    def moments(self) -> list[Moment]:
        found = []
        for event in self._events:
            if moment := self._moment_of(event):
                found.append(moment)
            if event.kind in CAUSES:
                self._causes.append(event)
        return _with_deaths_together([each for each in found if not self._is_outdone(each)]) or self._quiet()

    def _moment_of(self, event: Event) -> Moment | None:
        if event.kind == "surface":
            row = self._content.surfaces.get(event.what)
            return Moment("hazard", (event,), what=row.name.lower()) if row and row.is_harmful else None
        who, target = self._cast.get(event.who), self._cast.get(event.target)
        if who is None:
            return None
        match event.kind:
            case "hurt" if not self._follows(event, "plunged"):
                self._last_harm[event.who] = self._wound(event, who)
                return self._last_harm[event.who]
            case "plunged":
                self._last_harm[event.who] = Moment("plunge", (event,), who, what=event.what)
                return self._last_harm[event.who]
            case "died":
                return self._death(event, who)
            case "ability" | "spell" | "wind_up" if event.text:
                return self._deed(event, who)
            case "blow" if target and not event.amount:
                return Moment("blocked", (event,), target, who)
            case "shot" if target and not event.amount:
                return Moment("miss", (event,), target, who)
            case "note" if event.what == "spoiled":
                return Moment("spoilt", (event,), who)
        plain: dict[str, Situation] = {
            "fell": "fall",
            "collided": "collision",
            "pushed": "push",
            "healed": "healed",
        }
        return Moment(plain[event.kind], (event,), who) if event.kind in plain else None

    def _follows(self, event: Event, kind: str) -> bool:
        return any(last.kind == kind and last.who == event.who for last in self._causes[-1:])

    def _wound(self, hurt: Event, who: Character) -> Moment:
        moment = Moment("harm", (hurt,), who, kind=hurt.what)
        if hurt.what and self._follows(hurt, "pushed"):
            return replace(moment, situation="pushed_into_harm")
        by, pair = self._cast.get(hurt.target), (hurt.target, hurt.who)
        between = [cause.kind for cause in self._causes if (cause.who, cause.target) == pair]
        if not (by and between and self._causes[-1].kind == between[-1] == "blow"):
            return moment
        if [kind for kind in between if kind in ("clash", "shot")][-1:] == ["shot"]:
            return replace(moment, situation="shot", by=by)
        heavy = hurt.amount >= HEAVY_WOUND or (hurt.amount == HEAVY_WOUND - 1 >= who.stamina / 2)
        light: Situation = "wound" if who.friendly else "hit"
        grave: Situation = "heavy_wound" if who.friendly else "heavy_hit"
        special = any(cause.kind == "ability" and cause.who == hurt.target for cause in self._causes)
        return replace(
            moment, situation=grave if heavy else light, by=by, weapon="" if special else by.weapon
        )

    def _death(self, died: Event, who: Character) -> Moment:
        harm = self._last_harm.get(died.who) or Moment("harm", (), who)
        situation = "death" if who.friendly else FATAL.get(harm.situation, "slain")
        return replace(harm, situation=situation, events=(died,))

    def _deed(self, event: Event, who: Character) -> Moment | None:
        key = SPELL_PREFIX + event.what if event.kind == "spell" else event.what
        if not self._content.has_ability(key):
            return None
        use: Situation = "spell" if key.startswith(SPELL_PREFIX) else "ability"
        name = self._content.ability(key).name
        return Moment("wind_up" if event.kind == "wind_up" else use, (event,), who, what=name, ability=key)

    def _is_outdone(self, moment: Moment) -> bool:
        """Returns whether what came later leaves a moment not worth telling, or no longer true."""
        event = moment.events[-1]
        place = next(n for n, each in enumerate(self._events) if each is event)
        later = [each for each in self._events[place + 1 :] if event.who and each.who == event.who]
        if moment.situation == "wind_up":
            return any(each.kind in ("died", "fell", "ability") or each.what == "spoiled" for each in later)
        if moment.situation == "fall":
            return any(each.kind == "died" for each in later)
        suffered = event.kind in ("hurt", "pushed", "collided", "plunged", "note")
        return suffered and any(each.kind in ("died", "fell") for each in later)

    def _quiet(self) -> list[Moment]:
        """Returns the moment of a round in which nothing told."""
        tries = [event for event in self._events if event.kind in ("clash", "shot")]
        if any(event.kind in ("hurt", "died") for event in self._events) or any(e.amount for e in tries):
            return []
        return [Moment("stalemate" if tries else "lull", tuple(self._events[:1]))]


def _with_deaths_together(moments: list[Moment]) -> list[Moment]:
    """Makes one moment of the deaths of three foes or more."""
    deaths = [each for each in moments if each.events[-1].kind == "died" and each.situation != "death"]
    if len(deaths) < 3:
        return moments
    dead = Character(listing([each.who.name for each in deaths if each.who]), friendly=False, stamina=0)
    together = Moment("slaughter", tuple(each.events[-1] for each in deaths), dead)
    return [together, *(each for each in moments if each not in deaths)]
