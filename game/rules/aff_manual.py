"""The rules in a player's words, for reading in the game."""

MANUAL = (
    (
        "Your scores",
        "SKILL is how good you are at everything. STAMINA is how much harm you can take. LUCK gets you out "
        "of trouble, but runs out. Casters also have MAGIC, and magic points to spend. A special skill, "
        "such as Swords or Climb, adds to your score when it applies.",
    ),
    (
        "Tests",
        "Roll two dice. You pass if they show no more than your score. Double 1 always passes and double 6 "
        "always fails. The Director rolls for noticing in secret, and tells you only what you noticed.",
    ),
    (
        "Luck",
        "Each test of LUCK costs a point, lucky or not, and LUCK does not come back by resting. You may "
        "decline a test, and fail it for free. In a fight you may trust to luck: the first blow that you "
        "land or take that round is tested. Lucky, the weapon's chart gives the entry best for you; "
        "unlucky, the worst.",
    ),
    (
        "Fighting",
        "Each side rolls two dice and adds SKILL; you add your skill with the weapon too. The higher total "
        "lands a blow, and a tie does nothing. The winner rolls one die on the weapon's chart, the loser "
        "one on the armour's, and the difference comes off STAMINA. All the blows of a round land together.",
    ),
    (
        "A round",
        "Every hero declares: move up to 4 cells or swap with a friend, then act. Then monsters move, and "
        "missiles, spells and blows follow in that order. Defending adds 2, and assisting from just behind "
        "a friend gives them 1. Whoever does anything but attack still rolls to avoid blows, but wounds no "
        "one. Fleeing takes you 6 cells. Leaving a foe's reach gives it a parting roll.",
    ),
    (
        "Intents",
        "Monsters choose before you declare, and you see the choice of any that light falls on: whom it will "
        "strike, from where, and how hard. Dark Seeing shows a foe, but not its intent. A foe follows its "
        "victim, but one that you close with must stop, unless it is running. If its victim gets out of "
        "reach, it strikes whoever is beside it.",
    ),
    (
        "Orders",
        "A push rolls as an attack does, and drives a beaten foe 2 cells: into fire, a pit, or a collision "
        "that costs both 2 STAMINA and their next move. A guard takes the blows meant for a friend, at +2, "
        "and wounds no one. You can throw anything 5 cells, and shut or hold a door, pull a lever, or tip a "
        "brazier or a table before the monsters move.",
    ),
    (
        "Several foes",
        "You roll once and can wound only your target, but every foe that attacks you and beats your total "
        "wounds you. No one can strike round the corner of a wall, so a doorway holds off a crowd. Some "
        "monsters can wound several heroes with one total. The helpless are hit without a roll.",
    ),
    (
        "Missiles",
        "A shot needs a target that you can see, ammunition, no foe beside you and no move that round. Both "
        "sides roll, but only you can wound. Half of what you shoot is found again after the fight.",
    ),
    (
        "Light",
        "A lantern lights 6 cells and takes a hand. Monsters see it from 18. Without light you fight and "
        "notice at −4, unless you have Dark Seeing. Shutter it and you may sneak up on them: whoever is "
        "taken by surprise cannot wound for a round. A double 6 against its bearer knocks it to the floor.",
    ),
    (
        "Being noticed",
        "The lantern is bright, low or shuttered, and changing it costs nothing. Low, it lights 3 cells and "
        "is seen from 6. Bright light wakes a sleeper from 5 cells, and low light from 2. The floor shows "
        "where a foe would notice you: for certain inside a solid line, and on dotted cells unless you pass "
        "a test of Sneaking. Where oil runs out, bright light burns three times as much, and Dark Seeing "
        "reaches only 3 cells.",
    ),
    (
        "Magic",
        "Test MAGIC and Wizardry to cast. The points are spent whether it works or not, and come back with "
        "a new day. Each round spent preparing adds 2, but the chant is heard from afar and a wound spoils "
        "it. Some spells can be resisted by a test of LUCK.",
    ),
    (
        "Talents",
        "Each hero has a talent that can be used once a fight, and comes back when no foe is hunting you. "
        "The priest has three powers instead, which need no roll: each is free once on a floor, or after "
        "sleep, and otherwise costs 1 LUCK. The sorcerer pays for spells in STAMINA, but never with her "
        "last. Cones, lines and bursts catch friends too, unless they say otherwise.",
    ),
    (
        "Wounds and rest",
        "At 0 STAMINA a hero falls, and wakes with 1 when no foe is near. Below −3, or on a second fall in "
        "one day, they die. The game is lost when no hero is left standing. A meal restores 2, twice a "
        "day; sleep restores 4, once an adventure; Healing restores 1d3, once after each fight.",
    ),
    (
        "Gear",
        "A hero has two hands, and carries ten things besides one weapon, one suit of armour and one "
        "shield. Coins weigh nothing, and 10 silver pieces make a gold piece.",
    ),
    (
        "Time",
        "A step takes 2 seconds, a round 10 and a search a minute. A search or a lock can be tried again, "
        "but lingering may bring company.",
    ),
)
