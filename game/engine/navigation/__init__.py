"""Where a walk goes and why it stops, for every client. It reads only what the party knows."""
