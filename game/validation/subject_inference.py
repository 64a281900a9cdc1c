"""Works out what each subject of each effect can be, from the places where its script is used."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.content import map_objects
from game.content.checks import SINGLE_ROLES
from game.content.definitions.base import Definition
from game.content.definitions.scenes import Scene
from game.content.effects.base import Effect, Effects
from game.content.field_types import NEARBY
from game.content.load_result import LoadResult
from game.content.packs.field_specs import fields_of
from game.content.packs.folders import GEAR
from game.content.subjects import ANYTHING, CREATURES, HEROES, ITEMS, MONSTERS, Subjects, only
from game.validation.unused import DIRECTORS_SCENES

NOTHING, CORPSES = only(), only("corpse")
_CROWDS = {"party": HEROES, "best": HEROES, "room": CREATURES}
_SORTS: dict[type[map_objects.MapObject], Subjects] = {
    map_objects.MonsterObject: MONSTERS | CORPSES,
    map_objects.ItemObject: ITEMS,
    map_objects.FeatureObject: only("feature"),
    map_objects.DoorObject: only("door"),
    map_objects.TrapObject: only("trap"),
    map_objects.LightObject: only("light"),
    map_objects.ExitObject: only("fixture"),
    map_objects.StairsObject: only("fixture"),
}


class Cast(NamedTuple):
    """What each role can be in one use of a script."""

    actor: Subjects
    self: Subjects = NOTHING
    friend: Subjects = NOTHING
    bearer: Subjects = NOTHING
    nearby: bool = False  # as in the engine's `Roles`


UNKNOWN = Cast(ANYTHING, ANYTHING, ANYTHING, ANYTHING)


class Casts:
    """The casts that each effect in play can run with. Where it cannot tell, anything is possible."""

    def __init__(self, loaded: LoadResult, in_play: list[tuple[str, str]]) -> None:
        self._found: defaultdict[int, set[Cast]] = defaultdict(set)
        self._named: defaultdict[str, Subjects] = defaultdict(only)
        self._waiting = [(scene, UNKNOWN) for scene in DIRECTORS_SCENES]
        self._opened: set[tuple[str, Cast]] = set()
        built = loaded.entries.built
        self._scenes: dict[str, Scene] = built["scenes"]
        things = [thing for floor in loaded.dungeon.floors for thing in floor.objects]
        for thing in things:
            self._named[thing.name.casefold()] |= _SORTS.get(type(thing), NOTHING)
            self._waiting += _scenes_of(thing)
        for section, sort in (("monsters", MONSTERS), ("heroes", HEROES), *((each, ITEMS) for each in GEAR)):
            for name in built[section]:
                self._named[name] |= sort
        for section, name in in_play:
            if section != "scenes" and (entry := built[section].get(name)):
                self._add_entry(section, entry)
        self._open_scenes()
        parts = (part for key in in_play for part, _ in reversed(loaded.entries.validators[key].parts))
        for effect in parts:  # outermost first
            if isinstance(effect, Effect) and id(effect) not in self._found:
                self._run((effect,), UNKNOWN)
                self._open_scenes()

    def possible(self, effect: Effect, subject: str) -> Subjects:
        """Returns all that a subject of this effect can be."""
        return NOTHING.union(*(self._sorts(subject, cast) for cast in self._found[id(effect)]))

    def _sorts(self, subject: str, cast: Cast) -> Subjects:
        if subject in SINGLE_ROLES:
            sorts: Subjects = getattr(cast, subject)
            return sorts | self._named[subject] if subject == "bearer" else sorts
        if NEARBY.fullmatch(subject):
            return CORPSES if "corpse" in subject.lower() else CREATURES
        return _CROWDS.get(subject) or self._named[subject.casefold()]

    def _add_entry(self, section: str, entry: Definition) -> None:
        if scene := getattr(entry, "scene", None):
            self._waiting.append((scene, Cast(HEROES, MONSTERS if section == "monsters" else NOTHING)))
        for field, effects in (entry.triggers | {"do": getattr(entry, "do", ())}).items():
            self._run(effects, _cast_of(section, field))

    def _open_scenes(self) -> None:
        while self._waiting:
            opening = name, cast = self._waiting.pop()
            if opening not in self._opened and (scene := self._scenes.get(name)):
                self._opened.add(opening)
                self._run(scene.do, cast)
                for choice in scene.choices:
                    helped = cast._replace(friend=HEROES) if choice.with_ or choice.spell else cast
                    self._run((*choice.do, *choice.wrong), helped)

    def _run(self, effects: Effects, cast: Cast) -> None:
        for effect in effects:
            self._found[id(effect)].add(cast)
            impact = effect.impact
            inner = (
                cast
                if effect.who in SINGLE_ROLES
                else cast._replace(
                    actor=self._sorts(effect.who, cast), nearby=bool(NEARBY.fullmatch(effect.who))
                )
            )
            for children in (*impact.branches, impact.otherwise or ()):
                self._run(children, inner)
            for scene in impact.gained("scene"):
                # A scene goes to a hero, unless it stays with one nearby or with a monster's other party.
                stays = inner.actor if inner.nearby or cast.self & (MONSTERS | CORPSES) else NOTHING
                self._waiting.append((scene.name, inner._replace(actor=HEROES | stays)))


def _cast_of(section: str, field: str) -> Cast:
    if section == "monsters":
        if field == "on_death":
            return Cast(CREATURES | CORPSES, CORPSES)
        return Cast(CREATURES | CORPSES, MONSTERS | CORPSES)
    if section in GEAR:
        owner = ITEMS if section == "items" else ITEMS | MONSTERS
        return Cast(HEROES if field == "do" else CREATURES | CORPSES, owner, bearer=CREATURES)
    if section == "conditions":
        return Cast(CREATURES | CORPSES, bearer=CREATURES)
    return Cast(HEROES) if section == "adventures" else UNKNOWN


def _scenes_of(thing: map_objects.MapObject) -> Iterator[tuple[str, Cast]]:
    owner = _SORTS.get(type(thing), NOTHING)
    for field, spec in fields_of(type(thing)).items():
        if spec.sections == ("scenes",) and (scene := getattr(thing, field)):
            yield scene, Cast(_actor_of(thing, field), owner)


def _actor_of(thing: map_objects.MapObject, field: str) -> Subjects:
    if isinstance(thing, map_objects.TrapObject) and field == "scene":
        return (
            HEROES
            | (MONSTERS if thing.monsters else NOTHING)
            | (only("feature") if thing.features else NOTHING)
        )
    return HEROES if field in ("scene", "tick_scene") or isinstance(thing, map_objects.Area) else ANYTHING
