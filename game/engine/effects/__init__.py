"""What each effect does."""

from game.engine.effects import environment, inventory, monsters, scene_flow, stats

VERBS = scene_flow.VERBS | stats.VERBS | inventory.VERBS | monsters.VERBS | environment.VERBS
