import { describe, expect, test } from 'vitest'
import { writePuzzles } from '@main/formats'
import { packed, unpacked } from '@main/formats/codes/compression'
import { Budget } from '@main/solving/budget'
import { appraise } from '@main/workshop/grade/appraise'
import { canonicalKey } from '@main/workshop/grade/canonical'
import { SYMMETRIES } from '@shared/base/cell-map'
import { square } from '@shared/base/grid'
import { DECORATION_TYPES } from '@shared/board/decorations'
import { rulesOf } from '@shared/kinds'
import { puzzleFlaws } from '@shared/publish/preflight'
import { drawBoard, sceneFor } from '@shared/puzzles/draw'
import { forPlayers } from '@shared/puzzles/for-players'
import { versionFor } from '@shared/puzzles/pack'
import { blankPuzzle, boardKey, resized, transformed } from '@shared/puzzles/puzzle'
import { createCanvas } from 'canvas'
import { EACH_KIND } from '../contract/fixtures'
import { read } from '../formats/support'
import { painted } from '../regions/drafts'

const ANSWER = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]
const decorations = [
  { type: 'line', cells: [0, 5, 6], colour: '#d6372e' },
  { type: 'circle', cells: [2] },
  { type: 'square', cells: [2, 3] },
  { type: 'diamond', cells: [10, 11, 14, 15] },
  { type: 'shade', cells: [3, 12], colour: '#1f6fe0' },
  { type: 'text', cells: [8], text: '<b>' },
]
const blank = blankPuzzle('sudoku', square(4))
const sudoku = {
  ...blank,
  givens: blank.givens.with(0, 1),
  houseRules: 'Circles are odd.',
  pinned: ANSWER,
  decorations,
}
const write = (format, puzzle) => writePuzzles(format, { title: '', puzzles: [puzzle] })

function pixelsOf(puzzle, side = 40) {
  const canvas = createCanvas(8 * side, 8 * side)
  drawBoard(sceneFor(canvas.getContext('2d'), puzzle, side), puzzle)
  return canvas.getContext('2d').getImageData(0, 0, 8 * side, 8 * side).data
}

describe('decorations', () => {
  test.each(EACH_KIND)('are drawn on $name, and change no verdict', ({ unique }) => {
    const bare = Buffer.from(pixelsOf(unique))
    for (const type of DECORATION_TYPES.filter((each) => each !== 'text')) {
      const decorated = {
        ...unique,
        decorations: [{ type, cells: type === 'circle' ? [1] : [0, 1] }],
      }
      expect(bare.equals(Buffer.from(pixelsOf(decorated))), type).toBe(false)
      expect(boardKey(decorated)).toBe(boardKey(unique))
    }
  })

  test('turn with the board, and a smaller one keeps those that fit', () => {
    const turned = transformed(sudoku, SYMMETRIES[1])
    expect(turned.decorations[0].cells).toEqual([3, 6, 10])
    const big = {
      ...blankPuzzle('sudoku', square(6)),
      decorations: [
        { type: 'shade', cells: [0, 35] },
        { type: 'line', cells: [3, 4] },
      ],
    }
    expect(resized(big, square(4)).decorations).toEqual([{ type: 'shade', cells: [0] }])
  })

  test('tell two puzzles apart only under house rules', () => {
    const { houseRules, ...plain } = sudoku
    expect(canonicalKey({ ...sudoku, decorations: [] })).not.toBe(canonicalKey(sudoku))
    expect(canonicalKey(transformed(sudoku, SYMMETRIES[2]))).toBe(canonicalKey(sudoku))
    expect(canonicalKey({ ...plain, decorations: [] })).toBe(canonicalKey(plain))
  })

  test('go to players without what rides along, and a value of another shape stays behind', () => {
    expect(
      forPlayers({ ...blank, decorations: [{ ...decorations[1], why: 'secret' }] }).decorations,
    ).toEqual([decorations[1]])
    const foreign = { ...blank, decorations: ['tinsel'] }
    expect([read(JSON.stringify(foreign)), forPlayers(foreign)]).toEqual([[foreign], blank])
    expect(transformed(foreign, SYMMETRIES[2]).decorations).toEqual(['tinsel'])
  })

  test('are refused by a format that would drop them', () =>
    expect(() => write('line', { ...blank, decorations })).toThrow('cannot carry decorations'))
})

