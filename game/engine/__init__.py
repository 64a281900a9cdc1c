"""The engine: an esper world that takes actions and gives events. It has no screen in it."""
