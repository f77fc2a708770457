import { techniqueList } from '@main/solving/technique-list'
import { LADDER } from './ladder'

export const QUEENS_TECHNIQUES = techniqueList(LADDER, {
  'Last free cell': 'A row, column or region has just enough cells left for its queens.',
  Confinement:
    'A region has room only in one line, so the rest of the line is empty; or the reverse.',
  'Tight fit':
    'With several stars: every way to fit the stars of a row, column or region uses a cell, or none does.',
  'Crowding out': 'A queen in this cell would leave some row, column or region no room.',
  'Confined pair':
    'Two regions have room only in two lines, so the rest of those lines is empty; or the reverse.',
  '2×2 blocks':
    'With several stars: a 2×2 block holds one at most, and a star here would leave two neighbouring lines too few blocks.',
  'Confined group':
    'Any number of rows, columns or regions have room only in as many of another sort, and so take all their queens.',
  'Star count':
    'With several stars: what the other regions can give to a band of up to four lines fixes the share of one region.',
  'Short what-if': 'A queen here, and one round of easy steps, lead to a contradiction.',
  'Long what-if': 'A queen here leads to a contradiction after any number of steps.',
})
