"""Events, played out in time: beats, gestures and effects."""
