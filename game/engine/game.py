"""`Game`, the engine's interface to its clients."""

import hashlib
import json
import weakref
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Self

from game.content.catalogue import Content
from game.engine import agenda, options
from game.engine.actions import Action, Option, Question
from game.engine.components.objects import Fixture
from game.engine.events import Event
from game.engine.house_rules import fired
from game.engine.model.cache import recalling
from game.engine.model.snapshot import restored, snapshot
from game.engine.model.state import State
from game.engine.model.steps.base import Step
from game.engine.model.steps.perception import SIGHT, EnterCell, UpdateLight
from game.engine.model.steps.scenes import AskLuck
from game.engine.model.steps.triggers import SendWanderers, StartAdventure
from game.engine.model.steps.turns import EndGame, RollHero, Series, StartDay
from game.engine.model.world import World
from game.engine.mutations.ambitions import draw_ambition
from game.engine.mutations.hot_reload import carry_party_over
from game.engine.mutations.map_discovery import map_stairs
from game.engine.mutations.omens import spill_oil
from game.engine.mutations.party_leader import note_decision
from game.engine.mutations.spawning import add_to_terrain
from game.engine.mutations.world_setup import populate
from game.engine.options.previews import preview
from game.engine.options.table_actions import table_step
from game.engine.previews import Preview
from game.engine.queries.roll_modifiers import testable_scores
from game.engine.setup import DIRECTOR, Record, Setup, Table, check_party, check_setup
from game.engine.view import Outcome, RoomNotes, View
from game.engine.views.director_view import directors_view
from game.engine.views.outcome import outcome_of
from game.engine.views.player_view import view_of
from game.engine.views.room_notes import room_notes
from game.errors import Refused
from game.rules.dice import Dice
from game.rules.grid import Pos
from game.rules.ruleset import Difficulty
from game.validation.generated_floors import for_seed


