"""Heroes being rolled up: which dice the player has yet to watch, and which questions belong to that."""

from game import Game
from game.app.descriptions.hero_summary import is_rolled
from game.app.seating import is_bot
from game.content.effects.items import Give
from game.engine.actions import Option
from game.engine.events import Event
from game.engine.view import Sheet
from game.rules.rulesets import RULESETS

MOST_GIFTS = 4  # a scene with more choices is listed like any other


class CharacterRolls:
    def __init__(self, game: Game) -> None:
        self._game, self._rules = game, RULESETS[game.content.adventure.ruleset]
        self.rolls: dict[int | None, list[Event]] = {}
        self.watched: dict[int | None, int] = {}  # how many of each hero's

    def note(self, events: list[Event], *, watched: bool = False) -> None:
        for event in events:
            if event.kind == "rolled_up":
                self.rolls.setdefault(event.who, []).append(event)
                self.watched[event.who] = self.watched.get(event.who, 0) + (1 if watched else 0)

    def due(self) -> Sheet | None:
        """Returns the next human player's hero with dice to watch or throw, or a gift to choose."""
        if not self._rules.rolled_scores or self._game.question is None:
            return None
        view = self._game.view()
        heroes = (hero for hero in view.heroes if not is_bot(view.table, hero.seat))
        return next((h for h in heroes if self.unwatched(h) or self.is_asked(h)), None)

    def is_asked(self, hero: Sheet) -> bool:
        return self.wants_dice(hero) or bool(self.gifts(hero) or self.swaps(hero))

    def swaps(self, hero: Sheet) -> list[Option]:
        """Returns the options to keep the scores or to swap two, if a house rule is offering that."""
        question = self._game.question
        if not question or (question.topic, question.hero) != ("swap_scores", hero.id):
            return []
        return sorted(question.options, key=lambda option: option.action.verb != "leave")

    def unwatched(self, hero: Sheet) -> list[Event]:
        return self.rolls.get(hero.id, [])[self.watched.get(hero.id, 0) :]

    def to_roll(self, hero: Sheet) -> list[str]:
        entry = self._game.content.heroes[hero.kind]
        return [score for score, _ in self._rules.rolled_scores if is_rolled(entry, score, self._rules)]

    def unrolled(self, hero: Sheet) -> set[str]:
        return set(self.to_roll(hero)) - {event.what for event in self.rolls.get(hero.id, [])}

    def wants_dice(self, hero: Sheet) -> bool:
        question = self._game.question
        asked = question is not None and (question.kind, question.hero) == ("dice", hero.id)
        return asked and len(self.rolls.get(hero.id, [])) < len(self.to_roll(hero))

    def gifts(self, hero: Sheet) -> list[tuple[Option, str]]:
        """Returns each option with the item that it gives, if the hero's opening scene is such a choice."""
        content, question = self._game.content, self._game.question
        scene = content.scenes.get(content.heroes[hero.kind].scene or "")
        if not (scene and question and scene.name and len(scene.choices) <= MOST_GIFTS):
            return []
        if (question.kind, question.hero, question.scene) != ("scene", hero.id, scene.id):
            return []
        given = [next((e.give for e in choice.do if isinstance(e, Give)), "") for choice in scene.choices]
        own = {
            o.action.what: o
            for o in question.options
            if (o.action.verb, o.action.hero) == ("choose", hero.id)
        }
        if scene.leave is not None or len(own) < len(given) or not all(given):
            return []
        return [(own[n], kind) for n, kind in enumerate(given)]
