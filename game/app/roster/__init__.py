"""Heroes who last from one adventure to the next."""
