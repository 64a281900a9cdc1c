# A themed JSON map, and a campaign that is played on it.
pack: {id: hamlet, name: The Hamlet, format: 1}
adventures:
  green:
    name: The Green
    map: green.tmj
    theme: green
    supplies: [{item: cider, uses_left: 1}, 5 gp]
items:
  cider: {name: Cider, uses: 3, refills: false, stack: true, value: 6, do: [{restore: {stamina: 1}}]}
