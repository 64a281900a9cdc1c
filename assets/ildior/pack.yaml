# The premise of Fortress Ildior is published. Its rooms, people and words are this game's own.
pack:
  id: ildior
  name: Fortress Ildior
  format: 1

adventures:
  ildior:
    name: Fortress Ildior
    description: A charming new Overlord, an emptying valley, and one right way through. Expect to die learning it.
    floors:
      - ../../maps/ildior/valley/valley.world
      - ../../maps/ildior/keep/keep.world
      - ../../maps/ildior/crypts/crypts.world
    storeys:
      - {name: The valley, ambient: "#5c7cbc", music: valley}
      - {name: The keep, ambient: "#6c5458", music: keep}
      - {name: The crypts, ambient: "#3c6860", music: crypts}
    ruleset: ildior
    painting: paintings/ildior_moonlit
    intro: >-
      Yaztromo has sent all the way to Salamonis for you, and does not offer you a chair. 'Old Wolfsart held
      Fortress Ildior for fifty years, and now he is nowhere. There is a young man in his seat, Vornthrave,
      whom everybody likes. He builds barracks. He has made friends with orcs. And the valley is running out
      of people.'


      The wizard polishes his spectacles. 'I think that there is a Night Demon behind that beard, and that it
      is making an army of the dead. Go in and destroy it. A sword will not be enough, so look for what it
      has taken trouble to be rid of.'
    goal:
      demon_destroyed: Destroy the demon behind Vornthrave
    recommends: [translation, story-penalties, duels, swap-scores]
    supplies: [8 gp]
    retreat_warning: >-
      This is the road back to Salamonis. Take it now, and the adventure ends as a retreat: whatever is being
      raised under Ildior will be following you by spring.
    endings:
      - result: won
        if: villagers_freed
        name: Morning over Ildior
        painting: paintings/ildior_morning
        text: >-
          They are waiting at the head of the crypt stair, grey and blinking, and they will not go out until
          you do. The bricks are already coming out of the windows. In Nether Ash someone is beating a
          cooking pot, for want of a bell, and Goody Marl wants her shears back: there is a child due on
          Thursday. Yaztromo's crow looks you up and down, and for once has nothing to add.
      - result: won
        name: A quiet valley
        painting: paintings/ildior_quiet
        text: >-
          The demon is gone, and every cord that it held has gone with it. In the long gallery the sleepers
          have all breathed out together. You walk down through Nether Ash in the sunshine, past doors that no
          one will come to shut. Yaztromo says that you have saved a hundred towns, and he is right. You
          would have liked to save this one.
      - result: retreat
        if: sworn_to_vornthrave
        name: The Overlord's right hand
        painting: paintings/ildior_right_hand
        text: >-
          He was right: it is a great relief. You have a fine black horse, and ten thousand soldiers who never
          grumble or fall out of step. In the spring you lead them through the Forest of Night to a tower
          where an old man lives. He calls you by a name that you seem to have heard before. You are still
          smiling when you give the order.
      - result: retreat
        name: The road to Salamonis
        painting: paintings/ildior_moonlit
        text: >-
          No one stops you. You tell Yaztromo's crow that it could not be done, and it flies off without a
          word. All that winter you sleep with your boots on, and listen for marching.
      - result: lost
        name: Your adventure ends here
        painting: paintings/ildior_ranks
        text: >-
          Nothing is wasted at Ildior. By the new moon you are on your feet again, in the third rank, fourth
          from the left. Far away an old wizard sighs, and sends to Salamonis for someone else. Perhaps they
          will find your map.
