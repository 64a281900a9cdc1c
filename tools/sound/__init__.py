"""The source of every file in assets/sounds. Nothing is sampled: it is all sines and noise."""
