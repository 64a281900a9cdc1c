"""Choosing the seed of a new game, and the omens of a delve."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.app.challenges import delves_won, omen_names
from game.app.descriptions.text_formatting import dotted
from game.app.menu import CHANGE, Entry, Heading, Item, Menu, Prompt, Text
from game.content.catalogue import Content
from game.content.definitions.challenges import Omen
from game.errors import Refused
from game.storage.hall_of_fame import hall_entries

LONGEST_SEED = 20
SEED_NOTE = "The same seed gives the same floors and the same dice, on any machine."


@dataclass
class SeedAndOmens:
    """With no seed, the game takes a random one."""

    seed: int | None = None
    omens: tuple[str, ...] = ()

    def entry(self, content: Content) -> Entry:
        """Returns the entry that shows these choices, and leads to where they are made."""
        if not content.adventure.delve:
            return self.seed_entry()
        label = dotted(self.seed_entry().label, f"Omens: {len(self.omens) or 'none'}")
        detail = f"{omen_names(content, self.omens)}." if self.omens else ""
        return Entry("omens", label, partial(OmensMenu, content, self), "icons/rune", detail, cost=CHANGE)

    def seed_entry(self) -> Entry:
        typed = "" if self.seed is None else str(self.seed)
        ask = partial(Prompt, "Which seed? Leave it empty for a random one.", self._set, typed, LONGEST_SEED)
        return Entry("seed", f"Seed: {typed or 'random'}", ask, "icons/dice", SEED_NOTE, cost=CHANGE)

    def _set(self, typed: str) -> None:
        try:
            self.seed = int(typed.replace(",", "").replace(" ", "")) if typed else None
        except ValueError:
            raise Refused("A seed is a whole number, such as 20417.") from None


class OmensMenu(Menu):
    title = "Seed and omens"

    def __init__(self, content: Content, chosen: SeedAndOmens) -> None:
        self._content, self._chosen, self._wins = content, chosen, delves_won(hall_entries()[0])

    @property
    def subtitle(self) -> str:  # type: ignore[override]
        return f"Score × {1 + sum(self._content.omens[id].bonus for id in self._chosen.omens) / 100:.2f}"

    def items(self) -> Iterator[Item]:
        yield self._chosen.seed_entry()
        yield Heading("Omens")
        yield Text("Each makes the delve harder, and multiplies its score. Win delves to earn more.", "note")
        yield from map(self._omen, sorted(self._content.omens.values(), key=lambda omen: omen.wins))

    def _omen(self, omen: Omen) -> Entry:
        on, more = omen.id in self._chosen.omens, omen.wins - self._wins
        return Entry(
            ("omen", omen.id),
            omen.name,
            partial(self._toggle, omen.id),
            omen.sprite or "icons/rune",
            omen.description,
            cost=f"{'✓ ' if on else ''}+{omen.bonus}%",
            tone="good" if on else "note",
            barred=f"Win {more} more delve{'s' if more > 1 else ''}." if more > 0 and not on else "",
            chosen=on,
        )

    def _toggle(self, id: str) -> None:
        on = set(self._chosen.omens) ^ {id}
        self._chosen.omens = tuple(each for each in self._content.omens if each in on)
