"""A scene's choices, a shop's wares, or the offer of a test of LUCK."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.app.descriptions.heroes import means_of
from game.app.descriptions.options import icon_of
from game.app.descriptions.text_formatting import dotted, score
from game.app.roster.descriptions import gear_summary
from game.content.answer_matching import LONGEST_ANSWER
from game.engine.actions import Option, Question
from game.engine.view import Sheet
from game.errors import Refused
from game.ui.gameplay.customers import Customers
from game.ui.gameplay.story_pages import StoryPage
from game.ui.input.devices import Press
from game.ui.screens.docked_panel import QuestionPanel, draw_hero_tabs, option_row, turned_tab
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.illustrated_page import close_answered, draw_chooser, draw_page
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph, paragraphs
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.text_entry import TextEntry


def _scene_identity(question: Question) -> tuple[object, ...]:
    """Returns what stays the same while a scene goes on. A shop's text changes with the purse."""
    return question.title, question.subject, question.shop, question.hero if question.topic else question.text


def _is_rash(option: Option) -> bool:
    gives_up = (option.action.verb, option.intent) == ("choose", "leave")
    return gives_up or option.intent == "hostile" or option.base or option.forecast.deadly


def _matters(question: Question) -> bool:
    """Returns whether a choice is too weighty to be made by a stray confirm."""
    answers = [option for option in question.options if option.action.verb != "pass"]
    if question.kind != "scene" or len({(option.action.verb, option.action.what) for option in answers}) < 2:
        return False
    if question.finds or question.asker:
        return answers[0].intent == "leave"
    forced = all(option.action.verb == "choose" for option in answers)
    return bool(question.painting) or question.scene == "retreat" or forced or any(map(_is_rash, answers))


