"""The program in the terminal: it runs menus, and carries out their requests."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.app import requests
from game.app.crash_reports import Crashed
from game.app.descriptions.rules import spoken_goal
from game.app.descriptions.text_formatting import series
from game.app.launch_request import LaunchRequest
from game.app.menu import Message, Next, Request
from game.app.menus.company.town_square import open_town
from game.app.menus.hero_in_saved_game import AbsentHeroMenu, start_or_explain
from game.app.menus.house_rules import rule_names
from game.app.menus.main_menu import OpenMenu
from game.app.roster.descriptions import absence_warning
from game.app.session import Session
from game.app.settlement.recovery import settle_missed_endings
from game.app.state import AppState, as_loaded
from game.content.catalogue import Content
from game.engine.setup import check_party
from game.shell_commands import command_line
from game.storage.heroes import HeroIsOut
from game.storage.saves.errors import SaveError
from game.storage.saves.reader import Save
from game.terminal.console import Closed, Terminal
from game.terminal.context import PlayContext, Requested
from game.terminal.game_loop import GameLoop
from game.terminal.main_menu import TerminalMainMenu, introduction, open_adventure, open_submenu, setup_menu
from game.terminal.menu_renderer import Handlers, MenuRenderer
from game.terminal.numbered_choices import HELP
from game.terminal.questions.ending import TerminalEndingMenu, verdict

SAVED = f"Your game is saved. To go on with it: {command_line('play')} --text --load latest"


def play(request: LaunchRequest) -> None:
    """Plays until the player quits. A party or a save goes straight into the dungeon.

    Raises `Refused` if that party cannot set out.
    """
    party, save = request.party, request.save
    if party is not None:
        check_party(as_loaded(request.content).content, party)
    state, trouble = AppState.at_launch(request)
    terminal = Terminal(sys.stdin, sys.stdout)
    terminal.say(trouble, *settle_missed_endings())
    if save:  # It brought its own content, and that for new games is loaded only if it is wanted.
        state.mods.changed()
    app = TerminalApp(state, terminal)
    try:
        app.run(app.resume(save) if save else app.begin(party))
    except KeyboardInterrupt:
        terminal.gap()
    except Closed:
        pass
    terminal.say("Farewell.")


class TerminalApp:
    """Runs the main menu and those over it, and plays the games that they ask for."""

    def __init__(self, state: AppState, terminal: Terminal) -> None:
        self._state, self._terminal = state, terminal
        self._handlers: Handlers = {
            OpenMenu: partial(open_submenu, state, terminal),
            requests.PlayAdventure: partial(open_adventure, state, terminal),
            requests.CopyText: lambda request: Message("To copy", request.text),
            requests.WatchReplay: lambda request: _replay_command(request.path, "--watch"),
            requests.WriteStory: lambda request: _replay_command(request.path, "--html story.html"),
        }
        self._menus = MenuRenderer(terminal, self._handlers)
        self._main_menu = TerminalMainMenu(state, terminal)
        self._menus.start_over(self._main_menu)

    def run(self, first: Next) -> None:
        """Goes on from `first` until the player quits."""
        while (request := self._menus.run(first)) and not isinstance(request, requests.Quit):
            first = self._carry_out(request)

    def begin(self, party: Sequence[str] | None) -> Next:
        """Passes over the menus that the command line has answered. Raises `Refused` if `party` cannot go."""
        state, terminal = self._state, self._terminal
        if party is None and state.mods.choosing:
            terminal.say("Lanternfall.", *HELP)
            return None
        terminal.say(*introduction(state.content), *HELP)
        if party is None:
            return setup_menu(state)
        request = state.start_request(party)
        try:
            session = state.start(request)
        except HeroIsOut as out:
            if onward := MenuRenderer(terminal).run(AbsentHeroMenu(out.member, out.absence, request)):
                return onward
            raise
        return self._set_out(session)

    def resume(self, save: Save) -> Next:
        session, content = self._state.resume(save), save.content
        self._terminal.say(introduction(content)[0], *HELP, _house_rules(content))
        return self._play(session)

    def _carry_out(self, request: Request) -> Next:
        state = self._state
        match request:
            case requests.StartGame():
                started = start_or_explain(state, request)
                return self._set_out(started) if isinstance(started, Session) else started
            case requests.OpenCompany(id):
                self._menus.start_over(self._main_menu)
                return open_town(state, id)
            case requests.PlayGame(game):
                return self._play(state.adopt(game))
            case requests.LoadGame():
                try:
                    state.load(request)
                except SaveError as error:
                    self._terminal.say(str(error))
                return self._play(state.session) if state.session else None
        raise TypeError(f"the terminal has no way to carry out {request}")

    def _set_out(self, session: Session) -> Next:
        terminal, game = self._terminal, session.game
        terminal.gap()
        terminal.say(f"This game's seed is {game.seed}.", _house_rules(game.content))
        omens = map(game.content.omens.__getitem__, game.setup.omens)
        terminal.say(*(f"An omen: {omen.name}. {omen.description}" for omen in omens))
        terminal.say(game.content.adventure.intro, *spoken_goal(game.view()))
        terminal.gap()
        return self._play(session)

    def _play(self, session: Session) -> Next:
        """Plays a game until it ends or is left. However that happens, the game is saved."""
        terminal, autosaver = self._terminal, session.autosaver
        self._menus.start_over(self._main_menu)
        try:
            GameLoop(PlayContext(self._state, session, terminal, self._handlers)).run()
        except Requested as requested:
            if not isinstance(requested.request, requests.ShowEnding):
                return requested.request
        except KeyboardInterrupt:
            terminal.gap()
            self._report_saved(session, autosaver.rescue())
            raise Closed from None
        except Closed:
            self._report_saved(session, autosaver.flush())
            raise
        except Exception as error:
            raise Crashed(error, autosaver) from error
        return self._ending(session)

    def _ending(self, session: Session) -> Next:
        terminal, trouble, menu = self._terminal, self._state.close(), TerminalEndingMenu(session)
        terminal.gap()
        terminal.say(*verdict(menu.outcome), *menu.news)
        if session.shows_old_map and not session.game.rehearsal:
            terminal.say("Your map is kept for the next attempt, in the Journal, under Old map.")
        terminal.say(*menu.settlement.report(), trouble)
        return menu

    def _report_saved(self, session: Session, trouble: str) -> None:
        unfinished = session.game.question is not None
        self._terminal.say(trouble or (SAVED if unfinished and not session.game.rehearsal else ""))
        self._terminal.say(absence_warning(session.autosaver.recording.id) if unfinished else "")


def _replay_command(path: Path, option: str) -> Message:
    command = f"{command_line('replay', path)} {option}"
    return Message("Pictures", f"That has pictures, which text mode does not draw. This does it: {command}")


def _house_rules(content: Content) -> str:
    return f"House rules: {series(rule_names(content, content.house))}." if content.house else ""
