"""How to play: the controls, the house rules that are on, and the ruleset's own manual."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from game.app.descriptions.rules import idle_words
from game.app.menu import Heading, Item, Menu, Section, Text
from game.content.catalogue import Content
from game.rules.rulesets import RULESETS


@dataclass(eq=False)
class HowToPlayMenu(Menu):
    """The manual, after the front end's own `controls`. With `reads_on`, chapters run on to the end."""

    content: Content
    controls: Callable[[], Iterable[Item]]
    reads_on: bool = False
    title = "How to play"

    def items(self) -> Iterator[Item]:
        yield Section("controls", "Controls", self.controls)
        if self.content.house:
            yield Section("house", "House rules", self.house_rules)
        manual = RULESETS[self.content.adventure.ruleset].manual
        for n, (heading, _) in enumerate(manual):
            yield Section(n, heading, partial(_chapters, manual[n : None if self.reads_on else n + 1]))

    def house_rules(self) -> Iterator[Item]:
        for id in self.content.house:
            rule = self.content.house_rules[id]
            yield Heading(rule.name)
            yield Text(rule.description)
            yield Text(idle_words(self.content, id), "bad note")


def _chapters(chapters: Sequence[tuple[str, str]]) -> Iterator[Item]:
    for heading, text in chapters:
        yield Heading(heading)
        yield from (Text(paragraph) for paragraph in text.splitlines() if paragraph.strip())
