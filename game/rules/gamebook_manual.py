"""The gamebook rules in a player's words, for reading in the game."""


def _manual(scores: str, noticing: str, unlucky: int, potions: str, kit: str) -> tuple[tuple[str, str], ...]:
    return (
        (
            "Your scores",
            "SKILL, one die and 6, is how well you fight and do most things. STAMINA, two dice and 12, is "
            f"how much harm you can take: at 0 you are dead. LUCK is one die and 6.{scores} No score rises "
            "above what you rolled, unless the Director says that it does.",
        ),
        (
            "Tests",
            "Roll two dice. You pass if they show no more than your score, so 12 never fails and 1 never "
            f"passes. {noticing} Each test of LUCK costs a point, lucky or not.",
        ),
        (
            "Fighting",
            "Each side rolls two dice and adds SKILL. The higher total wounds the lower for 2 STAMINA, and a "
            "tie does nothing. Armour and the size of a weapon change nothing. A magic weapon adds to your "
            "total, but only the one in your hand.",
        ),
        (
            "Luck in a fight",
            "Before any wound counts, you may test your LUCK. On a wound that you deal, lucky makes it 4 and "
            f"unlucky 1. On a wound that you take, lucky makes it 1 and unlucky {unlucky}. The adviser shows "
            "your exact chance of winning the fight either way. It thinks of this fight alone, and you may "
            "want that point later.",
        ),
        (
            "Several foes",
            "You choose a target each round and can wound only that one, but every foe that beats your total "
            "wounds you. Some foes come one at a time. No one can strike round the corner of a wall, so a "
            "doorway holds off a crowd.",
        ),
        (
            "Escape",
            "Once a foe is within reach you cannot walk away. Some will let you escape. That costs one "
            "wound, on which you may test your LUCK, and they then leave you alone for a minute.",
        ),
        (
            "Provisions and potions",
            "A meal restores 4 STAMINA, but never in a fight, and in some adventures only where you can "
            f"rest. You choose one potion, of one dose, to drink {potions}. Skill and Strength restore SKILL "
            "and STAMINA. Fortune adds 1 to your initial LUCK, and restores it.",
        ),
        (
            "Gear",
            f"You set out with {kit}. The backpack holds twenty things. A magic item may keep its secret "
            "until you use it, wear it or take it in your hand.",
        ),
        (
            "Light",
            "A lantern lights 6 cells, and monsters see it from 18. Without light you fight and notice at "
            "−4. Shutter it and you may slip past them, or take them by surprise.",
        ),
        (
            "Trying again",
            "A gamebook is learned by dying in it. The map that you drew, with your notes, is there faded "
            "for your next adventurer. A bookmark is a finger kept in an earlier page.",
        ),
    )


CLASSIC_MANUAL = _manual(
    scores="",
    noticing="Noticing things is a test of SKILL.",
    unlucky=3,
    potions="at any time, even between blows",
    kit="a sword, leather armour, a shield, a lantern and ten meals",
)
ILDIOR_MANUAL = _manual(
    scores=" AWARENESS, one die and 3, is for noticing and deducing.",
    noticing="A test of AWARENESS costs nothing.",
    unlucky=4,
    potions="at any time but in a fight",
    kit="a sword, leather armour and a lantern, but no food",
)
