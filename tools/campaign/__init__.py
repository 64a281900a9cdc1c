"""Has bots take a company through a whole campaign, by the menus that players use."""
