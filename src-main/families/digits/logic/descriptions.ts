const fishOf = (count: string) =>
  `A digit's places in ${count} rows lie in ${count} columns, so the rest of those columns lose it; or the same with rows and columns exchanged.`

const nakedSet = (count: string) =>
  `${count} cells that see each other have only ${count.toLowerCase()} digits between them, so the cells that see them all lose those digits.`

const hiddenSet = (count: string) =>
  `${count} digits have only ${count.toLowerCase()} places in a row, column or box, so those cells lose every other digit.`

/** What each technique of the digit puzzles is, by its name in a step. */
export const DESCRIPTIONS: Record<string, string> = {
  'Hidden single': 'A digit has only one place left in a box, region or line.',
  'Hidden single in a line': 'A digit has only one place left in a row or column.',
  'Naked single': 'A cell has only one digit left.',
  Pointing: 'Every place for a digit in a box or region sees the same other cell, which loses it.',
  Claiming: 'Every place for a digit in a row or column sees the same other cell, which loses it.',
  Leftovers:
    'In a jigsaw, some adjacent lines and as many regions hold the same digits, and so do the few cells where they differ.',
  'Naked pair': nakedSet('Two'),
  'Naked triple': nakedSet('Three'),
  'Naked quad': nakedSet('Four'),
  'Hidden pair': hiddenSet('Two'),
  'Hidden triple': hiddenSet('Three'),
  'Hidden quad': hiddenSet('Four'),
  'X-wing': fishOf('two'),
  Swordfish: fishOf('three'),
  Jellyfish: fishOf('four'),
  'Finned X-wing':
    'An X-wing but for some extra places, its fins. A cell that the X-wing would clear, and that sees every fin, loses the digit.',
  'Finned swordfish':
    'A swordfish but for some extra places, its fins. A cell that the swordfish would clear, and that sees every fin, loses the digit.',
  Skyscraper:
    'A digit has two places in each of two parallel lines, and one end of each lines up. One of the other two ends holds it.',
  'Two-string kite':
    'A digit has two places in a row and two in a column, and one end of each shares a box. One of the other two ends holds it.',
  'Empty rectangle':
    "A digit's places in a box lie in one row and one column. With a line where it has two places, that rules it out of a cell.",
  'Simple colouring':
    'Houses with two places for a digit link cells in two alternating colours, of which one holds it. A colour that sees itself is false, and a cell that sees both loses the digit.',
  'XY-wing':
    'Whichever of its two digits a cell holds, one of two cells that it sees takes a third digit.',
  'XYZ-wing':
    'Whichever of its three digits a cell holds, it or one of two cells that it sees takes the digit that all three share.',
  'WXYZ-wing':
    'Three cells of a house have four digits, and a cell with two of those digits sees every place for one of them. One of the four cells takes the other.',
  'VWXYZ-wing': 'A WXYZ-wing with one more cell and one more digit in the house.',
  'W-wing':
    'Two cells have the same two digits, and a house would have no place for one digit if both held it. One of the two takes the other digit.',
  'Almost locked sets':
    'Two sets of cells each have one digit more than they have cells, and share a digit that only one of them can hold. One of them takes any other digit that they share.',
  'Unique rectangle':
    'Four cells whose two digits could be swapped would give a second solution, so whatever leads to them is false. Used only on a puzzle that is proved unique.',
  'Avoidable rectangle':
    'A unique rectangle in which some corners are solved already, though none is a given. Used only on a puzzle that is proved unique.',
  'BUG+1':
    'Every empty cell but one has two digits. Without its third, solutions would come in pairs, so it takes that digit. Used only on a puzzle that is proved unique.',
  'Short chain':
    'A candidate rules itself out through two strong links, as in a turbot fish. A strong link is a cell with two digits, or a digit with two places in a house.',
  'X-chain':
    'A chain of houses with two places for one digit shows that one of its two ends holds that digit.',
  'XY-chain':
    'A chain of cells with two digits each shows that one of its two ends holds a certain digit.',
  'Alternating inference chain':
    'Up to six strong links of either sort, joined by weak ones, show that one of two cells holds a certain digit.',
  Chain: 'A candidate rules itself out through up to six strong links.',
  'Long chain': 'A candidate rules itself out through up to twelve strong links.',
  'What if': 'Singles alone lead from a candidate to a contradiction.',
  'What if, with the clues':
    'Singles and what each cage or constraint allows lead from a candidate to a contradiction.',
  'Digit a clue must hold':
    'Every way to fill a line, dot or other clue has a certain digit, so a cell that sees all its places loses it.',
  'Whole clue':
    'A digit is in no way of filling a line or other clue, once the cells on it that see each other differ.',
  'Clue in a house':
    'A clue and the rest of a row, column or box that it lies in are filled together. What no way allows is ruled out.',
  'Two clues':
    'Two clues that share a cell, or that see each other, are filled together. What no way allows is ruled out.',
  'Clues against houses':
    'Whole rows, columns or boxes, less the sums that arrows, cages and other clues give, leave a sum for the cells that remain.',
  'Look ahead': 'What a candidate forces at once, through the houses and the clues, breaks a rule.',
  'Short what-if':
    'What a candidate forces within three moves, through the houses and the clues, breaks a rule.',
  'Deep what-if':
    'A what-if with the clues that also uses pairs, innies and outies, and digits that a house or a clue must hold.',
  'Last cell of a cage': 'Only one digit completes the cage.',
  'Cage combinations': 'A digit that no filling of the cage uses is ruled out.',
  'Cage positions': 'A digit fits the cage, but not in this cell.',
  'Digit a cage must hold':
    'However a cage is filled, it puts a digit in one row, column or box, so the rest of that loses the digit.',
  'Innies and outies':
    'Whole rows, columns or boxes, less the sums of their cages, leave a total for the few cells left over or sticking out.',
  'Line total':
    'All the cages in a line but one give it a known sum, so the last must give the rest.',
  'Line product':
    'All the cages in a line but one give it a known product, so the last must give the rest.',
  'Line parity':
    'All the cages in a line but one are known to give it an odd or an even sum, which settles that for the last.',
}
