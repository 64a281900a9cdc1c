"""Questions about the world. Nothing here changes it or rolls a die."""
