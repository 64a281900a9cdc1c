# How rounds are told. A line may claim only what its situation makes certain: see docs/packs/phrases.md.
phrases:
  death:
    when: death
    say:
      - "{who} is dead, and the dark seems to lean a little closer."
      - "It ends here for {who}, a long way from home."
      - "{who} is past all help now."
      - "There will be no going home for {who}."
      - "{who} dies, and there is no time to grieve."
      - "Someone will have to tell them, back home, that {who} is dead."
  fall:
    when: fall
    say:
      - "{who} sways, and goes down senseless."
      - "{who} drops, and lies horribly still."
      - "The ground comes up to meet {who}."
      - "It is one hurt too many, and {who} crumples."
      - "{who} is down, and breathing, but only just."
      - "{who} folds at the knees, and knows no more."
  kill:
    when: kill
    say:
      - "{by} finds the opening, and {who} is finished."
      - "{by} makes an end of {who}."
      - "{who} is a moment too slow, and {by} needs no more than that."
      - "{by} strikes home, and {who} will not get up."
      - "One last blow from {by} settles {who}."
      - "{by} fells {who}, and draws breath."
      - "{who} goes down before {by}, and stays down."
      - "{by} puts {who} beyond all further argument."
      - "That is the last mistake that {who} will make, and {by} does not waste it."
      - "{by} lays {who} out for good."
  shot_down:
    when: shot_down
    say:
      - "{by} lets fly, and {who} drops."
      - "One shot from {by} finishes {who}."
      - "{by} takes aim, and {who} is no more trouble."
      - "{who} is brought down by a shot from {by}."
      - "{by} shoots true, and that is the end of {who}."
      - "{who} falls to a well-placed shot from {by}."
  slain:
    when: slain
    say:
      - "That is the end of {who}."
      - "{who} can take no more, and is still."
      - "It is too much for {who}, who goes down for good."
      - "{who} will trouble no one again."
      - "{who} collapses, and does not stir."
      - "There is no more fight in {who}, nor anything else."
  slain_by_fire:
    when: slain
    kind: [fire]
    say:
      - "{who} burns, and the smell will be with you for days."
      - "The heat makes an end of {who}."
      - "{who} goes down smoking, and stays down."
      - "What is left of {who} smoulders."
  slain_by_cold:
    when: slain
    kind: [cold]
    say:
      - "The cold gets into {who}, and does not leave."
      - "{who} stiffens, and topples, furred with frost."
  slain_by_lightning:
    when: slain
    kind: [lightning]
    say:
      - "{who} jerks like a puppet, and the strings are cut."
      - "There is a smell of thunder, and {who} is no more."
  slaughter:
    when: slaughter
    say:
      - "{who} all go down in the space of a breath."
      - "It is a bad moment to be {who}: not one is left standing."
      - "{who} fall, one upon another."
      - "When you next look, {who} are all past fighting."
  lost:
    when: lost
    say:
      - "The {what} takes {who}, and does not give anything back."
      - "{who} goes into the {what}. You listen, but that is all."
      - "One moment {who} is there, and the next there is only the {what}."
      - "{who} finds nothing underfoot but the {what}, and is gone."
  pushed_to_death:
    when: pushed_to_death
    say:
      - "{who} is sent reeling, and does not survive the journey."
      - "{who} staggers into the worst place there is, and that is the end."
      - "{who} loses ground, and then everything else."
      - "{who} is flung to a bad end."
  pushed_to_death_by_fire:
    when: pushed_to_death
    kind: [fire]
    say:
      - "{who} reels into the heat, and burns to nothing much."
      - "{who} is sent sprawling, and burns, and is still."
      - "One stumble, and {who} is cooked."
      - "{who} is flung into the burning, and does not come out."
  pushed_into_harm:
    when: pushed_into_harm
    say:
      - "{who} is sent reeling, straight into harm."
      - "{who} is forced off balance, and pays for it at once."
      - "{who} lands in just the wrong place."
      - "{who} stumbles out of one trouble and into another."
  pushed_into_fire:
    when: pushed_into_harm
    kind: [fire]
    say:
      - "{who} is sent reeling into the heat, and burns."
      - "{who} staggers, and finds out how hot the floor is."
      - "{who} is flung where it burns, and sizzles."
      - "There is a stumble and a hiss, and {who} is burnt."
  plunge:
    when: plunge
    say:
      - "{who} goes over the edge of the {what}."
      - "{who} runs out of floor, where the {what} begins."
      - "There is suddenly nothing under {who} but the {what}."
      - "{who} pitches towards the {what}, and over the brink."
  collision:
    when: collision
    say:
      - "{who} is flung back, and stopped very suddenly."
      - "{who} fetches up against something with a crunch."
      - "{who} has nowhere to go, and gets there hard."
      - "{who} is slammed into what stands behind."
      - "There is a thud, and most of it is {who}."
  push:
    when: push
    say:
      - "{who} is sent stumbling."
      - "{who} gives ground, and not by choice."
      - "{who} skids across the floor."
      - "{who} is bundled out of place."
      - "{who} is forced to find somewhere else to stand."
  wind_up:
    when: wind_up
    say:
      - "{who} is making ready: {what}."
      - "Mind where you stand. {who} is winding up: {what}."
      - "{who} makes no secret of what comes next: {what}."
      - "{who} begins something slow and ugly: {what}."
      - "Watch {who}, and what is on its way: {what}."
  spoilt:
    when: spoilt
    say:
      - "Whatever {who} was working up to comes to nothing."
      - "{who} is thrown off, and the great effort is wasted."
      - "{who} falters, and the moment is lost."
      - "All that preparation, and {who} has nothing to show for it."
      - "{who} loses the thread, and must begin again."
  spell:
    when: spell
    say:
      - "{who} speaks the words of {what}."
      - "The air tightens as {who} casts {what}."
      - "{who} reaches for {what}, and it comes."
      - "{who} casts {what}, and your teeth hum with it."
      - "{who} shapes {what} out of nothing."
      - "A word from {who}, and {what} is cast."
  ability:
    when: ability
    say:
      - "{who} has a trick for this: {what}."
      - "{who} sees the moment, and takes it: {what}."
      - "{who} tries something else: {what}."
      - "{who} has been saving this: {what}."
      - "{who} has an answer: {what}."
      - "{who} wastes no time: {what}."
  hold_the_line_used:
    when: ability
    ability: [hold_the_line]
    say:
      - "{who} plants both feet, and holds the line."
      - "{who} squares up. Nothing is getting past."
      - "{who} picks a flagstone, and means to keep it."
      - "'Far enough,' says {who}, and holds the line."
  cleave_used:
    when: ability
    ability: [cleave]
    say:
      - "{who} swings wide, at everything in reach."
      - "{who} takes one great sweep at the lot of them."
      - "{who} cleaves, and is not particular about whom."
      - "The air hums as {who} swings from wall to wall."
  dance_used:
    when: ability
    ability: [dance]
    say:
      - "{who} slips through the press like smoke."
      - "{who} dances in, blade first."
      - "{who} is here, and then is there, and is already striking."
      - "{who} turns the fight into a dance, and leads."
  flare_used:
    when: ability
    ability: [flare]
    say:
      - "{who} throws up a blaze of white light."
      - "Light bursts from {who}, and every shadow runs for it."
      - "{who} flares like a struck match."
      - "For a moment it is noon, and {who} is the sun."
  backstab_used:
    when: ability
    ability: [backstab]
    say:
      - "{who} darts in from the blind side."
      - "{who} goes for the back, as a matter of principle."
      - "Nobody was watching {who}, which was a mistake."
      - "{who} comes in low, and without a sound."
  pin_used:
    when: ability
    ability: [pin]
    say:
      - "{who} shoots low, to pin."
      - "{who} looses a shaft meant to nail a foot to the floor."
      - "{who} takes a breath, and aims to stop rather than kill."
      - "{who} is first to the draw, with a pinning shot."
  siphon_used:
    when: ability
    ability: [siphon]
    say:
      - "{who} crooks a finger, and draws off a little life."
      - "A thread of red runs through the air to {who}."
      - "{who} borrows some strength, and will not be giving it back."
      - "{who} breathes in, and someone else feels it."
  lunge_used:
    when: ability
    ability: [lunge]
    say:
      - "{who} lunges, a long way and very fast."
      - "{who} crosses the floor behind the point of a weapon."
      - "{who} springs forward at full stretch."
      - "{who} stamps, and lunges."
  rescue_used:
    when: ability
    ability: [rescue]
    say:
      - "{who} hauls a friend clear, and steps into the gap."
      - "'Behind me,' says {who}, and sees to it."
      - "{who} trades places with a friend."
      - "{who} shoulders in where a friend was standing."
  war_cry_used:
    when: ability
    ability: [war_cry]
    say:
      - "{who} roars, and dust sifts from above."
      - "{who} lets out a cry that is heard a long way off."
      - "{who} bellows something about ancestors."
      - "The war cry of {who} goes round the walls twice."
  second_wind_used:
    when: ability
    ability: [second_wind]
    say:
      - "{who} spits, straightens, and finds a second wind."
      - "{who} is not finished yet."
      - "{who} drags in a breath, and comes on again."
      - "{who} decides that it is only a scratch."
  mend_used:
    when: ability
    ability: [mend]
    say:
      - "{who} lays on a hand, and the hurt draws closed."
      - "{who} murmurs over a wound until it listens."
      - "Warmth runs from the hands of {who}."
      - "{who} mends what can be mended."
  sanctuary_used:
    when: ability
    ability: [sanctuary]
    say:
      - "{who} asks for shelter, and the air stands guard."
      - "{who} draws a circle of quiet in the din."
      - "At a word from {who}, a pale light closes like a cloak."
      - "{who} claims sanctuary, and is heard."
  rebuke_used:
    when: ability
    ability: [rebuke]
    say:
      - "{who} speaks one word, and it lands like a door slammed."
      - "{who} rebukes them, with the weight of heaven behind it."
      - "White fire rings out from {who}."
      - "'Back,' says {who}, and it is not a request."
  throw_oil_used:
    when: ability
    ability: [throw_oil]
    say:
      - "{who} lobs a flask of oil."
      - "A flask leaves the hand of {who}, end over end."
      - "{who} throws good lamp oil all over the floor."
      - "Glass breaks where {who} meant it to, and oil runs out."
  heavy_wound:
    when: heavy_wound
    say:
      - "{by} deals {who} a dreadful blow."
      - "{who} takes the full force of {by}, and feels something give."
      - "{by} catches {who} squarely, and the world goes white."
      - "{who} will carry the mark of {by} for life, however long that is."
      - "{by} gets right through to {who}, and it is bad."
      - "{who} reels from a savage blow by {by}."
  wound:
    when: wound
    say:
      - "{by} gets past {who}'s guard."
      - "{who} is slow, and {by} makes it hurt."
      - "{by} leaves a mark on {who}."
      - "{who} takes a blow from {by}, and grunts."
      - "{by} finds a gap, and {who} pays for it."
      - "{who} misjudges {by}, painfully."
      - "{by} gives {who} something to remember."
      - "{who} comes off worse against {by}."
      - "{by} catches {who} on the turn."
      - "{who} does not quite get clear of {by}."
  heavy_hit:
    when: heavy_hit
    say:
      - "{by} deals {who} a tremendous blow."
      - "{who} is rocked to the roots by {by}."
      - "{by} catches {who} squarely, and you all hear it."
      - "{by} puts every ounce into it, and {who} buckles."
      - "{who} walks into the best that {by} has."
      - "{by} hits {who} hard enough to feel it in both shoulders."
  hit:
    when: hit
    say:
      - "{by} gets the better of {who}."
      - "{by} slips a blow past {who}."
      - "{who} leaves a gap, and {by} takes it."
      - "{by} lands one on {who}."
      - "{by} presses {who}, and a blow goes home."
      - "{who} learns to be wary of {by}."
      - "{by} feints, and catches {who} the other way."
      - "{by} leaves a mark on {who}."
      - "{who} is not quick enough for {by}."
      - "{by} sees a chance, and {who} feels it."
  shot:
    when: shot
    say:
      - "A shot from {by} finds {who}."
      - "{by} lets fly, and {who} is in the way."
      - "{who} is stung by a shot from {by}."
      - "{by} picks out {who}, and does not miss."
      - "Something whistles from {by}, and stops at {who}."
      - "{by} has the range of {who}."
  harm:
    when: harm
    say:
      - "{who} is hurt."
      - "{who} does not come through unscathed."
      - "It goes hard with {who}."
      - "{who} is the worse for it."
      - "{who} takes some harm."
      - "{who} flinches, with good reason."
  harm_by_fire:
    when: harm
    kind: [fire]
    say:
      - "{who} is scorched."
      - "The heat bites into {who}."
      - "{who} is singed, and smokes a little."
      - "There is a smell of burning, and it is {who}."
  harm_by_poison:
    when: harm
    kind: [poison]
    say:
      - "Poison creeps through {who}."
      - "{who} turns a bad colour as the poison works."
      - "The venom has its way with {who}."
  harm_by_cold:
    when: harm
    kind: [cold]
    say:
      - "The cold goes through {who} like a nail."
      - "Frost bites deep into {who}."
  harm_by_lightning:
    when: harm
    kind: [lightning]
    say:
      - "The shock rattles {who} from end to end."
      - "Sparks crawl over {who}."
  healed:
    when: healed
    say:
      - "{who} stands a little straighter."
      - "Some strength comes back to {who}."
      - "{who} is partly mended, at least."
      - "{who} finds a second wind."
  hazard:
    when: hazard
    say:
      - "There is {what} where there was none before."
      - "The {what} claims more room."
      - "Now there is the {what} to think of, too."
      - "Mind the {what}: it is gaining ground."
  blocked:
    when: blocked
    say:
      - "{by} hits {who}, and has nothing to show for it."
      - "{who} takes a hit from {by}, and is none the worse."
      - "{by} connects, but it glances off {who}."
      - "{who} shrugs off the best that {by} can do."
      - "{by} reaches {who}, and does no harm at all."
  miss:
    when: miss
    say:
      - "{by} shoots at {who}, and hits the scenery."
      - "A shot from {by} goes wide of {who}."
      - "{by} lets fly, but {who} is not there."
      - "{who} hears a shot from {by} go past."
      - "{by} misses {who} by a hand's breadth."
  stalemate:
    when: stalemate
    say:
      - "Much effort, and no one is the worse for it."
      - "Every attack is met, and nothing is settled."
      - "You try each other's guard, and find no way in."
      - "Feet scuffle, breath comes short, and no blow lands."
      - "Neither side can find an opening."
      - "It is all feint and parry."
      - "Nothing gets through, on either side."
      - "For a long moment, you are too well matched."
  lull:
    when: lull
    say:
      - "No blow is struck, yet."
      - "There is a moment in which to measure each other."
      - "For a breath or two, no one is hurt."
      - "The fight holds its breath."
      - "Nobody comes to blows, but it cannot last."
      - "A few heartbeats go by unbloodied."
  sword_hit:
    when: hit
    weapon: [sword, shortsword]
    say:
      - "{by}'s blade flickers, and {who} is cut."
      - "{by} turns a parry into a thrust, and {who} is on the end of it."
  sword_kill:
    when: kill
    weapon: [sword, shortsword]
    say:
      - "{by} runs {who} through."
      - "{by}'s blade goes in, and {who} slides off it."
  axe_hit:
    when: hit
    weapon: [hand_axe, battle_axe]
    say:
      - "{by}'s axe takes a chip out of {who}."
      - "{by} hews at {who} as if at firewood."
  axe_kill:
    when: kill
    weapon: [hand_axe, battle_axe]
    say:
      - "{by}'s axe comes down, and {who} comes down with it."
      - "{by} fells {who} like a rotten tree."
  staff_hit:
    when: hit
    weapon: [staff]
    say:
      - "{by}'s staff cracks against {who}."
      - "{by} raps {who} smartly with the staff."
  spear_hit:
    when: hit
    weapon: [spear]
    say:
      - "{by}'s spear darts out, and pricks {who}."
      - "{who} meets the point of {by}'s spear."
  club_wound:
    when: wound
    weapon: [club]
    say:
      - "{by}'s club thuds into {who}."
  goblin_wound:
    when: wound
    monster: [goblin]
    say:
      - "{by} ducks in low and jabs {who}, cackling."
      - "{by} is all elbows and edge, and {who} meets the edge."
  goblin_hit:
    when: hit
    monster: [goblin]
    say:
      - "{who} squeals as {by} connects."
      - "{by} catches {who} in the middle of a rude remark."
  goblin_kill:
    when: kill
    monster: [goblin]
    say:
      - "{by} drops {who}, who looks more offended than anything."
      - "{who} looks round for help, and {by} ends it."
  zombie_wound:
    when: wound
    monster: [zombie]
    say:
      - "{by} clubs {who}, with no malice and no hurry."
      - "{by} swings like a gate, and {who} is in the way."
  zombie_hit:
    when: hit
    monster: [zombie]
    say:
      - "{by} knocks a piece off {who}, which does not seem to miss it."
      - "{by} strikes {who}. It is like hitting wet sacking."
  zombie_kill:
    when: kill
    monster: [zombie]
    say:
      - "{by} gives {who} a second death, and this one takes."
      - "{who} sags under {by}'s blow, and is somebody's remains again."
  skeleton_hit:
    when: hit
    monster: [skeleton]
    say:
      - "{by} sends one of {who}'s ribs skittering away."
      - "{who} rattles from top to toe under {by}'s blow."
  skeleton_kill:
    when: kill
    monster: [skeleton]
    say:
      - "{by} strikes, and {who} comes down like a dropped tray."
      - "{by} reduces {who} to its parts."
  spider_wound:
    when: wound
    monster: [giant_spider]
    say:
      - "{by} is on {who} and off again, fangs wet."
      - "There are too many legs to watch, and {by} bites {who}."
  spider_kill:
    when: kill
    monster: [giant_spider]
    say:
      - "{by} strikes, and {who} folds up its legs, one by one."
      - "{who} bursts under {by}'s blow. It is best not to look."
  ogre_wound:
    when: wound
    monster: [ogre]
    say:
      - "{by} barely brushes {who}, and that is bad enough."
      - "{by} swats {who} like a wasp."
  ogre_heavy_wound:
    when: heavy_wound
    monster: [ogre]
    say:
      - "{by}'s club arrives on {who} like a falling roof."
      - "{by} hits {who}, and dust sifts down for yards around."
  ogre_hit:
    when: hit
    monster: [ogre]
    say:
      - "{by} hits {who}, who takes a moment to notice."
      - "{by} gets in under the club, and {who} bellows."
  ogre_kill:
    when: kill
    monster: [ogre]
    say:
      - "{by} strikes, and {who} comes down by stages, like a chimney."
      - "{who} frowns at {by}, thinks it over, and topples."
  ghoul_wound:
    when: wound
    monster: [ghoul]
    say:
      - "{by}'s black claws rake {who}."
      - "{by} opens {who}'s skin, and licks its fingers."
  ghoul_kill:
    when: kill
    monster: [ghoul]
    say:
      - "{by} strikes, and {who} shuts all those teeth at last."
      - "{who} dies hungry, at the hands of {by}."