class ScenePanel(QuestionPanel):
    """Lists a scene's choices for one hero at a time. Left and right change the hero."""

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon)
        self._customers = Customers(self.presenter)
        self.who = self._chooser(self._locksmith() or self.question.hero)
        self._done: set[tuple[int, str]] = set()  # with no roll, so a second time would be the same
        self._focus_safely()

    def compose(self, canvas: Canvas) -> None:
        question, heroes = self.question, self._heroes()
        hero = self.presenter.hero(self.who) or self.presenter.actor
        if page := self.presenter.pages.asking:
            self._compose_page(canvas, page, hero)
            return
        causes = [e.text for e in self.presenter.latest if e.kind == "told" and question.kind == "luck"]
        words: list[Block] = paragraphs(
            " ".join((*causes[-1:], question.text)),
            theme.BODY if canvas.box.h > 500 else theme.BODY.sized(15),
        )
        stake = f"LUCK {score(hero.luck)}" if question.kind == "luck" else f"STAMINA {score(hero.stamina)}"
        purse = (
            means_of(self.presenter.view, hero)
            if any(option.cost.silver for option in self._choices())
            else ""
        )
        if not question.finds:
            words.append(Paragraph(dotted(hero.name, stake, purse), theme.LABEL.sized(15).inked(theme.GOLD)))
        turning = self._turning()
        rows = [row for row, _ in self.rows()]
        head = self.dock(canvas, question.subject, words, rows, self.guide(*turning))
        left, right = head.x, head.right
        if turning:
            right = draw_hero_tabs(canvas, head.right, head.centery, heroes, self.who, self._turn_to)
        usual = "icons/luck" if question.kind == "luck" else "icons/house" if question.topic else ""
        if sprite := question.sprite or usual:
            canvas.picture(sprite, Box(head.x, head.y + 2, 36, head.h - 2))
            left += 44
        title = Box(left, head.y + 2, right - left - 8, head.h)
        canvas.label(question.title or "What do you do?", title, theme.TITLE.sized(21))

    def _compose_page(self, canvas: Canvas, page: StoryPage, hero: Sheet) -> None:
        rows, heroes = [row for row, _ in self.rows()], self._heroes()
        foot = self.presenter.notice or self.guide(*self._turning())
        wide = 36 * len(heroes) if len(heroes) > 1 else 0
        caption, tabs = draw_page(self, canvas, page, rows, foot, asked=self.question.text, tabs=wide)
        draw_chooser(canvas, caption, self.presenter, hero)
        if wide:
            draw_hero_tabs(canvas, tabs.right, tabs.centery - 2, heroes, self.who, self._turn_to)

    def _turning(self) -> list[str]:
        cap = self.app.cap
        return [f"{cap('left')} {cap('right')} another hero"] if len(self._heroes()) > 1 else []

    def press(self, press: Press) -> None:
        other = turned_tab(self._heroes(), self.who, press)
        if other is not None and other != self.who:
            self._turn_to(other)
        elif press.command in ("up", "down") and not (self.focused or self.presenter.narration.overflow):
            self.arrive(self._safest())
        else:
            super().press(press)

    def turns_away(self, press: Press) -> bool:
        """At a counter, serves whoever presses. Their first press only brings up their cursor."""
        if (hero := self._customers.cutting_in(press)) is None:
            return super().turns_away(press)
        known = self._serve(hero)
        self.app.touch()
        _ = self.app.canvas  # the rows must be the new hero's before one is pressed
        return not known and press.command != "back"

    def _serve(self, hero: int) -> bool:
        """Turns the counter to another player. Returns whether they had a cursor already."""
        focus = self._customers.serve(hero, self.focus)
        self.question, self.who = self.presenter.question or self.question, hero
        self._focus_safely()
        self.focus = focus or self.focus
        return focus is not None

    def back(self) -> None:
        if leave := self.presenter.option("leave"):
            self._take(leave)
        else:
            self.dungeon.run("menu")

    def _choices(self) -> list[Option]:
        every = [*self.question.options, *(option for option, _ in self.question.barred)]
        return [option for option in every if option.action.verb == "choose"]

    def _heroes(self) -> list[Sheet]:
        concerned = {self.presenter.doer(option) for option in self._choices()}
        concerned.update(self._customers.waiting(self.app.devices.pad))
        return [hero for hero in self.presenter.view.heroes if hero.id in concerned]

    def _locksmith(self) -> int | None:
        """Returns, at a lock, the hero with the best chance of opening it quietly and for nothing."""
        thing = self.presenter.view.chart.things.get(self.question.subject or 0)
        options = self.presenter.options("choose") if thing and thing.locked else ()
        ways = (o for o in options if o.intent == "progress" and o.odds and not o.cost.magic_points)
        best = max(ways, key=lambda way: way.odds or 0, default=None)
        return self.presenter.doer(best) if best else None

    def _chooser(self, wanted: int) -> int:
        """Returns `wanted`, unless the scene has choices only for other heroes."""
        heroes = [hero.id for hero in self._heroes() if hero.id not in self.question.waiting]
        return wanted if wanted in heroes or not heroes else heroes[0]

    def rows(self) -> list[tuple[Row, Option | None]]:
        """Returns the rows in the scene's order. A choice that only others can make leads to them."""
        question, doer = self.question, self.presenter.doer
        rows: list[tuple[Row, Option | None]] = []
        for what in sorted(
            {option.action.what for option in self._choices()}, key=lambda what: (len(str(what)), str(what))
        ):
            same = [o for o in question.options if o.action.verb == "choose" and o.action.what == what]
            if mine := [option for option in same if doer(option) == self.who]:
                rows += [(self._row(option), option) for option in mine]
                continue
            barred = [(o, why) for o, why in question.barred if o.action.what == what]
            option, why = min(barred or [(same[0], "")], key=lambda pair: doer(pair[0]) != self.who)
            row = self._row(option)
            row.barred, row.note, row.press = True, why, partial(self.presenter.refuse, why)
            if same and (able := self.presenter.hero(doer(max(same, key=lambda o: o.odds or 0)))):
                row.note, row.press = f"{why} {able.name} can.".strip(), partial(self._turn_to, able.id)
            rows.append((row, None))
        others = (o for o in question.options if o.action.verb != "choose")
        # At a counter, left and right do what passing would.
        rows += [(self._row(o, icon_of(o)), o) for o in others if o.action.target not in question.waiting]
        if any(option.ware for option in question.options):
            rows.sort(key=lambda pair: bool(pair[1] and pair[1].ware))  # the way out heads the long list
        for n, (row, listed) in enumerate(rows):
            if listed and listed.ware:
                row.icon = self.app.content.gear(listed.ware).sprite
                row.note = gear_summary(self.app.content, listed.ware)
            row.key, row.cap = ("row", n), self.number_key(n)
        return rows

    def _row(self, option: Option, icon: str = "") -> Row:
        taker = self.presenter.hero(option.aim)
        return option_row(self.presenter, None, option, self._take, taker.portrait if taker else icon)

    def _focus_safely(self) -> None:
        """Focuses a harmless row, or none at all if the choice matters."""
        self.needs_focus = not _matters(self.question)
        self.focus = self._safest() if self.needs_focus else None
        for pane in self.panes.values():
            pane.rewind()

    def _safest(self) -> Hashable:
        """Returns the key of a row on which a stray confirm does not fight, steal, give up or pay twice."""
        safe = [(row, o) for row, o in self.rows() if o and not _is_rash(o)]
        safe.sort(key=lambda pair: (pair[1].action.verb == "pass", (self.who, pair[1].label) in self._done))
        if self.presenter.paid_at == _scene_identity(self.question):
            safe.sort(key=lambda pair: pair[1].action.verb != "leave")
        return safe[0][0].key if safe else ("row", 0)

    def _turn_to(self, who: int) -> None:
        if who in self.question.waiting:
            self._serve(who)
        self.who, self.presenter.notice = who, ""
        self.app.sound.cue("move")

    def _say(self, option: Option, words: str) -> None:
        if not words:
            raise Refused("Give an answer, or go back.")
        self._take(replace(option, action=option.saying(words), takes=None))

    def _take(self, option: Option) -> None:
        if option.takes == "text":
            say, asked = partial(self._say, option), self.question.text
            self.app.open(TextEntry(self.app, option.label, "", say, longest=LONGEST_ANSWER, prompt=asked))
            return
        before = [row.label for row, _ in self.rows()]
        page = self.presenter.pages.asking
        if option.action.verb == "choose" and not page:
            self.presenter.narration.dismiss_answer()
        if not self.presenter.act(option):
            return
        if page and option.action.verb == "choose":
            page.chosen = option.label
        elif page and option.action.verb == "leave" and self.question.scene == page.scene:
            page.ended = not (self.presenter.question and self.presenter.question.scene == page.scene)
        after, paid = self.presenter.question, option.cost.silver and not option.ware
        done = option.odds is None and not (option.ware or self.question.topic)
        if done:
            self._done.add((self.who, option.label))
        if paid:
            self.presenter.paid_at = _scene_identity(self.question)
        elif option.action.verb == "leave" and self.presenter.paid_at == _scene_identity(self.question):
            self.presenter.paid_at = None
        if (
            after
            and (after.kind, after.seat) == ("scene", self.question.seat)
            and not any(event.painting for event in self.presenter.latest)
            and not self.presenter.session.private_messages.unread
            and _scene_identity(after) == _scene_identity(self.question)
        ):
            self.question = after
            self.who = self._chooser(self.who)
            if page:
                self.presenter.skip()
            if page and page.ended:
                close_answered(self)
            elif paid or done or page or _matters(after) or [row.label for row, _ in self.rows()] != before:
                self._focus_safely()
        else:
            close_answered(self)
