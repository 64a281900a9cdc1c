"""Plays one game in the terminal: tells what happens, and asks each question."""

from game.app.descriptions.abilities import mark_sentences
from game.app.descriptions.intents import intent_lines, objective_lines, trick_lines
from game.app.descriptions.rules import spoken_goal
from game.app.descriptions.shops_and_companions import companion_line
from game.app.descriptions.surfaces import kinds_in_sight, standing_in_harm
from game.app.descriptions.text_formatting import noted, sentence
from game.app.live_reload import LiveContent
from game.app.requests import PlayGame
from game.engine.game import Game
from game.engine.setup import name_of
from game.errors import Refused
from game.terminal.console import Terminal
from game.terminal.context import Errand, PlayContext, Requested
from game.terminal.descriptions.creatures_and_gear import figure_notes, health, terms_of_the_fight
from game.terminal.descriptions.fight_state import FightState
from game.terminal.descriptions.surroundings import darkness, lantern, look, storey, watchers
from game.terminal.questions.exploring import aside, explore
from game.terminal.questions.fighting import declare
from game.terminal.questions.hot_seat import invite, roll
from game.terminal.questions.luck import ask_luck
from game.terminal.questions.scenes import choose

ASKERS = {
    "explore": explore,
    "declare": declare,
    "scene": choose,
    "luck": ask_luck,
    "aside": aside,
    "dice": roll,
}


class GameLoop:
    """Runs a session until it ends. Raises `Requested` if a menu asks for another game or for the ending."""

    def __init__(self, ctx: PlayContext) -> None:
        self._ctx, self._game, self._terminal = ctx, ctx.game, ctx.terminal
        self._session = ctx.session
        self._session.on_action = self._tell_news
        self._trouble_told = ""
        self._states_told: set[str] = set()
        self._fight_state = FightState()
        self._announced: int | None = None  # the seat that was last told that it is their turn

    def run(self) -> None:
        """Asks each question in turn until the game ends."""
        state, session = self._ctx.state, self._session
        self._terminal.say(session.old_map.notice, session.autosaver.notice)
        if self._game.actions:
            self._recall()
        self._tell_news()
        while question := self._game.question:
            live = state.mods.live if self._game.rehearsal else None
            if live and (game := _reloaded(live, self._game, self._terminal)):
                raise Requested(PlayGame(game))
            self._autosave()
            while session.private_messages.unread:
                seat, events = session.private_messages.next()
                self._ctx.confide(seat, [event.text for event in events])
            if question.kind in ("explore", "declare"):
                self._ctx.scene_told = None
                self._tell_changes()
            if (errand := self._errand_before_menu()) is not None:
                self._carry_out(errand)
                continue
            done = len(self._game.actions)
            self._carry_out(ASKERS[question.kind](self._ctx))
            if question.kind == "explore" and self._game.question and len(self._game.actions) > done:
                self._break_silence()

    def _recall(self) -> None:
        """Tells where a saved game stands, in place of all that has happened in it."""
        self._terminal.gap()
        self._terminal.say(*spoken_goal(self._ctx.view), *look(self._ctx.view, ""))

    def _autosave(self) -> None:
        """Saves the game, and tells of any change in whether it can be saved."""
        autosaver = self._session.autosaver
        autosaver.rest()
        if autosaver.trouble != self._trouble_told:
            self._trouble_told = autosaver.trouble
            self._terminal.say(autosaver.trouble or "The game is being saved again.")

    def _errand_before_menu(self) -> Errand | None:
        """Returns the answer to the offer of a new hero, or a bot's answer, if either is due."""
        if (seat := self._session.next_invitation()) is not None:
            return invite(self._ctx, seat)
        if self._session.bot_is_asked:
            self._announce("A bot plays for {}.")
            return (self._session.bot.choose(),)
        self._announce("{}, it is your turn.")
        return None

    def _announce(self, words: str) -> None:
        seating, seat = self._ctx.view.table, self._ctx.question.seat
        if seat != self._announced and (seating.is_shared or seating.director):
            self._terminal.gap()
            self._terminal.say(words.format(name_of(seating, seat)))
            self._ctx.scene_told = None
        self._announced = seat

    def _carry_out(self, errand: Errand) -> None:
        self._terminal.gap()
        self._ctx.news = []
        self._tell_news()  # of whatever the Director has just done
        asked = self._game.question
        for action in errand:
            before = self._ctx.view.clock
            try:
                self._session.apply(action)
            except Refused as refusal:
                self._terminal.say(str(refusal))
                return
            question = self._game.question
            if not question or question.kind != "explore" or self._ctx.view.clock == before:
                return
            if (asked and question.seat != asked.seat) or self._session.private_messages.unread:
                return
            if question.halted:
                return

    def _tell_news(self) -> None:
        events = self._session.new_events()
        self._ctx.news += events
        self._ctx.teller.tell(events, self._ctx.view)

    def _break_silence(self) -> None:
        """Says something after a choice that brought no news, so that the player knows it was taken."""
        news = self._ctx.news
        if self._ctx.question.kind == "explore" and not any(event.text for event in news):
            walked = any(event.kind == "moved" and event.who == self._ctx.view.leader for event in news)
            self._terminal.say("You walk on, and meet nothing new." if walked else "Done.")

    def _tell_changes(self) -> None:
        """Tells how everyone stands, leaving out whoever is just as they were."""
        view = self._ctx.view
        states = [*storey(self._game.content, view), *map(health, view.heroes)]
        states += map(companion_line, view.companions)
        states += [*darkness(view), *kinds_in_sight(self._game.content, view), *standing_in_harm(view)]
        states += [*lantern(view), *watchers(view)]
        states += mark_sentences(self._game.content, view)
        states += intent_lines(view) if self._terminal.tells_blows else objective_lines(view)
        origin = (view.round and self._ctx.hero(self._ctx.question.hero).pos) or view.focus
        news = self._fight_state.changes(view, origin)
        if self._terminal.tells_blows:
            others = (figure for figure in view.figures if view.round and figure.side in ("foe", "ally"))
            states += [sentence(noted(figure.name, figure_notes(figure, origin))) for figure in others]
            news = []
        if view.round:
            foes = [figure for figure in view.figures if figure.side == "foe" and figure.aware]
            states += terms_of_the_fight(foes, self._ctx.rules)
            content = self._game.content
            for kind in dict.fromkeys(foe.kind for foe in foes):
                states += [
                    f"{content.monsters[kind].name}: {line}" for line in trick_lines(content, view, kind)
                ]
        if changed := [*(state for state in states if state not in self._states_told), *news]:
            self._terminal.gap()
            self._terminal.say(*changed)
        self._states_told = set(states)


def _reloaded(live: LiveContent, game: Game, terminal: Terminal) -> Game | None:
    """Returns the game on whatever has been saved since the last question, if anything. Tells faults once."""
    if not live.catch_up():
        return None
    carried = None if live.problems else live.carry(game)
    terminal.gap()
    if carried:
        terminal.say(f"{live.news}.", *map(str, carried.content.warnings))
    else:
        terminal.say("Not reloaded. The game goes on as it was.", *map(str, live.problems))
    return carried
