"""What each effect does."""

from game.world.systems.verbs import belongings, body, monsters, places, story

VERBS = story.VERBS | body.VERBS | belongings.VERBS | monsters.VERBS | places.VERBS
