"""Which illustrated page is open, and what has been told on it."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import pygame as pg

from game.content.catalogue import Content
from game.engine.actions import Question
from game.engine.events import Event
from game.ui.sprite_cache import load_image

ENDS_A_PAGE = ("fight", "round", "clash", "shot", "peace", "entered", "ended")
NOT_FOR_A_PAGE = ("halted", "hint", "recap", "blow", "rolled_up")


@dataclass
class StoryPage:
    painting: Path
    title: str
    text: str
    scene: str = ""  # whose choices it opened with, if it had any
    chosen: str = ""
    lines: list[Event] = field(default_factory=list)  # what has followed the last choice
    unread: bool = True
    ended: bool = False  # nothing more is told or asked on it

    @cached_property
    def picture(self) -> pg.Surface | None:
        return load_image(self.painting)


class StoryPages:
    """The pages that are still to be read, oldest first."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._pages: list[StoryPage] = []
        self._beside_map = ""  # the last scene that was put without a page

    @property
    def current(self) -> StoryPage | None:
        return self._pages[0] if self._pages else None

    @property
    def asking(self) -> StoryPage | None:
        """The page that the open question is put on."""
        return page if (page := self.current) and not page.ended else None

    @property
    def unread(self) -> bool:
        """Whether something has been told that only a page will show."""
        return any(page.unread and (page.lines or not page.scene) for page in self._pages)

    def take(self, event: Event, *, may_open: bool) -> bool:
        """Tells an event on a page, if it belongs on one. Returns whether it did."""
        if event.painting and may_open:
            self._open(event.painting, event.what, event.text)
            return True
        if event.kind in ENDS_A_PAGE:
            self._end()
        if not self._pages or self._pages[-1].ended or not event.text or event.kind in NOT_FOR_A_PAGE:
            return False
        self._pages[-1].lines.append(event)
        self._pages[-1].unread = True
        return True

    def answered(self, question: Question | None) -> None:
        """Marks the page as read. A choice clears it for what follows, but a roll only adds to it."""
        if page := self.asking:
            page.unread = False
            if question and question.kind == "scene":
                page.chosen, page.lines = "", []

    def turn_to(self, question: Question | None) -> None:
        """Opens, keeps or ends a page, as the question that is about to be put needs."""
        last = self._pages[-1] if self._pages else None
        if question and question.painting:
            if not last or last.ended or last.scene != question.scene:
                self._open(question.painting, question.title, question.text, question.scene)
            self._pages[-1].text = question.text
        elif not (question and self._follows_on(question)):
            self._end()
        self._pages = [page for page in self._pages if page.unread or not page.ended]
        if question and question.scene and not self._pages:
            self._beside_map = question.scene

    def close(self) -> None:
        del self._pages[:1]

    def _follows_on(self, question: Question) -> bool:
        has_own_screen = any(
            (question.shop, question.runes, question.wishes, question.gamble, question.bout, question.throws)
        )
        returns = question.scene and question.scene == self._beside_map
        return question.kind in ("scene", "luck", "dice") and not (has_own_screen or returns)

    def _open(self, painting: str, title: str, text: str, scene: str = "") -> None:
        self._end()
        self._pages.append(StoryPage(self._content.pictures[painting], title, text, scene))

    def _end(self) -> None:
        for page in self._pages:
            page.ended = True
