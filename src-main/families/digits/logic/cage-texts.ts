/** What each technique for cages is, by its name. */
export const CAGE_TEXTS = {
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
