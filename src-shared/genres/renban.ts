import type { Genre } from './genre'

export const renban: Genre = {
  label: 'Renban',
  summary: 'Fill a Latin square whose regions hold consecutive numbers.',
  fill: 'numbers',
  rules: [{ type: 'latin' }, { type: 'consecutive-regions' }],
  customs: { sizes: { least: 1, usual: 2, most: 5 }, givens: 'usual', side: 7 },
  example: {
    regions: 'AABB CCDD ECFD EEED',
    givens: { 8: 3 },
    answer: '1234 2341 3412 4123',
    text: 'The given 3 is not in its row or its region again. That leaves the bottom row one place for a 3, and soon every other row too.',
  },
}
