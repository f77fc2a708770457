import { expect, onTestFinished, test } from 'vitest'
import { PackDocument } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { blankPuzzle } from '@shared/puzzles/puzzle'
import { stripes } from '../kinds/queens/fixture'

function opened(...puzzles) {
  const doc = new PackDocument()
  doc.load({ title: 'A', puzzles })
  return doc
}

test('an edit that passes a limit of the format is refused, with the cause', () => {
  onTestFinished(() => void (notices.error = null))
  const sudoku = blankPuzzle('sudoku')
  const doc = opened(sudoku)
  doc.edit({ ...sudoku, constraints: Array(2001).fill({ type: 'thermo', cells: [0, 1] }) })
  expect([doc.selected, doc.canUndo]).toEqual([sudoku, false])
  expect(notices.error).toContain('"constraints" has more than the limit of 2000')
})

test('a waiting puzzle is no undo step, and does not follow into another pack', () => {
  const doc = opened(stripes(4))
  doc.edit(stripes(5))
  doc.hold(stripes(6))
  doc.undo()
  expect(doc.wholePack.puzzles).toEqual([stripes(4), stripes(6)])
  doc.load({ title: 'B', puzzles: [] })
  expect([doc.hasWaiting, doc.wholePack.puzzles]).toEqual([false, []])
})
