"""Makes a delve's floors from its recipe and a seed. Only whole numbers are used, so every system agrees."""
