"""Tracks how much of a game the player has been shown. The engine always runs ahead of the picture."""

from collections import deque
from dataclasses import replace

from game.app.descriptions.abilities import preview_words
from game.app.descriptions.options import small_print
from game.app.seating import ONLOOKER
from game.app.session import Session
from game.engine.actions import Action, Gamble, Option, Question
from game.engine.events import Event
from game.engine.view import Figure, Gauge, Sheet, View
from game.errors import Refused
from game.storage.settings import Settings
from game.ui.audio.player import SoundPlayer
from game.ui.gameplay.character_rolls import CharacterRolls
from game.ui.gameplay.narration import NARRATED, Narration
from game.ui.gameplay.recent_rolls import RecentRolls, exchange_behind
from game.ui.gameplay.seats import Seats
from game.ui.gameplay.story_pages import StoryPages
from game.ui.render.options import RenderSettings
from game.ui.render.world_renderer import WorldRenderer

ALARMS = ("hurt", "trap")


def render_settings(settings: Settings) -> RenderSettings:
    return RenderSettings(
        settings.brightness, settings.speed, settings.reduced_motion, settings.flicker, settings.text_scale
    )


class Presenter:
    """Shows a session's events in their turn, on the stage and in the panels."""

    def __init__(self, session: Session, sound: SoundPlayer) -> None:
        self.session, self.game, self.rules, self._sound = session, session.game, session.rules, sound
        self.settings, game = session.settings.current, session.game
        self.notes, self.creation = session.notes, CharacterRolls(game)
        sound.use(game.content.sounds)
        self.view: View = game.view(ONLOOKER)  # as the game stands
        self.shown = self.view  # as far as the animation has got
        self.renderer = WorldRenderer(game.content, self.view, render_settings(self.settings))
        self.narration, self.rolls, self.seats = Narration(game.content), RecentRolls(), Seats(session)
        self.pages = StoryPages(game.content)
        self.log: list[Event] = list(session.history)
        self.latest: list[Event] = []
        self.notice = session.old_map.notice  # why the last action was refused, or the last walk stopped
        self.paid_at: object = None  # the scene, not yet left, in which something was last paid for
        self._news = ""
        self._clues_read = len(self.view.clues) if game.actions else 0
        self._seat_changed, self._deliberate = False, True
        self._awaited: deque[tuple[int, View]] = deque()  # each view, with the length of the log by then
        if game.actions:
            self._recall()
        self._collect()
        session.on_action = self._present

    @property
    def question(self) -> Question | None:
        return self.game.question

    @property
    def exploring(self) -> bool:
        return self.question is not None and self.question.kind == "explore"

    @property
    def fighting(self) -> bool:
        return self.question is not None and self.question.kind == "declare"

    @property
    def gamble(self) -> Gamble | None:
        """The test of LUCK that is being offered on a wound."""
        return self.question.gamble if self.question else None

    @property
    def quick(self) -> Question | None:
        """A house rule's question that is answered from the action bar: a duel's turn, or a re-roll."""
        return self.question if self.question and (self.question.bout or self.question.throws) else None

    @property
    def at_rest(self) -> bool:
        """Whether all that has happened has been shown, dice and all."""
        return not (self.renderer.animating or self.rolls.tumbling)

    @property
    def must_answer_from_bar(self) -> bool:
        """Whether nothing can be done but to answer from the action bar."""
        return bool(self.gamble or self.quick)

    @property
    def opponent(self) -> int | None:
        """The other party to the wound that LUCK is offered on, or to a duel."""
        bout = self.question.bout if self.question else None
        return bout.foe if bout else self.gamble.opponent if self.gamble else None

    @property
    def has_new_clue(self) -> bool:
        return len(self.shown.clues) > self._clues_read

    def read_clues(self) -> bool:
        """Marks the clues as read. Returns whether any was new."""
        before, self._clues_read = self._clues_read, len(self.view.clues)
        return before < self._clues_read

    @property
    def actor(self) -> Sheet:
        """The hero whom the question is put to."""
        wanted = self.question.hero if self.question else self.view.leader
        return self.hero(wanted) or self.view.heroes[0]

    @property
    def passed_to_another_player(self) -> bool:
        """Whether the last action leaves another player something to answer or to read."""
        return self._seat_changed or bool(self.session.private_messages.unread)

    @property
    def warned(self) -> bool:
        """Whether the notice is of a refusal or a danger, and not just of something to see."""
        return self.notice != self._news

    @property
    def interrupted(self) -> bool:
        """Whether the last action brought something that nobody should be walked past."""
        told = any(event.kind == "halted" or event.kind in NARRATED for event in self.latest)
        return told or self.passed_to_another_player

    def hero(self, who: int | None) -> Sheet | None:
        return next((hero for hero in self.view.heroes if hero.id == who), None)

    def figure(self, who: int | None) -> Figure | None:
        return next((figure for figure in self.view.figures if figure.id == who), None)

    def options(self, *verbs: str, target: int | None = None) -> list[Option]:
        offered = self.question.options if self.question else ()
        return [
            o for o in offered if (not verbs or o.action.verb in verbs) and target in (None, o.action.target)
        ]

    def option(self, *verbs: str, target: int | None = None) -> Option | None:
        return next(iter(self.options(*verbs, target=target)), None)

    def doer(self, option: Option) -> int:
        return self.actor.id if option.action.hero is None else option.action.hero

    def small_print(self, option: Option) -> str:
        """Returns what an option costs or risks, in the terms of the hero who would take it."""
        own = () if option.takes else option.previews
        outcomes = (preview_words(self.game.content, self.view, preview) for preview in own)
        return " ".join((*outcomes, small_print(option, self.hero(self.doer(option))))).strip()

    def act(self, action: Action | Option, *, deliberate: bool = True) -> bool:
        """Applies an action, and returns whether the engine took it. A walk's steps are not deliberate."""
        self._deliberate = deliberate
        try:
            self.session.apply(action)
        except Refused as refusal:
            self.refuse(str(refusal))
            return False
        finally:
            self._deliberate = True
        return True

    def _present(self) -> None:
        """Starts to show what the last action brought."""
        asked = self._answered
        self.pages.answered(asked)
        if not (asked and asked.gamble):  # otherwise the round goes on
            if self._deliberate:
                self.narration.move_on()
            self.rolls.sweep(self.view.clock)
            self.rolls.move_on()
        self.notice = ""
        self._seat_changed = self.seats.asked not in (asked and asked.seat, None)
        self._collect()
        if setback := next((event for event in self.latest if event.kind == "halted" and event.what), None):
            self.refuse(setback.text)

    def halts(self) -> bool:
        """Returns whether a walk must stop here, and puts up the reason if so."""
        if self.exploring and not self.notice:
            self.notice = " ".join([event.text for event in self.latest if event.kind == "halted"][:2])
            foes = any(figure.side == "foe" for figure in self.view.figures)
            self._news = "" if foes or any(event.kind in ALARMS for event in self.latest) else self.notice
        return not (self.question and self.exploring) or self.question.halted or self.interrupted

    def turn_page(self) -> bool:
        """Turns to the narration that had no room. Returns whether there was any."""
        if not self.narration.overflow:
            return False
        self.narration.turn_page()
        self._sound.cue("page")
        return True

    def refuse(self, why: str) -> None:
        if why != self.notice:
            self._sound.cue("refuse")
        self.notice = why

    def update(self, dt: float, settings: Settings) -> bool:
        """Lets time pass. Returns whether there is anything new for the panels to show."""
        if settings is not self.settings:
            self.settings, self.renderer.look = settings, render_settings(settings)
        before, tumbled = self._progress(), self.rolls.tumbling > 0
        self.update_narration(dt)
        self.rolls.update(dt, settings.speed)
        self._show(self.renderer.update(dt))
        if settings.reduced_motion or not settings.speed:
            self.rolls.tumbling = 0
        self._sound.ambience(self.shown.ambience, blazing=self.renderer.blazing)
        self._sound.music(self.renderer.music)
        return tumbled or self._progress() != before

    def update_narration(self, dt: float) -> None:
        covered = self.gamble or (self.quick and not self.renderer.busy)  # by the offer
        self.narration.update(0 if covered else dt)

    def _progress(self) -> tuple[int, int, bool]:
        return len(self.log), len(self._awaited), self.renderer.busy

    def skip(self) -> None:
        self._show(self.renderer.skip())
        self.rolls.tumbling = 0

    def _recall(self) -> None:
        """Puts up a saved game's last passage and any fresh roll, without playing its past."""
        self.creation.note(self.log, watched=True)
        self.narration.recall(self.log, self.view.area, self.view.clock)
        for event in [event for event in self.log if event.throws][-1:]:
            self.rolls.add(event)
        self.rolls.tumbling = 0
        self.rolls.move_on()
        self.rolls.sweep(self.view.clock)

    def _collect(self) -> None:
        self.latest = self.session.new_events()
        self._answered = self.question  # by the next action
        self.view = self.game.view(ONLOOKER)
        self.creation.note(self.latest)
        self.narration.expect(self.view)
        self._awaited.append((self.session.events_read, self.view))
        self._sound.expect(self.latest, self.game.content)
        self.renderer.play(self.latest, self.view)
        self._show([])

    def _show(self, events: list[Event]) -> None:
        for event in events:
            self.log.append(event)
            if not self.pages.take(event, may_open=not self.session.bot_is_asked):
                self.narration.add(event, self.view.area)
            self.rolls.add(event)
            self._sound.hear(event, self.game.content)
            if event.kind in ("hurt", "healed"):
                self.shown = _with_stamina(
                    self.shown, event.who, event.amount * (-1 if event.kind == "hurt" else 1)
                )
        while self._awaited and self._awaited[0][0] <= len(self.log):
            self.shown = self._awaited.popleft()[1]
            self.narration.settle(self.shown, self.view.area)
            if self._awaited:
                continue
            if self.gamble and (hit := exchange_behind(self.log, self.actor.id, self.gamble)):
                self.rolls.turn_to(hit)
            elif self.quick and self.quick.throws:
                self.rolls.turn_to(Event("roll", "Let it stand, or roll again?", throws=self.quick.throws))


def _with_stamina(view: View, who: int | None, change: int) -> View:
    """Returns the view with one change of STAMINA, so that a card drops just as the blow lands."""

    def changed(gauge: Gauge) -> Gauge:
        return Gauge(min(gauge.now + change, gauge.initial), gauge.initial)

    return replace(
        view,
        heroes=tuple(replace(h, stamina=changed(h.stamina)) if h.id == who else h for h in view.heroes),
        companions=tuple(
            replace(c, stamina=changed(c.stamina)) if c.id == who else c for c in view.companions
        ),
        figures=tuple(replace(f, stamina=changed(f.stamina)) if f.id == who else f for f in view.figures),
    )
