import fc from 'fast-check'
import { expect, test } from 'vitest'
import { block, eraser, fill, given, picker } from '@renderer/kinds/queens/tools'
import { abandon, historyOf, record, redo, undo } from '@renderer/document/history'
import { cellsBetween, neighbourTable } from '@shared/base/grid'
import { board } from '../kinds/queens/fixture'
import { stroke } from '../support/tools'

test('a jump between any two cells is walked by sideways steps', () =>
  fc.assert(
    fc.property(fc.nat(11 * 7 - 1), fc.nat(11 * 7 - 1), (from, to) => {
      const grid = { width: 11, height: 7 }
      const walk = [from, ...cellsBetween(grid, from, to)]
      expect(walk.at(-1)).toBe(to)
      walk.slice(1).forEach((cell, i) => expect(neighbourTable(grid)[walk[i]]).toContain(cell))
    }),
  ))

test('fill repaints one patch, not the whole region', () => {
  expect(stroke(fill, board('AABA/ABBA/..../....'), [0], { region: 2 })).toEqual(
    board('CCBA/CBBA/..../....'),
  )
})

test('the picker takes a region and changes nothing', () => {
  const [puzzle, toolState] = [board('AABA/ABBA/..../....'), { region: 0 }]
  expect(stroke(picker, puzzle, [2], toolState)).toBe(puzzle)
  expect(toolState.region).toBe(1)
})

test('a cell is given or blocked but never both, and the eraser clears either', () => {
  const marked = stroke(given, stroke(block, board('AA/BB'), [0, 1]), [1])
  expect(marked).toMatchObject({ givens: [1], blocked: [0] })
  expect(stroke(eraser, marked, [0, 1])).toEqual(board('../BB'))
})

test('a gesture is one undo step, and abandoning it brings back the redo steps', () => {
  const dragged = record(record(historyOf('a'), 'b', 'drag'), 'c', 'drag')
  expect(undo(dragged).present).toBe('a')
  const interrupted = abandon(record(undo(dragged), 'x', 'second'), 'second')
  expect([interrupted.present, redo(interrupted).present]).toEqual(['a', 'c'])
})
