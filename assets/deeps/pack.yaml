# What the four delves share: the basin and its wishes, magic items and tables. It has no adventure of its own.
pack:
  id: deeps
  name: The Deeps
  format: 1
