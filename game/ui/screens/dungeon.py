"""The dungeon screen: what each press and click does there."""

import pygame as pg

from game.app.session import Session
from game.engine.actions import Question
from game.rules.grid import Pos
from game.ui.gameplay import option_lookup
from game.ui.gameplay.bot_driver import BotDriver
from game.ui.gameplay.party_controller import PartyController
from game.ui.gameplay.presenter import Presenter
from game.ui.hud.panels import Hud
from game.ui.input.commands import DIRECTIONS
from game.ui.input.devices import Press
from game.ui.screens import dungeon_commands
from game.ui.screens.character_roll import CharacterRollScreen
from game.ui.screens.ending import EndingScreen
from game.ui.screens.hot_seat.interruptions import open_pending_prompt, press_out_of_turn
from game.ui.screens.hot_seat.real_dice import RealDicePanel
from game.ui.screens.illustrated_page import IllustratedPage
from game.ui.screens.runes import RunePanel
from game.ui.screens.scene import ScenePanel
from game.ui.screens.shop import ShopScreen
from game.ui.screens.wishes import WishScreen
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.screen import Host, Screen

STEERED = ("explore", "declare", "aside", "wound", "quick")
BOTS_TICK = 0.05
MOST_PANEL_LAG = 2  # frames
LONGEST_LAG = 0.35  # seconds by which the picture may trail quick steps


