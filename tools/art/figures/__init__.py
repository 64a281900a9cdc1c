"""Heroes, monsters, items, spells, conditions and icons, drawn from the letter grids in grids/."""
