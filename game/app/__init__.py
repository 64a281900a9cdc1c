"""What the window and the terminal share that is neither rule nor picture: sessions, menus and the roster."""
