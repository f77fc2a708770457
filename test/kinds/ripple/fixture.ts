import { numberingFixture } from '../../families/numbering/fixture'

const tooClose = (rows, columns, digit) => rows * columns === 0 && rows + columns - 1 < digit

export const rippleFixture = numberingFixture('ripple', tooClose, {
  unique: ['0000/1102/3122/3322', '4.../..../..4./3.1.'],
  multiple: ['0000/1102/3122/3322', '..../..../..4./3.1.'],
  none: ['0000/1102/3122/3322', '..../3.../..../3.1.'],
})
