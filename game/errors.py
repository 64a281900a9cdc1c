"""The error that every layer raises for a request that it turns down."""


class Refused(Exception):
    """An action that cannot be taken. Nothing has changed, and the message says why."""
