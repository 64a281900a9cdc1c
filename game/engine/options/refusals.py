"""Why an action that is not among the options is refused."""

from game.engine.actions import Action
from game.engine.components.objects import Item
from game.engine.model.world import World
from game.engine.options.inventory import within_reach
from game.engine.queries.encounters import may_flee
from game.engine.queries.fights import undeclared
from game.engine.queries.inventory import can_equip, is_bound
from game.engine.queries.item_worth import least_valuable
from game.engine.queries.names import the, the_item

OUTSIDE_FIGHTS = (
    "step",
    "travel",
    "explore",
    "walk_on",
    "search",
    "wait",
    "sleep",
    "tend",
    "lead",
    "split",
    "gather",
    "wear",
    "exchange",
)
IN_FIGHTS = ("move", "swap", "stand", "defend", "assist", "guard", "flee", "trust_luck", "repeat", "revise")
MANOEUVRES = ("defend", "assist", "trust_luck", "push", "guard", "throw")
NEEDS = {
    "order": "An order needs a companion at hand, and must be a new one.",
    "reclaim": "That needs a companion at hand who can part with it, and room in the pack.",
    "step": "The way is blocked.",
    "explore": "The leader cannot move.",
    "walk_on": "There is no walk to go on with.",
    "use": "There is nothing of the kind within reach.",
    "sleep": "You can sleep once an adventure, with everyone safe and no foe in sight.",
    "tend": "Tending takes the Healing skill, and wounds from the last fight that no one has tended.",
    "swap": "You can swap only with a friend beside you, and only if neither of you is moving.",
    "assist": "You assist from just behind a friend: beside them, and beside no foe.",
    "push": "A push needs a foe that you can get beside this round.",
    "guard": "You can guard only a friend whom you can get beside this round.",
    "throw": "You can throw only what you carry, and are not wearing.",
    "flee": "There is nowhere to run.",
    "attack": "You cannot get at that.",
    "shoot": "A shot needs a lit line within range, ammunition, no foe beside you and no move this round.",
    "cast": "A spell needs magic points enough, and a fit target in sight and in range.",
    "ability": "An ability needs its price, and a fit target in sight and in range.",
    "prepare": "You can prepare only a spell that you know and have the points for.",
    "shake": "No one within reach would be helped by a shaking.",
    "take": "There is nothing of the kind within reach.",
    "exchange": "That needs something within reach that no one has room for, and a thing to spare.",
    "use_item": "That cannot be used now.",
    "give": "A gift needs a friend at hand with room for it.",
    "light": "That cannot be lit now.",
    "lantern": "That needs a burning lantern at hand, and a new setting: bright, low or shuttered.",
    "refill": "That needs a flask of oil, and room in the store.",
}


def reason(w: World, action: Action) -> str:
    if w.state.agenda:
        return "That is not an answer to the question in hand."
    if w.state.fight and action.verb in OUTSIDE_FIGHTS:
        return "Not in the middle of a fight."
    if not w.state.fight and action.verb in IN_FIGHTS:
        return "That is for fights, and there is none."
    if action.verb in MANOEUVRES and not w.rules.manoeuvres:
        return (
            "These rules have no such move. You can attack, and you are offered a test of LUCK on each wound."
        )
    if action.verb == "flee" and not may_flee(w, undeclared(w)[0]):
        return "There is no escape from this fight."
    if action.verb == "sleep" and not w.rules.sleep_stamina:
        return "These rules have no sleeping. Eat, to regain STAMINA."
    if action.target and (item := w.maybe(action.target, Item)) and item.holder:
        if action.verb in ("stow", "drop", "give") and is_bound(w, action.target):
            return f"A curse binds {the(w, action.target)} to {the(w, item.holder)}, until it is lifted."
        if action.verb in ("hold", "wear", "light") and not can_equip(w, item.holder, action.target):
            return "Something cursed is in the way, and cannot be put away."
    if action.verb == "take" and _is_in_reach(w, action.target):
        spare = None if w.state.fight else least_valuable(w, w.state.leader)
        advice = f"You can put down {the_item(w, spare)} for it." if spare else "Drop something first."
        return f"No one has room for it: a hero carries {w.rules.carried} things. {advice}"
    return NEEDS.get(action.verb, "That cannot be done now.")


def _is_in_reach(w: World, item: int | None) -> bool:
    hero = undeclared(w)[0] if w.state.fight else w.state.leader
    return item in within_reach(w, hero)
