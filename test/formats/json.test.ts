import { expect, test } from 'vitest'
import { readPuzzles } from '@main/formats'
import { stripes } from '../kinds/queens/fixture'

const good = JSON.stringify(stripes(4))
const entries = (text) => [...readPuzzles(text).entries]
const pack = (puzzles, version = 1) =>
  `{"format":"regent-pack","version":${version},\n"puzzles":[\n${puzzles.join(',\n')}\n]}`

test.each([
  ['a puzzle', good, 1],
  ['an indented puzzle', JSON.stringify(stripes(4), null, 2), 1],
  ['an array', `[\n${good},\n${good}\n]`, 2],
  ['lines with CRLF and gaps', `\r\n${good}\r\n\r\n${good}\r\n`, 2],
  ['a pack', pack([good, good]), 2],
])('reads %s', (_, text, count) => {
  expect(entries(text)).toEqual(Array(count).fill({ puzzle: stripes(4) }))
})

test.each([
  [`${good}\n\n{"kind":`, 3, /not valid JSON/],
  [`{"kind":"queens"\n${good}`, 1, /not valid JSON/],
  [`${good}\noops`, 2, /not valid JSON/],
  ['{\n"kind": "queens",\n"size" 4}', 3, /colon expected/],
  [pack([good, '{"kind":"queens","size":4}']), 4, /puzzle 2: "regions" is missing/],
  [pack([good], 7), 1, /format version 7/],
  ['{"kind":"chess"}', 1, /"kind" must be queens.*not "chess"/],
  [
    '{"kind":"queens","size":31,"regions":[]}',
    1,
    /"size" must be a whole number from 1 to 30, not 31/,
  ],
  ['{"kind":"queens","size":2,"regions":[0,0,1]}', 1, /3 entries, but the board has 4 cells/],
  ['{"kind":"queens","size":1,"regions":["a"]}', 1, /"regions" has "a" at position 0/],
  ['{"kind":"queens","size":1,"regions":[0],"givens":[1]}', 1, /"givens" names cell 1/],
  [' \n', 1, /empty/],
])('names the cause and the line in %j', (text, line, cause) => {
  expect(entries(text).find((entry) => entry.error)).toEqual({
    line,
    error: expect.stringMatching(cause),
  })
})
