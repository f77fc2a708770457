import { expect, test } from 'vitest'
import { flattened, lifted, shifted, turned } from '@renderer/features/selection/floating'
import { holeTool } from '@renderer/features/rules/shape'
import { editorFor } from '@renderer/regions/editor'
import { ruleSetOf } from '@shared/regions/puzzle'
import { painted } from '../regions/drafts'
import { stroke } from '../support/tools'

const QUARTERS = '0011/0011/2233/2233'
const clueAt = (cell, clue) => Array(16).fill(null).with(cell, clue)
const regionEditor = (puzzle) => editorFor(ruleSetOf(puzzle))
const toolOf = (puzzle, id) => regionEditor(puzzle).tools.find((tool) => tool.id === id)

function typed(puzzle, keys, cell, toolId, toolState = { typed: null }) {
  const { type } = regionEditor(puzzle)
  return keys.reduce((edited, key) => type(edited, key, cell, toolState, toolId), puzzle)
}

test.each([
  ['norinori', 'given block'],
  ['aqre', 'clue given block'],
  ['tilepaint', 'margin given block'],
  ['cojun', 'digits constraints'],
  ['factors', 'clue digits constraints'],
])('the tools of %s follow from its rules', (kind, ids) =>
  expect(
    regionEditor(painted(kind, QUARTERS))
      .tools.map(({ id }) => id)
      .slice(3, -1),
  ).toEqual(ids.split(' ')),
)

test('0 is a clue, and a region’s clue is typed from any of its cells', () => {
  const zero = typed(painted('aqre', QUARTERS), ['0'], 5, 'clue')
  expect(zero.clues).toEqual(clueAt(0, 0))
  expect(typed(zero, ['1', '2'], 5, 'clue').clues).toEqual(clueAt(0, 12))
  expect(typed({ ...zero, kind: 'nanro' }, ['2'], 5, 'clue').clues).toEqual(clueAt(0, 0).with(5, 2))
})

test('Delete takes the clue, and then the paint', () => {
  const puzzle = painted('aqre', QUARTERS, { clues: clueAt(0, 0) })
  expect(typed(puzzle, ['Delete'], 0, 'brush')).toEqual(painted('aqre', QUARTERS))
  expect(typed(puzzle, ['Delete', 'Delete'], 0, 'brush').regions[0]).toBeNull()
})

test('a margin clue goes to the line that was pressed', () => {
  const puzzle = painted('tilepaint', QUARTERS)
  const toolState = { typed: null }
  toolOf(puzzle, 'margin').start(puzzle, { cell: 2, at: { x: 2.5, y: -0.4 } }, toolState)
  expect(typed(puzzle, ['3'], 2, 'margin', toolState).columnClues).toEqual([null, null, 3, null])
  toolOf(puzzle, 'margin').start(puzzle, { cell: 4, at: { x: -0.4, y: 1.5 } }, toolState)
  expect(typed(puzzle, ['0'], 4, 'margin', toolState).rowClues).toEqual([null, 0, null, null])
})

test('a hole loses all that was in it, takes no paint, and can be put back', () => {
  const puzzle = painted('aqre', QUARTERS, { clues: clueAt(0, 1), blocked: [1] })
  const holed = stroke(holeTool, puzzle, [0, 1])
  expect(holed).toEqual(painted('aqre', '..11/0011/2233/2233', { holes: [0, 1] }))
  expect(stroke(toolOf(puzzle, 'brush'), holed, [2, 1]).regions).toEqual(holed.regions)
  expect(stroke(holeTool, holed, [1]).holes).toEqual([0])
})

test('a selection carries its clues and holes, and a whole row its clue', () => {
  const puzzle = painted('custom', '.011/..../..../....', {
    fill: 'shading',
    rules: [{ type: 'region-clues' }, { type: 'line-clues' }],
    holes: [0],
    clues: clueAt(1, 0),
    rowClues: [2, null, null, null],
  })
  const editor = regionEditor(puzzle)
  const row = shifted(lifted(editor, puzzle, [0, 1, 2, 3]), 1, 0)
  expect(flattened(editor, row)).toMatchObject({
    holes: [4],
    clues: clueAt(5, 0),
    rowClues: [null, 2, null, null],
  })
  const upright = flattened(editor, turned(row, { mirrored: false, turns: 1 }))
  expect([upright.rowClues, upright.columnClues]).toEqual([undefined, [null, 2, null, null]])
})
