"""One game, from choosing a party to lifting the Director's screen."""

import secrets
import sys
from collections.abc import Sequence

from game.app.autosave import Autosaver
from game.app.crash_reports import Crashed
from game.app.live_reload import LiveContent
from game.app.roster.descriptions import staying_out
from game.app.settlement.recovery import settle_missed_endings
from game.content.catalogue import Content
from game.engine.events import Event
from game.engine.seating import ONLOOKER, SOLO, LaunchOptions
from game.engine.setup import Setup, check_party
from game.errors import Refused
from game.storage.heroes import HeroIsOut
from game.storage.saves import Save
from game.terminal.console import Closed, Terminal
from game.terminal.context import Errand, PlayContext
from game.terminal.descriptions.narration import narrate
from game.terminal.descriptions.sheets import glimpse, health, terms_of_the_fight
from game.terminal.descriptions.surroundings import darkness, look, storey
from game.terminal.descriptions.words import noted, sentence
from game.terminal.hot_seat import HotSeat
from game.terminal.modding import reloaded
from game.terminal.numbered_choices import HELP, NumberedChoices
from game.terminal.questions.ending import lift_the_screen, verdict
from game.terminal.questions.exploring import aside, explore
from game.terminal.questions.fighting import declare
from game.terminal.questions.house_rules import announcement
from game.terminal.questions.journal import goal
from game.terminal.questions.luck import ask_luck
from game.terminal.questions.roster import call_home, welcome_home
from game.terminal.questions.saving import GoneBack
from game.terminal.questions.scenes import choose
from game.terminal.questions.seats import roll
from game.terminal.questions.setting_out import choose_difficulty, choose_party

SEEDS = 10**6
SAVED = "Your game is saved. To go on with it: lanternfall play --text --load latest"
ASKERS = {
    "explore": explore,
    "declare": declare,
    "scene": choose,
    "luck": ask_luck,
    "aside": aside,
    "dice": roll,
}


def play(
    content: Content,
    *,
    party: Sequence[str] | None,
    seed: int | None,
    bench: LiveContent | None = None,
    terms: LaunchOptions = SOLO,
) -> None:
    """Given a party, it goes straight into the dungeon. Raises `Refused` if that party could not."""
    if party is not None:
        check_party(content, party)
    terminal = Terminal(sys.stdin, sys.stdout)
    terminal.say(*settle_missed_endings())
    try:
        table = _set_out(content, party, seed, terms, terminal, rehearsal=bench is not None)
    except KeyboardInterrupt:
        terminal.gap()
    except Closed:
        pass
    else:
        _sit_at(table, bench)
    terminal.say("Farewell.")


def play_on(save: Save) -> None:
    terminal = Terminal(sys.stdin, sys.stdout)
    terminal.say(*settle_missed_endings())
    keeper = Autosaver.resuming(save)
    terminal.say(f"Lanternfall: {sentence(save.content.adventure.name)}", *HELP, announcement(save.content))
    _sit_at(PlayContext(keeper.game, terminal, NumberedChoices(terminal), keeper))
    terminal.say("Farewell.")


def _sit_at(table: PlayContext, bench: LiveContent | None = None) -> None:
    """However play ends, the game is saved."""
    while True:
        try:
            TerminalGame(table).run(bench)
        except GoneBack as back:
            table = PlayContext(back.keeper.game, table.terminal, table.menus, back.keeper, table.tells_dice)
            continue
        except KeyboardInterrupt:
            table.terminal.gap()
            trouble = table.keeper.rescue()
        except Closed:
            trouble = table.keeper.flush()
        except Exception as error:
            raise Crashed(error, table.keeper) from error
        else:
            trouble = table.keeper.flush()
        table.terminal.say(trouble or (SAVED if table.game.question and not bench else ""))
        table.terminal.say(staying_out(table.keeper.recording.id) if table.game.question else "")
        return


def _set_out(
    content: Content,
    party: Sequence[str] | None,
    seed: int | None,
    terms: LaunchOptions,
    terminal: Terminal,
    *,
    rehearsal: bool,
) -> PlayContext:
    menus, adventure = NumberedChoices(terminal), content.adventure
    terminal.say(f"Lanternfall: {sentence(adventure.name)}", adventure.description, *HELP)
    difficulty, seating = terms.difficulty, terms.table(content)
    if party is None:
        content, party, seating = choose_party(
            content, terms, terminal, menus, fixed_rules=rehearsal, fixed_house=bool(content.house)
        )
        if difficulty is None:
            difficulty, seating = choose_difficulty(menus, seating)
    seed = secrets.randbelow(SEEDS) if seed is None else seed
    setup = Setup(tuple(party), seed, difficulty or "as written", table=seating)
    keeper = _begin(content, setup, terminal, menus, rehearsal=rehearsal)
    table = PlayContext(keeper.game, terminal, menus, keeper)
    terminal.gap()
    terminal.say(f"This game's seed is {seed}.", announcement(content), adventure.intro, *goal(table.view))
    terminal.gap()
    return table


