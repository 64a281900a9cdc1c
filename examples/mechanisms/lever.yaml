scenes:
  sluice_lever:
    text: A brass plate says DO NOT DRAIN. Under that, smaller, it says SOMETHING LIVES IN IT.
    choices:
      - say: Pull the lever
        once: true
        do:
          - change: {sprite: props/lever_pulled}
          - tell: The cistern clears its throat, and swallows. One green puddle declines to go.
          - {ground: floor, at: cistern}
          - reveal: Ooze
          - close