describe('a link', () => {
  const fileIn = (link) => JSON.parse(unpacked(link.trim().split('=')[1]))

  test.each(['fpuzzles', 'sudokupad'])(
    'to %s carries house rules, answer and decorations',
    (format) => expect(read(write(format, sudoku))).toMatchObject([sudoku]),
  )

  test('has the drawings that other programs show', () => {
    const file = fileIn(write('fpuzzles', sudoku))
    expect(file).toMatchObject({
      solution: ANSWER,
      line: [{ lines: [['R1C1', 'R2C2', 'R2C3']] }],
      circle: [{ cells: ['R1C3'] }],
      rectangle: [{ cells: ['R1C3', 'R1C4'] }, { angle: 45 }],
      text: [{ value: '<b>' }],
    })
    expect(file.grid.flat().flatMap(({ c }, cell) => (c ? cell : []))).toEqual([3, 12])
  })

  test('whose shading was removed elsewhere does not get it back', () => {
    const file = fileIn(write('fpuzzles', { ...sudoku, decorations: [decorations[4]] }))
    for (const cell of file.grid.flat()) delete cell.c
    expect(
      read(`https://www.f-puzzles.com/?load=${packed(JSON.stringify(file))}`)[0].decorations,
    ).toBeUndefined()
  })

  test('is refused an unfinished answer', () =>
    expect(() => write('fpuzzles', { ...sudoku, pinned: ANSWER.with(5, 0) })).toThrow(
      '1 empty cell',
    ))

  test('whose drawings were changed elsewhere is not read as it was', () => {
    const file = fileIn(write('fpuzzles', sudoku))
    file.circle[0].cells = ['R4C4']
    const [back] = read(`https://www.f-puzzles.com/?load=${packed(JSON.stringify(file))}`)
    expect(back.decorations).toContainEqual(
      expect.objectContaining({ type: 'figure', cells: [15] }),
    )
    expect(back.decorations.filter(({ type }) => type === 'circle')).toEqual([])
  })
})

describe('the setter’s answer', () => {
  const stopsOf = (puzzle) =>
    puzzleFlaws([puzzle], [appraise(puzzle, 5000, new Budget())]).flatMap(({ stops, text }) =>
      stops ? text : [],
    )
  const shading = painted('norinori', '0011/0011/2233/2233', {
    houseRules: 'Be kind.',
    blocked: [5],
  })

  test.each([
    [sudoku, []],
    [{ ...sudoku, pinned: ANSWER.with(5, 0) }, ['The answer has 1 empty cell']],
    [{ ...sudoku, pinned: ANSWER.with(0, 2) }, ['The answer goes against what is given in r1c1']],
    [
      { ...shading, kind: 'suguru', blocked: undefined, pinned: ANSWER.with(0, 5) },
      ['The answer has a number above 4'],
    ],
    [{ ...shading, pinned: [0, 1] }, []],
    [{ ...shading, pinned: [4, 5] }, ['The answer goes against what is given in r2c2']],
  ])('is published only if a player could enter it', (puzzle, stops) =>
    expect(stopsOf(puzzle)).toEqual(stops),
  )
})

describe('a rule of the setter’s own', () => {
  const own = (type, name, pairs, cells = [0, 1]) => ({ type, cells, name, pairs })
  const withRules = (...constraints) => ({ ...blank, constraints })
  const problemsOf = (puzzle) =>
    rulesOf(puzzle)
      .problems(puzzle)
      .map(({ text }) => text)

  test('is told by its shorter list', () => {
    const all = [1, 2, 3, 4].flatMap((a) => [1, 2, 3, 4].map((b) => [a, b]))
    const puzzle = withRules(
      own('own-line', 'Odd', [
        [3, 1],
        [1, 1],
      ]),
      own(
        'own-dot',
        'Shy',
        all.filter(([a, b]) => a * b !== 12),
      ),
    )
    expect(rulesOf(puzzle).instructions(puzzle)).toContain(
      'Neighbours on a line marked O (Odd) may only be: 1 with 1 or 3. Numbers joined by a dot marked S (Shy) may not be: 3 with 4.',
    )
    expect(versionFor([puzzle])).toBe(3)
  })

  test('is a problem with no pairs, or with another’s mark', () => {
    expect(problemsOf(withRules(own('own-dot', 'Shy', [])))).toEqual([
      'The Shy dot between r1c1 and r1c2 has no pairs',
    ])
    const alike = withRules(
      own('own-dot', 'Shy', [[1, 2]]),
      own('own-line', 'Sly', [[1, 3]], [4, 5]),
    )
    expect(problemsOf(alike)).toEqual([expect.stringContaining('Different rules are marked S')])
  })

  test('is refused with a digit that the board lacks', () =>
    expect(read(JSON.stringify(withRules(own('own-dot', 'Shy', [[1, 5]]))))[0].error).toMatch(
      /\(own-dot\) has 5/,
    ))
})

test('a hole is blank paper', () => {
  const puzzle = painted('norinori', '.011/0011/2.33/2233', {
    holes: [0, 9],
    decorations: [{ type: 'shade', cells: [0, 9] }],
  })
  const pixels = pixelsOf(puzzle)
  const colourAt = (x, y) => [...pixels.subarray(4 * (320 * y + x), 4 * (320 * y + x) + 3)]
  expect([colourAt(0, 0), colourAt(20, 20), colourAt(60, 100)]).toEqual(
    Array(3).fill([255, 255, 255]),
  )
  expect(colourAt(60, 20)).not.toEqual([255, 255, 255])
})
