monsters:
  laundress:
    name: Laundress
    description: She loves the Overlord, as everyone does, but she has seen his washing.
    lore: Nobody in a castle knows more, or is asked less.
    skill: 4
    stamina: 5
    weapon: club
    behaviour: peaceful
    escape: true
    scene: keep_laundress
  keep_cook:
    name: Cook
    description: A round man going flat. Nobody has finished a plate since the spring.
    lore: A cook will tell anything to someone who looks hungry.
    skill: 6
    stamina: 7
    weapon: hand_axe
    behaviour: peaceful
    escape: true
    scene: keep_cook
  dwarf_smith:
    name: Dwarf smith
    description: He cast half of these bells himself, and apologises to each.
    lore: A dwarf pays for his freedom at once, so as not to be obliged to anyone.
    skill: 8
    stamina: 10
    weapon: club
    behaviour: peaceful
    speed: 0
    escape: true
    traits: [dark_seeing]
    scene: keep_smith
  steward:
    name: Steward
    description: He has served two Overlords, and kept the receipts.
    lore: A steward answers to a seal, a purse or a raised voice, in that order.
    skill: 5
    stamina: 6
    weapon: dagger
    behaviour: peaceful
    escape: true
    loot: [3 gp]
    scene: keep_steward
    on_hurt:
      - if: {who: self, surrendered: false}
        then: [{tell: "'Take them! They are on the board!'"}, {stance: surrendered, who: self}]

  spy_imp:
    name: Spy Imp
    description: Mostly ears. It is counting something on its fingers, and it may be your luck.
    lore: An imp's scratch steals LUCK. Kill it at one blow or pay it, for once hurt it flies to fetch the guard.
    skill: 6
    stamina: 4
    weapon: claws
    speed: 6
    fear: 4
    behaviour: peaceful
    escape: true
    traits: [dark_seeing, flying]
    on_near: [{if: {who: self, peaceful: true}, scene: keep_imp}]
    on_wound:
      - power: [{tell: "It plucks something from {who}, too small to see, and eats it."}, {lose: {luck: 1}}]
    on_hurt:
      - if: [not keep_imp_fled, {not: {who: self, stamina_at_most: 0}}]
        then:
          - {set: keep_imp_fled}
          - tell: "'Telling! Telling!' It is off along the rafters, and somewhere boots begin to run."
          - {remove: self}
          - {sound: alarm}
          - {spawn: ildior_guard, at: afar}
  hollow_armour:
    name: Hollow Armour
    description: There is nothing behind the visor but the inside of the helmet. It has no ears, which is why it has this post.
    lore: Common steel only dents it. It was riveted by dwarfs, and what dwarfs have forged will open it. It is very slow.
    skill: 7
    stamina: 8
    weapon: sword
    armour: chain_cuirass
    speed: 2
    fear: 6
    behaviour: peaceful
    escape: true
    traits: [dark_seeing, mindless]
    conditions: [hollow]

conditions:
  hollow:
    name: Hollow
    description: There is no flesh to cut. Each wound to it is 1 less, except from dwarven steel.
    modifiers: {protection: 1}
    foiled_by: [dwarven_steel]
