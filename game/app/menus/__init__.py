"""Every menu, described once for both the window and the terminal."""