class DungeonScreen(Screen):
    """Shows a game. With no control in focus the arrows move the party; back toggles the action bar."""

    needs_focus = False

    def __init__(self, app: Host, session: Session) -> None:
        super().__init__(app)
        self.content = session.game.content
        self.presenter = Presenter(session, app.sound)
        self.controller = PartyController(self.presenter)
        self.panels = Hud(app, self.controller, self.run, self.pick)
        self._bots = BotDriver(self.presenter)
        self._pointing = False  # the mouse is over the dungeon itself
        self._panel_lag = 0  # frames for which the panels have been out of date
        self._shown_turn = self._turn  # the kind of question that the table last saw put, and to whom

    @property
    def _asked(self) -> str:
        question = self.presenter.question
        if self.presenter.quick:
            return "quick"
        return "over" if question is None else "wound" if question.gamble else question.kind

    @property
    def _turn(self) -> tuple[str, int | None, int]:
        """Identifies the open question. Each wound or duel turn is a new one, to be seen first."""
        step = len(self.presenter.game.actions) if self.presenter.must_answer_from_bar else 0
        return self._asked, self.presenter.seats.asked, step

    @property
    def _on_bar(self) -> bool:
        return self.focus is not None and self.app.devices.last != "mouse"

    def compose(self, canvas: Canvas) -> None:
        pointing = self._pointing and self.app.devices.last == "mouse"
        cell = self._pointed() if pointing else None
        self.panels.draw(canvas, cell if cell in self.presenter.view.chart.ground else None, steered=True)

    def backdrop(self, surface: pg.Surface) -> None:
        # This is called when the panels have just been laid out, and `stir` when they have not.
        self.presenter.renderer.draw(surface, self.panels.clear, self.panels.marks, hurried=True)

    def stir(self, surface: pg.Surface) -> pg.Rect:
        return self.presenter.renderer.stir(surface, self.panels.clear, self.panels.marks)

    def update(self, dt: float) -> float:
        app, presenter = self.app, self.presenter
        self.panels.end_lessons()
        self._refresh_panels(news=presenter.update(dt, app.settings) or self.panels.has_shifted())
        for seat in [seat for seat, pad in presenter.session.pads.items() if pad in app.devices.unplugged]:
            del presenter.session.pads[seat]
            presenter.notice = f"{presenter.seats.name(seat)}’s gamepad is gone. The shared keys stand in."
            app.touch()
        if app.screen is not self:
            self.controller.stop()
        elif newcomer := presenter.creation.due():
            app.open(CharacterRollScreen(self, newcomer))
        elif not presenter.pages.current and self.controller.update(
            None if self._on_bar else app.devices.heading(presenter.seats.may_answer)
        ):
            self.panels.dismiss_hint()
            self._panel_lag = max(self._panel_lag, 1)
        elif not presenter.renderer.busy and not presenter.rolls.tumbling:
            self._shown_turn = self._turn
            self._put_question(dt)
        return self.rest

    def _refresh_panels(self, *, news: bool) -> None:
        """Lays the panels out again, but not in a frame that begins a beat, which has the room to light."""
        busy = self.presenter.renderer.animating and not self.presenter.rolls.tumbling
        if news and busy and self._panel_lag < MOST_PANEL_LAG:
            self._panel_lag += 1
        elif news or self._panel_lag:
            self._panel_lag = 0
            self.app.touch()

    def idle(self, dt: float) -> float:
        presenter = self.presenter
        if presenter.session.bot_is_asked:
            return self.update(dt)
        presenter.update_narration(dt)
        presenter.renderer.update(dt)
        return presenter.renderer.rest

    @property
    def rest(self) -> float:
        presenter = self.presenter
        going_on = self.controller.walk or presenter.rolls.tumbling or self._panel_lag
        rest = 0 if going_on else presenter.renderer.rest
        return min(rest, BOTS_TICK) if presenter.session.bot_is_asked else rest

    def turns_away(self, press: Press) -> bool:
        if self.controller.early_orders.takes(press):
            return True
        if self.presenter.seats.may_answer(press.pad):
            return False
        press_out_of_turn(self, press)
        return True

    def press(self, press: Press) -> None:
        command, was_walking = press.command, self.controller.walk is not None
        self._pointing = False
        if self.focused is None or not self.focused.stop:
            self.focus = None
        if not command or (press.again and not self._on_bar):
            return
        if self._on_bar and command in ("left", "right"):
            self._along_the_bar(DIRECTIONS[command][0])
        elif self._on_bar and command in ("confirm", "next"):
            super().press(press)
        elif self._on_bar and command in ("up", "back", "menu"):
            self.focus = None
        elif was_walking and command in ("confirm", "back", "menu"):
            self.controller.stop()
        elif self.presenter.rolls.opened and command in ("back", "menu"):
            self.presenter.rolls.close()
        elif command in DIRECTIONS:
            if not self._on_bar and self.catch_up(stepping=True):
                self.controller.push(*DIRECTIONS[command])
        elif command == "next" and self.presenter.fighting:
            self.controller.aim_next()
        elif command in ("back", "next"):
            self.focus = next((control.key for control in self.controls if control.stop), None)
        elif command in ("page_up", "page_down"):
            self.presenter.rolls.browse(1 if command == "page_down" else -1)
        else:
            self.run(command)

    def _along_the_bar(self, step: int) -> None:
        """Moves the focus to the next button, and from either end round to the other."""
        keys = [control.key for control in sorted(self.controls, key=lambda c: c.rect.x) if control.stop]
        self.arrive(keys[(keys.index(self.focus) + step) % len(keys)])

    def hover(self, x: float, y: float) -> None:
        super().hover(x, y)
        self._pointing = self.focus is None and self.panels.shows_dungeon(x, y)

    def click(self, x: float, y: float, button: int) -> None:
        if not self._pointing:
            if button == pg.BUTTON_LEFT:
                super().click(x, y, button)
            return
        cell = self._pointed()
        if button == pg.BUTTON_RIGHT and self.controller.walk:
            self.controller.stop()
        elif self.catch_up(stepping=True):
            self.visit(cell, ask=button == pg.BUTTON_RIGHT)

    def wheel(self, x: float, y: float, notches: float) -> None:
        if self.panels.shows_dungeon(x, y):
            self.presenter.renderer.zoom_by(1 if notches > 0 else -1)
        else:
            self.presenter.rolls.browse(-1 if notches > 0 else 1)

    def run(self, command: str) -> None:
        """Carries out a command from a key, a button of the bar, or a menu."""
        self.focus = None
        self.controller.stop()
        if command in dungeon_commands.READING:
            self.presenter.skip()
            dungeon_commands.READING[command](self)
        elif self.catch_up():
            dungeon_commands.run_command(self, command)

    def visit(self, cell: Pos, *, ask: bool = False) -> None:
        """Does the obvious thing at a cell, or asks which of the things that can be done there."""
        figure = option_lookup.figure_on(self.presenter, cell)
        view = self.presenter.view
        party = {hero.id for hero in view.heroes} | {card.id for card in view.companions}
        friend = figure and figure.id in party - {self.presenter.actor.id}
        if not self.presenter.must_answer_from_bar and (
            ask or (friend and cell not in option_lookup.reachable(self.presenter))
        ):
            dungeon_commands.ask_about(self, cell)
        else:
            self.controller.go(cell)

    def pick(self, part: str, who: int) -> None:
        """Handles a click on a hero's card or a companion's."""
        if part == "sheet":
            dungeon_commands.open_hero(self, part, who)
        elif self.catch_up():
            turn = [o for o in self.presenter.options("lead", "revise") if o.action.hero == who]
            if any(card.id == who for card in self.presenter.view.companions):
                dungeon_commands.open_companion(self, who)
            elif turn:
                self.controller.do(turn[0])
            else:
                dungeon_commands.open_hero(self, "sheet", who)

    def catch_up(self, *, stepping: bool = False) -> bool:
        """Brings the picture up to date for a press. Returns whether the press is still to be obeyed.

        It is spent if it turns a page, or uncovers a question of another kind, or for another player.
        """
        presenter = self.presenter
        if presenter.turn_page():
            return False
        lagging = presenter.renderer.backlog > LONGEST_LAG
        if not stepping or self._turn != self._shown_turn or presenter.interrupted or lagging:
            presenter.skip()
            self.app.touch()
            _ = self.app.canvas
        if presenter.pages.unread:
            return False
        fights_on = self._asked == "declare" and self._shown_turn[:2] == ("wound", presenter.seats.asked)
        unseen, self._shown_turn = self._turn != self._shown_turn and not fights_on, self._turn
        if presenter.question is None and not unseen and not presenter.narration.overflow:
            self.finish()
        unread = presenter.narration.overflow or presenter.session.private_messages.unread
        if unseen or unread or self._asked not in STEERED:
            return False
        self.panels.dismiss_hint()
        return True

    def finish(self) -> None:
        self.presenter.skip()
        self.app.start_over(EndingScreen(self.app, self.presenter.session))

    def _pointed(self) -> Pos:
        presenter, pixel = self.presenter, self.app.display.pointer
        if figure := presenter.figure(presenter.renderer.figure_at(pixel)):
            return figure.pos
        cell = presenter.renderer.cell_at(pixel)
        if not presenter.exploring or option_lookup.usable_on(presenter, cell):
            return cell
        pictured = map(presenter.view.chart.things.get, presenter.renderer.things_at(pixel))
        return next((thing.pos for thing in pictured if thing and option_lookup.is_usable(thing)), cell)

    def _put_question(self, dt: float) -> None:
        """Opens the panel for a scene or dice, or lets a bot answer, once all before is shown."""
        app, presenter = self.app, self.presenter
        presenter.pages.turn_to(None if presenter.session.bot_is_asked else presenter.question)
        if (page := presenter.pages.current) and page.ended:
            app.open(IllustratedPage(self, page))
            return
        if open_pending_prompt(self):
            return
        if presenter.session.bot_is_asked:
            if self._bots.update(dt, app.settings.speed):
                app.touch()
        elif self._asked not in (*STEERED, "over"):
            _ = app.canvas
            if not presenter.narration.overflow:
                self.focus = None
                app.open(self._screen_for(presenter.question))

    def _screen_for(self, question: Question | None) -> Screen:
        if question and question.shop:
            return ShopScreen(self)
        if question and question.wishes:
            return WishScreen(self)
        if self._asked == "dice":
            return RealDicePanel(self)
        return RunePanel(self) if question and question.runes else ScenePanel(self)
