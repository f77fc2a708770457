import { expect, test } from 'vitest'
import { neighbourTable, piecesOf, square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { CHARACTERS, glyphOf, layWord, LETTER_HEIGHTS } from '@shared/stamps/letters'

test.each(LETTER_HEIGHTS)('every glyph %i high is one piece', (height) => {
  for (const character of CHARACTERS) {
    const glyph = glyphOf(character, height)
    expect([glyph.height, piecesOf(glyph, glyph.cells).length], character).toEqual([height, 1])
  }
})

test('letters are laid whole and apart, wherever chance puts them', () => {
  const grid = square(13)
  for (const seed of range(40)) {
    const laid = layWord(['hi', 'LOVE', 'mw', '4 u'][seed % 4], grid, { random: new Random(seed) })
    if ('problem' in laid) throw new Error(laid.problem)
    for (const { character, cells } of laid.letters) {
      expect(cells).toHaveLength(glyphOf(character, laid.height).cells.length)
      const others = laid.letters.flatMap((other) => (other.cells === cells ? [] : other.cells))
      const near = cells.flatMap((cell) => [cell, ...neighbourTable(grid)[cell]])
      expect(near.filter((cell) => others.includes(cell))).toEqual([])
    }
  }
})

test.each([
  ['LOVE', '“LOVE” does not fit on 8×8. It needs 11×11.'],
  ['a?', 'There is no letter for “?”. Use A to Z and 0 to 9.'],
  [' ', 'Give at least one letter or digit.'],
  ['A'.repeat(99), 'That is too long for any board.'],
])('%s is refused with a reason', (text, problem) => {
  expect(layWord(text, square(8))).toEqual({ problem })
})
