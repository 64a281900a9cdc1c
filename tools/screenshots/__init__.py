"""Screenshots of every area and screen, and contact sheets to judge them side by side."""
