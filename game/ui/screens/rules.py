"""How to play: the controls as they are bound now, and the ruleset's own manual."""

from collections.abc import Sequence
from functools import partial

from game.rules.rulesets import RULESETS
from game.ui.input.commands import COMMANDS
from game.ui.kit.blocks import Block, Heading, Prose, paragraphs
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Book, Entry
from game.ui.kit.theme import BAD, NOTE
from game.ui.screens.house_rules import idle_words

OBVIOUS = "The gold button on the action bar is the obvious next thing: explore, take, or fight a round."
MOUSE = (
    "Click the floor to walk, a thing to use it, a foe to attack. Point at anything to look at it, and "
    "right-click it for every choice. Click a portrait to give that hero the lead."
)
PRESSES = (
    "{up}, {down}, {left} and {right} walk; in a fight they plan a move, or attack the foe that way. "
    "{confirm} does the obvious thing, {back} goes to the action bar and back, and {next} picks the next "
    "foe. {look} looks around, {more} lists every action, and {menu} opens the menu."
)


class Rules(Book):
    closer = "rules"

    def compose(self, canvas: Canvas) -> None:
        manual = RULESETS[self.app.content.adventure.ruleset].manual
        entries = [Entry("controls", "Controls", self._controls)]
        entries += [Entry("house", "House rules", self._house)] * bool(self.app.content.house)
        entries += [Entry(n, heading, partial(_from, manual[n:])) for n, (heading, _) in enumerate(manual)]
        self.spread(canvas, self.frame(canvas, "How to play"), entries)

    def _house(self) -> list[Block]:
        content, blocks = self.app.content, list[Block]()
        for id in content.house:
            rule = content.house_rules[id]
            blocks += [
                Heading(rule.name),
                Prose(rule.description),
                Prose(idle_words(content, id), NOTE.inked(BAD)),
            ]
        return blocks

    def _controls(self) -> list[Block]:
        blocks: list[Block] = [Prose(OBVIOUS), Heading("Mouse"), Prose(MOUSE)]
        devices = self.app.devices
        for name, bindings in (("Keyboard", devices.keys), ("Gamepad", devices.buttons)):
            caps = {command: bindings.cap(command) or "(unbound)" for command in COMMANDS}
            blocks += [Heading(name), Prose(PRESSES.format_map(caps))]
        return blocks


def _from(sections: Sequence[tuple[str, str]]) -> list[Block]:
    """The manual reads on from the chosen heading."""
    return [block for heading, text in sections for block in (Heading(heading), *paragraphs(text))]
