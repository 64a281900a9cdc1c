"""Effects, ambience and music. All that they tell is also on the screen."""
