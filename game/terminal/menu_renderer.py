"""Prints any `Menu` as numbered choices, with a submenu for each section and selector."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.app.descriptions.text_formatting import sentence
from game.app.menu import (
    CHANGE,
    Back,
    DieChart,
    Entry,
    EventList,
    Heading,
    Item,
    Menu,
    Next,
    OutOf,
    Pick,
    Portrait,
    Prompt,
    Request,
    Section,
    Selector,
    ShowSection,
    Statistics,
    Text,
)
from game.errors import Refused
from game.terminal.console import Terminal
from game.terminal.descriptions.narration import narrate
from game.terminal.numbered_choices import NumberedChoices, answer

Handlers = Mapping[type[Request], Callable[[Any], Next]]


@dataclass
class _Page:
    """A menu on the stack, with the section that is open and the words that have been read out."""

    menu: Menu
    section: Hashable = None
    told: tuple[str, ...] = ()


class MenuRenderer:
    """Runs a menu, and those that it leads to, until the player leaves it or a choice makes a request."""

    def __init__(self, terminal: Terminal, handlers: Handlers | None = None) -> None:
        self._handlers = handlers or {}  # for the requests that need not leave the menus
        self._terminal, self._choices = terminal, NumberedChoices(terminal)
        self._stack: list[_Page] = []

    def run(self, first: Next) -> Request | None:
        """Returns the first request that is made. Run again, it goes on from the menu that made it."""
        self._refresh()
        request = self._follow(first)
        while self._stack and not request:
            request = self._follow(self._ask(self._stack[-1]))
        return request

    def start_over(self, menu: Menu) -> None:
        """Closes every menu, and puts this one under whatever is run next."""
        self._stack = [_Page(menu)]

    def _follow(self, result: Next) -> Request | None:
        match result:
            case Menu():
                self._stack.append(_Page(result, result.start))
            case Prompt():
                answered = self._prompt(result)
                self._refresh()
                return self._follow(answered)
            case Back(then):
                self._stack.pop()
                self._refresh()
                return self._follow(then)
            case ShowSection(key):
                self._stack[-1].section = key
            case Request() if handle := self._handlers.get(type(result)):
                return self._follow(handle(result))
            case Request():
                return result
        return None

    def _refresh(self) -> None:
        if self._stack:
            self._stack[-1].menu.refresh()

    def _ask(self, page: _Page) -> Next:
        title, items = page.menu.title, list(page.menu.items())
        section = next((s for s in items if isinstance(s, Section) and s.key == page.section), None)
        status = section.status if section else page.menu.subtitle
        if section:
            title, items = section.label, list(section.items())
        self._tell(page, tuple(prose(items)))
        entries = [
            answer(_label(item), item) for item in items if isinstance(item, Entry | Selector | Section)
        ]
        only_read = not entries or page.menu.only_tells
        ask = self._choices.offer if page.menu.can_leave else self._choices.insist
        chosen = None if only_read else ask(f"{sentence(title)} {status}", entries)
        if chosen is None and section:
            page.section = None
            return None
        return page.menu.leave() if chosen is None else self._choose(page.menu, chosen)

    def _tell(self, page: _Page, lines: tuple[str, ...]) -> None:
        """Reads out a page's words, unless they are the same as before the last choice."""
        if lines and lines != page.told:
            self._terminal.gap()
            self._terminal.say(*lines)
        page.told = lines

    def _choose(self, menu: Menu, item: Entry | Selector | Section) -> Next:
        choose: Callable[[], Next]
        if isinstance(item, Section):
            return ShowSection(item.key)
        if isinstance(item, Entry):
            choose = item.choose
        elif len(item.values) == 2:
            choose = partial(item.choose, 1 - item.index)
        else:
            values = enumerate(item.values)
            return Pick(
                item.label, [Entry(n, v, partial(item.choose, n), chosen=n == item.index) for n, v in values]
            )
        try:
            if isinstance(item, Entry) and item.barred:
                raise Refused(item.barred)
            result = choose()
        except Refused as refusal:
            self._terminal.say(str(refusal))
            return None
        return Back(result) if menu.closes_on_choice else result

    def _prompt(self, prompt: Prompt) -> Next:
        """Asks for a line. Enter alone takes the default, and gives up if that is refused."""
        default = prompt.text or (prompt.suggest() if prompt.suggest else "")
        question = f"{prompt.title} (Enter for {default}): " if default else f"{prompt.title}: "
        while True:
            typed = "".join(filter(str.isprintable, self._terminal.ask(question)))
            try:
                if len(typed) > prompt.longest:
                    raise Refused(f"That is too long: {prompt.longest} characters at most.")
                return prompt.done(typed or default)
            except Refused as refusal:
                self._terminal.say(str(refusal))
                if not typed:
                    return None


def prose(items: Iterable[Item]) -> Iterator[str]:
    """Yields the items that are only read. A heading over choices is left out, since they come apart."""
    heading = ""
    for item in items:
        match item:
            case Heading(words):
                heading = f"{words}: "
                continue
            case Text(words) if words:
                yield heading + words
            case Portrait(_, name, detail):
                yield sentence(f"{name}: {detail}" if detail else name)
            case Statistics(values):
                yield heading + sentence(", ".join(f"{name} {_spoken(value)}" for name, value in values))
            case EventList(events):
                yield from narrate(events)
            case DieChart(name, values):
                yield f"{heading}{name}, by the die: {', '.join(map(str, values))}."
        heading = ""


def _spoken(value: object) -> object:
    return f"{value.now} of {value.most}" if isinstance(value, OutOf) else value


def _label(item: Entry | Selector | Section) -> str:
    """Returns one line that says all that the window shows of a choice."""
    label, barred = item.label, ""
    if isinstance(item, Selector):
        label = f"{label}: {item.values[item.index]}"
    elif isinstance(item, Entry):
        chosen = "chosen" if item.chosen and not item.cost.startswith("✓") else ""  # a tick has its own words
        cost = "" if item.cost == CHANGE else item.cost.strip("✓■ ")
        label = ", ".join(filter(None, (label, cost, chosen)))
        barred = item.barred
    parts = [part for part in (label, *item.detail.splitlines(), barred) if part]
    return " ".join(map(sentence, parts)) if len(parts) > 1 else label