def _begin(
    content: Content, setup: Setup, terminal: Terminal, menus: NumberedChoices, *, rehearsal: bool
) -> Autosaver:
    while True:
        try:
            return Autosaver.setting_out(content, setup, rehearsal=rehearsal)
        except HeroIsOut as out:
            if not call_home(out.member, out.absence, terminal, menus):
                raise


class TerminalGame:
    def __init__(self, table: PlayContext) -> None:
        self._table, self._game, self._terminal = table, table.game, table.terminal
        self._events_told, self._trouble_told = 0, ""
        self._states_told: set[str] = set()
        self._turns = HotSeat(table)

    def run(self, bench: LiveContent | None = None) -> None:
        self._terminal.say(self._table.keeper.notice)
        if self._game.actions:
            self._recall()
        self._tell_news()
        while question := self._game.question:
            if bench and (game := reloaded(bench, self._game, self._terminal)):
                raise GoneBack(Autosaver(game))
            self._keep()
            self._turns.confide()
            if question.kind in ("explore", "declare"):
                self._table.scene_told = None
                self._tell_changes()
            if (errand := self._turns.errand()) is not None:
                self._carry_out(errand)
                continue
            done = len(self._game.actions)
            self._carry_out(ASKERS[question.kind](self._table))
            if question.kind == "explore" and self._game.question and len(self._game.actions) > done:
                self._break_silence()
        assert self._game.outcome
        self._terminal.gap()
        self._terminal.say(*verdict(self._game.outcome))
        if self._table.shows_old_map and not self._game.rehearsal:
            self._terminal.say("Your map is kept for the next attempt, in the Journal, under Old map.")
        menus = self._table.menus
        settlement = self._table.keeper.settle()
        lift_the_screen(self._game.outcome, menus, welcome_home(settlement, self._terminal, menus))

    def _recall(self) -> None:
        """A saved game is taken up with where things stand, not with all that has happened."""
        self._events_told = len(self._game.events(ONLOOKER))
        self._terminal.gap()
        self._terminal.say(*goal(self._table.view), *look(self._table.view, ""))

    def _keep(self) -> None:
        keeper = self._table.keeper
        keeper.rest()
        if keeper.trouble != self._trouble_told:
            self._trouble_told = keeper.trouble
            self._terminal.say(keeper.trouble or "The game is being saved again.")

    def _carry_out(self, errand: Errand) -> None:
        self._terminal.gap()
        self._table.news = []
        self._tell_news()  # of whatever the Director has just done
        asked = self._game.question
        for action in errand:
            before = self._table.view.clock
            try:
                self._game.apply(action)
            except Refused as refusal:
                self._terminal.say(str(refusal))
                return
            self._table.keeper.note()
            self._tell_news()
            question = self._game.question
            if not question or question.kind != "explore" or self._table.view.clock == before:
                return
            if (asked and question.seat != asked.seat) or self._turns.confidences.unread:
                return
            if question.halted:
                return

    def _tell_news(self) -> list[Event]:
        events = self._game.events(ONLOOKER, self._events_told)
        self._events_told += len(events)
        self._table.news += events
        self._turns.confidences.listen()
        self._terminal.say(*narrate(events, dice=self._table.tells_dice))
        return events

    def _break_silence(self) -> None:
        """It would leave the player wondering whether the choice was taken."""
        news = self._table.news
        if self._table.question.kind == "explore" and not any(event.text for event in news):
            walked = any(event.kind == "moved" and event.who == self._table.view.leader for event in news)
            self._terminal.say("You walk on, and meet nothing new." if walked else "Done.")

    def _tell_changes(self) -> None:
        """How everyone stands, leaving out whoever is just as they were."""
        view = self._table.view
        states = [*storey(self._game.content, view), *map(health, view.heroes)]
        states += darkness(view)
        if view.round:
            origin = self._table.hero(self._table.question.hero).pos or view.focus
            others = (figure for figure in view.figures if figure.side in ("foe", "ally"))
            states += [sentence(noted(figure.name, glimpse(figure, origin))) for figure in others]
            foes = [figure for figure in view.figures if figure.side == "foe" and figure.aware]
            states += terms_of_the_fight(foes, self._table.rules)
        if changed := [state for state in states if state not in self._states_told]:
            self._terminal.gap()
            self._terminal.say(*changed)
        self._states_told = set(states)
