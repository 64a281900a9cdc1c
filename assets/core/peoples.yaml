peoples:
  human:
    name: Human
    description: Found everywhere, and generally lucky to be alive.
    bonus: {luck: 1}
    items: &purse [{meal: 2}, stamina_potion, 40 gp]
    likenesses:
      - {sprite: human_1, portrait: human_1, colour: "#364a78", names: &human_women
          [Brenna, Isolde, Maud, Sabeth, Tamsin, Yasmin, Edda, Rhoswen]}
      - {sprite: human_2, portrait: human_2, colour: "#70343a", names: &human_men
          [Aldous, Corin, Hob, Idris, Osric, Tobin, Garrick, Wystan]}
      - {sprite: human_3, portrait: human_3, colour: "#70343a", names: *human_women}
      - {sprite: human_4, portrait: human_4, colour: "#8a5230", names: *human_men}
      - {sprite: human_5, portrait: human_5, colour: "#3f6a3a", names: *human_women}
      - {sprite: human_6, portrait: human_6, colour: "#364a78", names: *human_men}
      - {sprite: human_7, portrait: human_7, colour: "#44465a", names: *human_women}
      - {sprite: human_8, portrait: human_8, colour: "#364a78", names: *human_men}
  dwarf:
    name: Dwarf
    description: Short, hard to kill, and at home in the dark.
    bonus: {stamina: 2}
    traits: [dark_seeing, short]
    items: *purse
    likenesses:
      - {sprite: dwarf_1, portrait: dwarf_1, colour: "#3f6a3a", names: &dwarf_women
          [Dagna, Gudrun, Hilde, Orla, Sigrun, Thyra, Brynja, Runa]}
      - {sprite: dwarf_2, portrait: dwarf_2, colour: "#364a78", names: &dwarf_men
          [Borri, Drumm, Grimwald, Harn, Ketil, Ulf, Magni, Torvald]}
      - {sprite: dwarf_3, portrait: dwarf_3, colour: "#70343a", names: *dwarf_women}
      - {sprite: dwarf_4, portrait: dwarf_4, colour: "#364a78", names: *dwarf_men}
      - {sprite: dwarf_5, portrait: dwarf_5, colour: "#7a6430", names: *dwarf_women}
      - {sprite: dwarf_6, portrait: dwarf_6, colour: "#8a5230", names: *dwarf_men}
      - {sprite: dwarf_7, portrait: dwarf_7, colour: "#364a78", names: *dwarf_women}
      - {sprite: dwarf_8, portrait: dwarf_8, colour: "#3f6a3a", names: *dwarf_men}
  elf:
    name: Elf
    description: Born with a little magic, and eyes that need no lantern.
    bonus: {magic: 1}
    traits: [dark_seeing]
    items: *purse
    likenesses:
      - {sprite: elf_1, portrait: elf_1, colour: "#3f6a3a", names: &elf_women
          [Aelis, Eluned, Ilvane, Liriel, Nimue, Sorrel, Maerwen, Ysolde]}
      - {sprite: elf_2, portrait: elf_2, colour: "#364a78", names: &elf_men
          [Alder, Caelan, Emrys, Faelar, Rowan, Taliesin, Lorcan, Sylvan]}
      - {sprite: elf_3, portrait: elf_3, colour: "#70343a", names: *elf_women}
      - {sprite: elf_4, portrait: elf_4, colour: "#3f6a3a", names: *elf_men}
      - {sprite: elf_5, portrait: elf_5, colour: "#364a78", names: *elf_women}
      - {sprite: elf_6, portrait: elf_6, colour: "#70343a", names: *elf_men}
      - {sprite: elf_7, portrait: elf_7, colour: "#3f6a3a", names: *elf_women}
      - {sprite: elf_8, portrait: elf_8, colour: "#364a78", names: *elf_men}
  halfling:
    name: Halfling
    description: Easily overlooked, until something hits you behind the ear.
    bonus: {sneaking: 1, thrown: 1}
    traits: [short]
    items: *purse
    likenesses:
      - {sprite: halfling_1, portrait: halfling_1, colour: "#3f6a3a", names: &halfling_women
          [Bryony, Clover, Dilly, Nettle, Posy, Tansy, Marigold, Wren]}
      - {sprite: halfling_2, portrait: halfling_2, colour: "#70343a", names: &halfling_men
          [Barnaby, Fennel, Jory, Odo, Perrin, Wick, Dob, Tuck]}
      - {sprite: halfling_3, portrait: halfling_3, colour: "#364a78", names: *halfling_women}
      - {sprite: halfling_4, portrait: halfling_4, colour: "#3f6a3a", names: *halfling_men}
      - {sprite: halfling_5, portrait: halfling_5, colour: "#7a6430", names: *halfling_women}
      - {sprite: halfling_6, portrait: halfling_6, colour: "#364a78", names: *halfling_men}
      - {sprite: halfling_7, portrait: halfling_7, colour: "#70343a", names: *halfling_women}
      - {sprite: halfling_8, portrait: halfling_8, colour: "#44465a", names: *halfling_men}
