"""Rolling a hero up: the dice fall for each score in turn, and then there is a potion to choose."""

from functools import partial

from game.engine.actions import Option
from game.engine.view import Sheet
from game.ui.hud.hero_cards import draw_portrait
from game.ui.hud.rolled_score import draw_score
from game.ui.input.devices import Press
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.buttons import Row, button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.dice_entry import DiceEntry
from game.ui.widgets.page import Page

TUMBLE, REST = 0.75, 0.3  # seconds for each score, at normal speed
TOO_LATE = 0.35  # a press this soon after the last die was meant to skip it


class CharacterRollScreen(Page):
    def __init__(self, dungeon: DungeonHost, hero: Sheet) -> None:
        super().__init__(dungeon.app)
        self._dungeon = dungeon
        self._presenter = dungeon.presenter
        self._creation = dungeon.presenter.creation
        self.hero = hero
        self._time = self._cooldown = 0.0
        self._faces: DiceEntry | None = None
        self._presenter.skip()

    @property
    def rolling(self) -> bool:
        return bool(self._creation.unwatched(self.hero))

    @property
    def _is_asked(self) -> bool:
        return self._creation.is_asked(self.hero)

    @property
    def _animated(self) -> bool:
        """Returns whether the dice tumble. Real dice have been watched already, on the table."""
        settings = self.app.settings
        return bool(settings.speed) and not (settings.reduced_motion or self._presenter.view.table.real_dice)

    def update(self, dt: float) -> float:
        app, rest = self.app, super().update(dt)
        self._cooldown = max(0, self._cooldown - dt)
        if not self._creation.wants_dice(self.hero):
            self._faces = None
        if app.screen is not self:
            return rest
        if self._presenter.session.bot_is_asked and self._is_asked:
            app.close(self)  # the player has left the seat to it
        elif self.rolling and not self._animated:
            self._land()
        elif self.rolling:
            if dt and not self._time:
                app.sound.cue("dice")
            self._time += dt * app.settings.speed
            if self._time >= TUMBLE + REST:
                self._land(1)
            if dt:
                app.touch()
        return 0 if self.rolling else rest

    def compose(self, canvas: Canvas) -> None:
        presenter, hero, small = self._presenter, self.hero, canvas.box.h < 500
        player = f"{presenter.seats.name(hero.seat)}: " if presenter.seats.shared else ""
        room = self.frame(canvas, f"{player}{hero.name}", 900, 580, back="Menu")
        strip = Box(room.x, room.y, room.w, min(200, room.h * 0.39))
        if not small and room.w > 800:
            self._draw_hero(canvas, Box(strip.x, strip.y, 128, strip.h))
            strip = Box(strip.x + 136, strip.y, strip.w - 136, strip.h)
        self._draw_scores(canvas, strip)
        below = Box(room.x, strip.bottom + (6 if small else 14), room.w, 0)
        below.h = room.bottom - below.y
        gifts = [] if self.rolling else self._creation.gifts(hero)
        if gifts:
            self._draw_gifts(canvas, below, gifts)
        elif not self.rolling and (swaps := self._creation.swaps(hero)):
            self._draw_swaps(canvas, below, swaps)
        elif not self.rolling and self._creation.wants_dice(hero):
            self._ask_for_dice(canvas, below)
        else:
            words = "What the dice give is also the most that rest or potions can restore."
            canvas.prose(words, below.move(0, below.h * 0.2), theme.BODY._replace(face="It"), 0.5)
            onward = Box(below.centerx - 110, below.bottom - 44, 220, 44)
            label, action = ("Skip", self._land) if self.rolling else ("Go on", partial(self.app.close, self))
            button(canvas, "onward", label, onward, action, self.app.cap("confirm"))

    def turns_away(self, press: Press) -> bool:
        deciding = self._is_asked and not self.rolling and press.command != "menu"
        return deciding and not self._presenter.seats.may_answer(press.pad)

    def press(self, press: Press) -> None:
        if press.command == "menu":
            self.back()
        elif self.rolling:
            self._land()
        elif (self._cooldown and press.command == "confirm") or (self._faces and self._faces.takes(press)):
            return
        elif press.command.isdigit():
            for option, _ in self._creation.gifts(self.hero)[int(press.command) - 1 : int(press.command)]:
                self._choose(option)
        else:
            super().press(press)

    def click(self, x: float, y: float, button: int) -> None:
        if self.rolling:
            self._land()
        elif not self._cooldown:
            super().click(x, y, button)

    def back(self) -> None:
        self._dungeon.run("menu")

    dismiss = back

    def _land(self, count: int | None = None) -> None:
        self._creation.watched[self.hero.id] += count or len(self._creation.unwatched(self.hero))
        self._time, self._cooldown = 0, TOO_LATE if self._animated else 0
        gifts = self._creation.gifts(self.hero)
        if gifts and not self.rolling:
            self.focus = ("gift", next((n for n, (o, _) in enumerate(gifts) if o.intent == "progress"), 0))
        self.app.touch()

    def _draw_hero(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.SLOT)
        draw_portrait(canvas, Box(box.centerx - 40, box.y + 12, 80, 80), self.hero)
        figure = canvas.pictures.figure(
            self.hero.sprite, tuple(i.sprite for i in self.hero.gear if i.place == "hand")
        )
        canvas.picture(figure, Box(box.x + 4, box.y + 98, box.w - 8, box.h - 106), 3)

    def _draw_scores(self, canvas: Canvas, strip: Box) -> None:
        creation, hero, scores = self._creation, self.hero, self._presenter.rules.rolled_scores
        shown = creation.rolls.get(hero.id, [])[: creation.watched.get(hero.id, 0) + 1]
        rolls = {event.what: event.throws[0].roll for event in shown}
        falling = next((event.what for event in creation.unwatched(hero)), None)
        pitch = (strip.w + 8) / len(scores)
        for n, (score, dice) in enumerate(scores):
            written = None if score in creation.to_roll(hero) else getattr(hero, score)
            tumbling = max(0, 1 - self._time / TUMBLE) if score == falling else 0
            gauge = None if self.rolling else getattr(self._presenter.hero(hero.id) or hero, score)
            now = gauge.initial if gauge else None
            box = Box(strip.x + n * pitch, strip.y, pitch - 8, strip.h)
            draw_score(
                canvas, box, score, written.initial if written else dice, rolls.get(score), tumbling, now
            )

    def _draw_gifts(self, canvas: Canvas, room: Box, gifts: list[tuple[Option, str]]) -> None:
        assert self._presenter.question
        roomy = room.h > 240
        pen = theme.BODY.sized(18 if roomy else 14)
        top = canvas.prose(self._presenter.question.text, room, pen, 0.5) + (12 if roomy else 4)
        pitch = (room.w + 8) / len(gifts)
        for n, (option, kind) in enumerate(gifts):
            card = Box(room.x + n * pitch, top, pitch - 8, room.bottom - top)
            item = self.app.content.gear(kind)
            focused = canvas.control(("gift", n), item.name, card, partial(self._choose, option))
            canvas.panel(card, theme.FOCUSED if focused else theme.ROW)
            note = pen.sized(pen.size - 2).inked(theme.TEXT if focused else theme.DIM)
            words = Box(card.x + 10, 0, card.w - 20, 0)
            words.y = card.bottom - max(3 * note.leading, canvas.depth(item.description, words.w, note)) - 6
            canvas.prose(item.description, words, note, 0.5)
            name = theme.NAME.sized(pen.size + 2).inked(theme.GOLD if focused else theme.TEXT)
            line = canvas.text(item.name, card.centerx, words.y - name.size * 0.7, name, 0.5, words.w)
            canvas.picture(item.sprite, Box(card.x, card.y + 8, card.w, max(8, line.top - card.y - 12)), 8)
            if self.app.devices.last == "keyboard":
                canvas.keycap(str(n + 1), card.right - 10, card.y + 20)

    def _draw_swaps(self, canvas: Canvas, room: Box, swaps: list[Option]) -> None:
        assert self._presenter.question
        top = (
            canvas.prose(
                self._presenter.question.text, room, theme.BODY.sized(17 if room.h > 240 else 14), 0.5
            )
            + 6
        )
        rows = [
            Row(("swap", n), swap.label, partial(self._swap, swap), "icons/swap" if n else "icons/dice")
            for n, swap in enumerate(swaps)
        ]
        self.pane("swaps").draw(canvas, Box(room.centerx - 240, top, 480, room.bottom - top), rows)

    def _swap(self, option: Option) -> None:
        if self._presenter.act(option):
            self.focus = None
            self.pane("swaps").rewind()
            if option.action.verb == "leave" and not self._is_asked:
                self.app.close(self)

    def _ask_for_dice(self, canvas: Canvas, room: Box) -> None:
        question = self._presenter.question
        assert question and question.dice
        count, sides = question.dice
        faces = self._faces = self._faces or DiceEntry(self, sides, count, count, self._give)
        pen = theme.LABEL.inked(theme.BAD if faces.trouble else theme.GOLD)
        words = faces.trouble or f"{question.title}: {question.text}"
        canvas.text(words, room.centerx, room.y + 12, pen, 0.5, room.w)
        self.pane("faces").draw(
            canvas, Box(room.centerx - 220, room.y + 28, 440, room.h - 28), faces.blocks()
        )

    def _give(self, faces: tuple[int, ...]) -> None:
        self._faces = None
        if dice := self._presenter.option("dice"):
            self._presenter.act(dice.showing(*faces), deliberate=False)

    def _choose(self, option: Option) -> None:
        if self._presenter.act(option):
            self.app.close(self)
