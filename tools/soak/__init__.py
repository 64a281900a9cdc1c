"""Long runs that look for anything that breaks: bots through the engine, and noise through the window."""
