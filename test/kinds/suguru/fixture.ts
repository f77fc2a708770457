import { numberingFixture } from '../../families/numbering/fixture'

export const suguruFixture = numberingFixture(
  'suguru',
  (rows, columns) => Math.max(rows, columns) === 1,
  {
    unique: ['0122/0022/0332/0333', '..5./4.../..../3.32'],
    multiple: ['0122/0022/0332/0333', '..../4.../..../3...'],
    none: ['0122/0022/0332/0333', '..../4.../1.../.1..'],
  },
)
