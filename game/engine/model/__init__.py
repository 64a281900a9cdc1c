"""What a game is made of: entities, components, steps and state. All of it is plain data."""
