themes:
  green:
    walls: gaol
    floor: floors/earth
    shuffle: true
    water: channels/Stream
    pit: channels/Shaft
    stains: [litter/moss bed, litter/moss]
    hangings: hangings/chains
    clutter: furniture/urn
    plenty: 150
    torch: props/torch
    lamp: props/candle
  yard: {extends: valley, plenty: 40}
