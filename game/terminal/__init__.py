"""The whole game as plain lines and numbered choices, fit for a screen reader."""
