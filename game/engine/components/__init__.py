"""The components of the esper world. All of them are plain data."""