class Game:
    """One playing of an adventure. Actions go in, events come out, and one question is always open."""

    def __init__(self, world: World, setup: Setup) -> None:
        """Wraps a world that is already set up. Clients use `Game.start`."""
        self.content, self.setup, self.seed = world.content, setup, setup.seed
        self.always_test_luck = False
        self.rehearsal = False  # its content may be reloaded, so it is neither saved nor rewarded
        self.actions: list[Action] = []
        self._world = world
        self._question: Question | None = None
        self._early: dict[int, Question] = {}
        self._view: View | None = None
        self._recalled: dict[object, object] = {}
        self._known: dict[int, tuple[int, list[Event]]] = {}
        weakref.finalize(self, world.close).atexit = False

    @classmethod
    def start(
        cls,
        content: Content,
        party: Sequence[str] | None = None,
        seed: int = 0,
        *,
        difficulty: Difficulty = "as written",
        always_test_luck: bool = False,
        dice: Iterable[int] = (),
        real_dice: bool = False,
        omens: Sequence[str] = (),
    ) -> Self:
        """Starts a game. `dice` are faces to come up first. With `real_dice`, open rolls are asked for."""
        party = tuple(check_party(content, party))
        game = cls.begin(
            content, Setup(party, seed, difficulty, tuple(dice), Table(real_dice=real_dice), tuple(omens))
        )
        game.always_test_luck = always_test_luck
        return game

    @classmethod
    def begin(cls, content: Content, setup: Setup) -> Self:
        world = new_world(content, setup)
        game = cls(world, setup)
        run_opening(world)
        return game

    @classmethod
    def resume(cls, content: Content, record: Record) -> Self:
        world = restored(content, record.state)
        agenda.install_systems(world)
        for id, _ in world.each(Fixture):
            if world.on_map(id):
                add_to_terrain(world, id)
        map_stairs(world)
        world.events = list(record.events)
        game = cls(world, record.setup)
        game.actions = list(record.actions)
        return game

    def reloaded(self, content: Content) -> Self:
        """Returns a game on edited content, with the party where it stands. It will not replay."""
        old = self._entered()
        setup = replace(self.setup, table=replace(old.state.table, seats=self.setup.table.seats))
        world = new_world(content, setup)
        game = type(self)(world, setup)
        game.always_test_luck, game.rehearsal = self.always_test_luck, True
        carry_party_over(old, world)
        run_opening(world)
        return game

    def record(self) -> Record:
        return Record(self.setup, snapshot(self._entered()), tuple(self.actions), tuple(self._world.events))

    @property
    def question(self) -> Question | None:
        """The open question, or None once the game is over."""
        if self._question is None and not self._world.state.ended:
            with self._reading() as world:
                self._question = options.question(world)
        return self._question

    def question_for(self, seat: int) -> Question | None:
        """Returns what a seat may answer now. In a fight, an action that names its seat need not wait."""
        asked = self.question
        if asked and asked.kind == "declare" and asked.seat != seat:
            if seat not in self._early:
                with self._reading() as world:
                    self._early[seat] = options.question(world, seat)
            asked = self._early[seat]
        return asked if asked and asked.seat == seat else None

    @property
    def outcome(self) -> Outcome | None:
        return outcome_of(self._entered()) if self._world.state.ended else None

    def apply(self, action: Action | Option) -> None:
        """Raises `Refused`, having changed nothing, if the open question does not allow it."""
        world, action = self._entered(), action.action if isinstance(action, Option) else action
        if world.state.ended:
            raise Refused("The game is over.")
        aside = table_step(world, action)
        with self._reading():
            step = aside or (EndGame("lost") if action.verb == "quit" else options.step_for(world, action))
        if world.state.table.is_shared and not (aside or world.state.fight) and self.question:
            note_decision(world, self.question.seat, action.verb)
        self.actions.append(action)
        self._question = self._view = None
        self._early.clear()
        self._recalled.clear()
        (agenda.interject if aside else agenda.answer)(world, step)
        if self.always_test_luck and world.state.agenda and isinstance(world.state.agenda[-1], AskLuck):
            self.apply(Action("test_luck"))

    def preview(self, action: Action | Option) -> Preview:
        """Returns what an action would do, as far as a player can tell. Raises `Refused` as `apply` would."""
        if self.question is None:
            raise Refused("The game is over.")
        world, action = self._entered(), action.action if isinstance(action, Option) else action
        if table_step(world, action) or action.verb == "quit":
            return Preview()
        own = None if action.seat is None else self.question_for(action.seat)
        with self._reading():
            return preview(world, action, own or self.question)

    def view(self, seat: int = 0) -> View:
        """Returns what a seat can see. All the players share one view, and a human Director has another."""
        if seat == DIRECTOR and self._world.state.table.director:
            return directors_view(self._entered())
        if self._view is None:
            with self._reading() as world:
                self._view = view_of(world)
        return self._view

    def room_notes(self, cell: Pos) -> RoomNotes:
        """Returns the Director's notes on a cell's room. Raises `Refused` unless a person has that seat."""
        if not self._world.state.table.director:
            raise Refused("Only a human Director can read those.")
        return room_notes(self._entered(), cell)

    def testable_scores(self) -> list[str]:
        """Returns what a Director can call for a test of."""
        return testable_scores(self._entered())

    def events(self, seat: int = 0, since: int = 0) -> list[Event]:
        """Returns the events that this seat may know of, less the first `since`."""
        if seat == DIRECTOR and self._world.state.table.director:
            return self._world.events[since:]
        read, known = self._known.get(seat, (0, []))
        events = self._world.events
        known.extend(event for event in events[read:] if event.seats is None or seat in event.seats)
        self._known[seat] = len(events), known
        return known[since:]

    def fired(self) -> Counter[str]:
        """Returns how often each house rule that is on has acted."""
        return fired(self.content, self._world.events)

    def digest(self) -> str:
        """Returns a hash of the whole state: the same seed and actions always give the same."""
        return hashlib.sha256(
            json.dumps(snapshot(self._entered()), separators=(",", ":")).encode()
        ).hexdigest()

    def _reading(self) -> AbstractContextManager[World]:
        """Lets a question, its view, its previews and the check of its answer share their work."""
        return recalling(self._entered(), self._recalled)

    def _entered(self) -> World:
        self._world.enter()
        return self._world


def new_world(content: Content, setup: Setup) -> World:
    check_setup(content, setup)
    content = for_seed(content, setup.seed)
    dice = Dice(setup.seed % 2**64, list(setup.dice), setup.table.real_dice)
    world = World(
        content, State(dice, setup.difficulty, table=setup.table, omens=setup.omens, daily=setup.daily)
    )
    agenda.install_systems(world)
    populate(world, setup.party)
    spill_oil(world)
    for hero in world.state.party:
        draw_ambition(world, hero)
    return world


def run_opening(world: World) -> None:
    """Runs a new game up to its first question, starting with any steps left from packing the kit."""
    pending, world.follow_ups = world.follow_ups, []
    party = world.state.party
    rolling = (*SIGHT, *map(RollHero, party)) if world.rules.rolled_scores or world.house else ()
    agenda.answer(
        world,
        Series((*pending, StartDay(), *rolling, UpdateLight(), *_starting(world), *map(EnterCell, party))),
    )


def _starting(world: World) -> list[Step]:
    adventure = world.content.adventure
    steps: list[Step] = (
        [StartAdventure()] if adventure.on_start or adventure.timers or world.state.omens else []
    )
    return [*steps, SendWanderers(first=True)] if adventure.wanderers else steps
