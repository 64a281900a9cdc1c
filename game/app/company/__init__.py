"""Companies: heroes, a purse and a chest that go through a campaign together."""
