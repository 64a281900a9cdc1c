pack:
  id: unlit
  name: The Unlit
  format: 1
