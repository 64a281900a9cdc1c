"""Scrolls, wands and monsters' powers need a test of MAGIC, as spells do. Who has none tests SKILL."""

from dataclasses import replace

from game.content.effects.story import MagicPower
from game.engine.components.creatures import AiState
from game.engine.components.objects import Item
from game.engine.house_rules.base import HouseRule, Proceed, wraps
from game.engine.model.option_with_step import OptionStep
from game.engine.model.steps.scenes import InvokePower
from game.engine.mutations.skill_checks import tested
from game.engine.options.scene_odds import is_inert
from game.engine.queries.creatures import alive, creature_def
from game.engine.queries.inventory import is_unidentified, item_def
from game.engine.queries.names import the
from game.engine.queries.roll_modifiers import terms_for


class MagicRoll(HouseRule):
    id = "magic_roll"

    @wraps(InvokePower)
    def roll_first(self, step: InvokePower, proceed: Proceed) -> None:
        w, owner = self.w, step.roles.owner
        item = w.maybe(owner, Item)
        who = (item.holder or step.roles.actor) if item else owner if w.has(owner, AiState) else None
        if who is None or not alive(w, who):
            proceed()
            return
        unseen = who not in w.state.party and who not in w.state.in_sight
        works = tested(w, who, self._score(who), secret=unseen, purpose="to work the magic")
        self.say(f"The magic {'answers' if works else 'fails'} {the(w, who)}.", who=who, secret=unseen)
        if works:
            proceed()

    def revise(self, possible: OptionStep) -> OptionStep | None:
        w, option = self.w, possible.option
        hero, item = option.action.hero, option.action.target
        entry = item_def(w, item) if item and option.action.verb == "use_item" else None
        if not (hero and entry) or is_unidentified(w, entry):
            return possible
        first = next((effect for effect in entry.do if not is_inert(effect)), None)
        if not isinstance(first, MagicPower) or first.if_:
            return possible
        odds = w.rules.chance(terms_for(w, hero, self._score(hero)))
        return possible._replace(option=replace(option, odds=odds))

    def _score(self, who: int) -> str:
        return "magic" if creature_def(self.w, who).magic else "skill"
