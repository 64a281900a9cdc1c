scenes:
  brazier:
    text: It stands at the very edge of the spill, on three legs, one of them short.
    choices:
      - say: Kick it over
        intent: hostile
        do:
          - tell: The coals skip merrily away across the floor.
          - {expose: fire, who: self, radius: 1}
          - {remove: self}
          - {remove: Embers}
          - close
  barrel_bursts:
    do: [{tell: A barrel bursts its hoops.}, {surface: fire, radius: 1}]
