import { CAGE_TEXTS } from '@main/families/digits/logic/cage-texts'
import { techniqueList } from '@main/solving/technique-list'
import { kenkenReasoner } from './reasoner'

const { ladder } = kenkenReasoner({ kind: 'kenken', size: 3, cages: [] })

export const KENKEN_TECHNIQUES = techniqueList(ladder, {
  ...CAGE_TEXTS,
  'Naked single': 'A cell has one digit left.',
  'Hidden single': 'A digit has one place left in a row or column.',
  'Naked pair': 'Two cells of a line have only the same two digits, so the rest of it loses them.',
  'Hidden pair': 'Two digits have only the same two places in a line, which hold nothing else.',
  'Naked triple': 'Three cells of a line have only three digits, so the rest of it loses them.',
  'Hidden triple': 'Three digits have only three places in a line, which hold nothing else.',
  'Naked quad': 'Four cells of a line have only four digits, so the rest of it loses them.',
  'Hidden quad': 'Four digits have only four places in a line, which hold nothing else.',
  'X-wing':
    'The places for a digit in two rows lie in two columns, so the rest of those columns loses it; or the reverse.',
  Swordfish:
    'The places for a digit in three rows lie in three columns, so the rest of those columns loses it; or the reverse.',
  Chain: 'A candidate rules itself out along a chain of up to six either-or links.',
  'Long chain': 'A candidate rules itself out along a chain of up to twelve either-or links.',
  'What if': 'A candidate forces singles that lead to a contradiction.',
})
