"""The screens for several people who share one window."""
