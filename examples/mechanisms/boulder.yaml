scenes:
  boulder_released:
    do:
      - tell: A flagstone sinks under {who}. At the top of the gallery, something very round is let off its chain.
      - {launch: Boulder, toward: west, speed: 3}
  boulder_hits:
    do: [{damage: 1d6, about: Crushing}]
  boulder_falls:
    do:
      - tell: It fits exactly. He was a craftsman.
      - {ground: floor}
