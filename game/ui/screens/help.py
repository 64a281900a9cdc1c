"""How to play: the controls as they are bound now, and the ruleset's own manual."""

from collections.abc import Sequence
from functools import partial

from game.rules.rulesets import RULESETS
from game.ui.input.commands import COMMANDS
from game.ui.screens.house_rules import idle_words
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph, paragraphs
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab, TabbedPage
from game.ui.widgets.theme import BAD, NOTE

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


class HelpScreen(TabbedPage):
    closer = "rules"

    def compose(self, canvas: Canvas) -> None:
        manual = RULESETS[self.app.content.adventure.ruleset].manual
        entries = [Tab("controls", "Controls", self._controls)]
        entries += [Tab("house", "House rules", self._house)] * bool(self.app.content.house)
        entries += [Tab(n, heading, partial(_from, manual[n:])) for n, (heading, _) in enumerate(manual)]
        self.spread(canvas, self.frame(canvas, "How to play"), entries)

    def _house(self) -> list[Block]:
        content, blocks = self.app.content, list[Block]()
        for id in content.house:
            rule = content.house_rules[id]
            blocks += [
                HeadingBlock(rule.name),
                Paragraph(rule.description),
                Paragraph(idle_words(content, id), NOTE.inked(BAD)),
            ]
        return blocks

    def _controls(self) -> list[Block]:
        blocks: list[Block] = [Paragraph(OBVIOUS), HeadingBlock("Mouse"), Paragraph(MOUSE)]
        devices = self.app.devices
        for name, bindings in (("Keyboard", devices.keys), ("Gamepad", devices.buttons)):
            caps = {command: bindings.cap(command) or "(unbound)" for command in COMMANDS}
            blocks += [HeadingBlock(name), Paragraph(PRESSES.format_map(caps))]
        return blocks


def _from(sections: Sequence[tuple[str, str]]) -> list[Block]:
    """The manual reads on from the chosen heading."""
    return [block for heading, text in sections for block in (HeadingBlock(heading), *paragraphs(text))]
