items:
  paper_mask:
    name: Paper mask
    description: Footmen and waltzers take the whole party for guests, until they see a fight. A wound tears it.
    traits: [masked]
    stays: true
    on_take: [equip]
    on_hurt: [{tell: The paper mask tears across.}, {remove: self}]
  fox_mask:
    name: Fox mask
    description: Its wearer passes for a guest. Once in a fight, they change places with a foe, who is dazzled.
    value: 20
    traits: [masked]
    abilities: [outfox]
  lion_mask:
    name: Lion mask
    description: Its wearer passes for a guest. Once in a fight, it roars, and throws back all the foes in front.
    value: 20
    traits: [masked]
    abilities: [lions_roar]
  moon_mask:
    name: Moon mask
    description: Its wearer passes for a guest. Once in a fight, it sends a foe to sleep for 2 rounds.
    value: 20
    traits: [masked]
    abilities: [moonstrike]
  black_card:
    name: Black-edged card
    description: There is no name on it. Everybody knows whose it is.
    stays: true
  last_page:
    name: The last page
    description: Eight bars of a waltz, and two upright lines. The players have never seen it.
    stays: true
  hot_toddy:
    name: Hot toddy
    description: It restores 4 STAMINA, and is still hot enough to melt ice.
    say: Drink
    do: [{restore: {stamina: 4}}]
  gilt_key:
    name: Gilt key
    description: It has a tassel bigger than itself.
    key: true
    stays: true
  invitation:
    name: Invitation
    description: "Lady Evermay, At Home. Dancing from nine. It does not say until when."
    key: true
    stays: true

abilities:
  outfox:
    name: Outfox
    description: You are over there, and they are over here, and dazzled for 2 rounds.
    sprite: items/fox_mask
    sound: twirl
    range: 5
    uses: 1
    per: fight
    colour: "#e68030"
    do: [spoil, change_places, {condition: dazzled, for: 2 rounds}]
  lions_roar:
    name: Roar
    description: It does 2 damage to the foes in front, and throws them back 2 paces.
    sprite: items/lion_mask
    sound: rumble
    shape: cone
    touches: foes
    uses: 1
    per: fight
    colour: "#fcd660"
    do: [{damage: 2}, {push: 2}]
  moonstrike:
    name: Moonstrike
    description: One foe with a mind sleeps for 2 rounds, or until it is wounded.
    sprite: items/moon_mask
    sound: glass_chime
    range: 5
    only: {not: {trait: mindless}}
    uses: 1
    per: fight
    colour: "#d6e0ea"
    do: [{condition: asleep, for: 2 rounds}]
