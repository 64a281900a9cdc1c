"""The paintings of illustrated pages: a module for each adventure, with a `PAINTERS` tuple."""
