"""Working out an inscription: pick a rune, and pencil a letter under it wherever it comes."""

from collections.abc import Hashable
from functools import partial
from string import ascii_uppercase

from game.app.rune_guesses import is_rune, known_letters
from game.engine.actions import Action, Option, Question, Runes
from game.rules.odds import percent
from game.ui.hud.rune_text import Place, RuneRow, rows_of
from game.ui.input.devices import Press
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Page

ACROSS = 13


class RunePanel(Page):
    decides = takes_any_key = True

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon.app)
        self._presenter, self._pencil = dungeon.presenter, dungeon.presenter.session.rune_guesses
        question = self._presenter.question
        assert question and question.runes
        self._question: Question | None = question
        self.runes, self._rule = question.runes, question.text
        studied = any(
            event.kind == "test" for event in self._presenter.latest
        )  # with real dice, or a re-roll
        self._news = (theme.GOLD, self._latest_word()) if studied else (theme.DIM, question.text)
        self._solved = False
        self._pencil.give_way_to(known_letters(self.runes))
        self.place: Place = (0, -1)
        self._move_on()

    @property
    def _picked(self) -> str:
        """Returns the unknown rune that a letter would go under, or ""."""
        line, at = self.place
        sign = self.runes.lines[line][at]
        return sign if is_rune(sign) else ""

    def update(self, dt: float) -> float:
        if self.app.screen is self and self._presenter.question is not self._question:
            self.app.close(self)
        return super().update(dt)

    def compose(self, canvas: Canvas) -> None:
        small = canvas.box.h < 500
        key, foot, cell = (28, 32, 27) if small else (44, 42, 44)
        wide = min(960, canvas.box.w - (10 if small else 32)) - (24 if small else 40)
        rows = rows_of(self.runes.written, int((wide - 56) // cell))
        tall = len(rows) * (cell * RuneRow.SHAPE + 5) + 2 * key + foot + (120 if small else 166)
        room = self.frame(canvas, "Runes", 960, tall, self._guide(), back="Put away")
        keys = Box(room.x, room.bottom - foot - 2 * key - 6, room.w, 2 * key)
        paper = Box(room.x, room.y, room.w, keys.top - room.y - (24 if small else 34))
        canvas.parchment(paper)
        blocks = [
            RuneRow(row, self.runes, self._pencil, self._picked, self.focus, cell, self._pick) for row in rows
        ]
        self.pane("runes").draw(canvas, paper.inflate(-36, -20 if small else -40), blocks)
        colour, news = self._news
        pen = theme.LABEL.sized(14 if small else 16).inked(colour)
        canvas.text(news, room.centerx, (paper.bottom + keys.top) / 2, pen, 0.5, room.w)
        if self._solved:
            onward = Box(room.centerx - 110, keys.centery - 10, 220, 44)
            button(canvas, "onward", "Go on", onward, self.back, self.app.cap("confirm"))
        else:
            self._draw_keys(canvas, keys)
            self._draw_foot(canvas, Box(room.x, room.bottom - foot, room.w, foot))

    def typed(self, text: str) -> None:
        for letter in text.upper():
            if letter in ascii_uppercase and not self.turns_away(Press("", letter, "keyboard")):
                self._write(letter)

    def press(self, press: Press) -> None:
        typing = press.device == "keyboard"
        rubs = press.name in ("Backspace", "Delete") if typing else press.command == "more"
        if rubs and self._picked in self._pencil.letters:
            self._write("")
        elif typing and press.name == "Backspace" and self._pencil.letters and not self._solved:
            self._step_back()
        elif press.command == "back" and isinstance(self.focus, tuple) and self.focus[0] == "letter":
            self.focus = ("rune", *self.place)
        elif not (typing and len(press.name) == 1):
            super().press(press)

    def arrive(self, key: Hashable) -> None:
        if isinstance(key, tuple) and key[0] == "rune":
            self.place = key[1], key[2]
        super().arrive(key)

    def back(self) -> None:
        if not self._solved and (leave := self._presenter.option("leave")):
            self._presenter.act(leave)
        self.app.close(self)

    dismiss = back

    def _guide(self) -> str:
        verb = "type" if self.app.devices.last == "keyboard" else "choose"
        return "" if self._solved else f"Pick a rune, and {verb} the letter that you think it is."

    def _draw_keys(self, canvas: Canvas, keys: Box) -> None:
        known, pitch = known_letters(self.runes).values(), (keys.w + 4) / ACROSS
        for n, letter in enumerate(ascii_uppercase):
            box = Box(
                keys.x + n % ACROSS * pitch, keys.y + n // ACROSS * keys.h / 2, pitch - 4, keys.h / 2 - 3
            )
            focused = canvas.control(("letter", letter), letter, box, partial(self._write, letter))
            used = theme.CHOSEN if letter in self._pencil.letters.values() else theme.BUTTON
            canvas.panel(box, theme.FOCUSED if focused else theme.SLOT if letter in known else used)
            colour = theme.FAINT if letter in known else theme.GOLD if focused else theme.TEXT
            canvas.text(letter, *box.center, theme.STRONG.inked(colour), 0.5)

    def _draw_foot(self, canvas: Canvas, foot: Box) -> None:
        third = Box(foot.x, foot.y, foot.w * 0.22 - 4, foot.h)
        button(canvas, "rub", "Rub out", third, partial(self._write, ""))
        button(canvas, "clear", "Rub out all", third.move(third.w + 4, 0), self._pencil.letters.clear)
        if study := next((o for o in self._presenter.options("choose") if not o.takes), None):
            label = f"{study.label}: {percent(study.odds or 0)}"
            box = Box(foot.x + foot.w * 0.44, foot.y, foot.w * 0.56, foot.h)
            button(canvas, "study", label, box, partial(self._study, study))

    def _places(self) -> list[Place]:
        """Returns the places of the unknown runes, going round from the one after the picked one."""
        lines = self.runes.lines
        places = [(n, at) for n, line in enumerate(lines) for at, sign in enumerate(line) if is_rune(sign)]
        return sorted(places, key=lambda place: place <= self.place)

    def _move_on(self) -> None:
        places, lines = self._places(), self.runes.lines
        blank = (place for place in places if lines[place[0]][place[1]] not in self._pencil.letters)
        self.place = next(blank, self.place if self.place in places or not places else places[0])
        self.focus = ("rune", *self.place)

    def _step_back(self) -> None:
        self.place = max(self._places(), key=lambda place: (place < self.place, place))
        self.focus = ("rune", *self.place)
        self._write("")

    def _pick(self, place: Place) -> None:
        self.place = place
        if self._picked and self.app.devices.last != "mouse":
            self.focus = ("letter", self._pencil.letters.get(self._picked, "G"))

    def _write(self, letter: str) -> None:
        if self._solved:
            return
        if not self._picked or letter in known_letters(self.runes).values():
            why = f"The rune for {letter} is known." if self._picked else "That rune is known. Pick another."
            self._news = theme.BAD, why
            self.app.sound.cue("refuse")
            return
        self._pencil.write(self._picked, letter)
        self._news = theme.NOTE.colour, self._rule
        if letter:
            self._try_the_lines()
            self._move_on()

    def _try_the_lines(self) -> None:
        for n in range(len(self.runes.lines)):
            line, reading = self.runes.written[n], self._pencil.reading(self.runes.lines[n])
            option = next((o for o in self._presenter.options("choose") if o.action.what == n + 1), None)
            tried = (line, reading) in self._pencil.wrong
            if self._solved or tried or not (option and option.takes and reading):
                continue
            before = self.runes
            self._act(option.saying(reading), theme.GOOD)
            if not any(event.kind == "told" for event in self._presenter.latest):
                self._pencil.wrong.add((line, reading))
                self._news = theme.BAD, self._news[1]
                self.app.sound.cue("refuse")
                continue
            self.app.sound.cue("goal")
            if not self._is_still_asked():
                self._question, self._solved = self._presenter.question, True
                self.runes = Runes(tuple(map(self._pencil.reading, before.lines)), before.written)

    def _study(self, option: Option) -> None:
        self._act(option.action, theme.GOLD)
        if self._is_still_asked():
            self._try_the_lines()
            self._move_on()
            self.focus = "study"
        else:
            self.app.close(self)

    def _is_still_asked(self) -> bool:
        question = self._presenter.question
        return bool(question and question.runes and question.runes.written == self.runes.written)

    def _act(self, action: Action, colour: theme.Colour) -> None:
        presenter = self._presenter
        presenter.act(action)
        presenter.skip()
        self._news = colour, self._latest_word()
        if self._is_still_asked() and presenter.question and presenter.question.runes:
            self._question, self.runes = presenter.question, presenter.question.runes
            self._pencil.give_way_to(known_letters(self.runes))

    def _latest_word(self) -> str:
        """Returns what came of the last action, less any line that it quotes, which is on show."""
        said = [e.text for e in self._presenter.latest if e.text and (e.rule or e.kind in ("test", "note"))]
        return said[-1].partition(": '")[0].removesuffix(".") + "." if said else ""
