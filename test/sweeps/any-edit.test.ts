import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as v from 'valibot'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { resourceFile } from '@main/system/paths'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { toolState } from '@renderer/document/tool-state.svelte'
import { view } from '@renderer/document/view.svelte'
import { activeTool, editingInput } from '@renderer/features/edit/editing'
import { ANCHORS, resizedEntry } from '@renderer/features/edit/resizing'
import { toolsOf } from '@renderer/features/edit/tools'
import { readCopied } from '@renderer/features/selection/clip'
import { copiedFrom, lifted, pasted } from '@renderer/features/selection/floating'
import { SELECT_TOOL, selection } from '@renderer/features/selection/selection.svelte'
import { canSelect } from '@renderer/features/selection/shapes'
import { editorOf, loadEditor } from '@renderer/kinds'
import { Drag } from '@renderer/ui/board/gesture'
import { SYMMETRIES } from '@shared/base/cell-map'
import { cellsOf, columnOf, rowOf, SIDES } from '@shared/base/grid'
import { withDesign } from '@shared/board/design'
import { SYMMETRY_NAMES } from '@shared/board/symmetry'
import { KIND_NAMES, rulesOf } from '@shared/kinds'
import { blankPuzzle, gridOf, puzzleSchema, resized, transformed } from '@shared/puzzles/puzzle'
import { STARTER_PACKS } from '@shared/puzzles/starter-packs'

// The real editors, with no window. Their icons would take half a minute to compile.
vi.hoisted(() => vi.stubGlobal('navigator', { platform: 'Linux' }))
vi.mock('@renderer/bridge', () => ({}))

const STARTERS = Object.keys(STARTER_PACKS)
  .flatMap(
    (name) => JSON.parse(readFileSync(resourceFile('packs', `${name}.regent`), 'utf8')).puzzles,
  )
  .filter((puzzle) => gridOf(puzzle).width <= 16)

/** Every starter's constraints on one board, so that each edit meets each type. */
const CROWDED = {
  ...blankPuzzle('sudoku'),
  constraints: STARTERS.filter(({ size }) => size === 9).flatMap(
    ({ constraints = [] }) => constraints,
  ),
}
const anyOf = (boards) =>
  boards.some(({ kind }) => kind === 'sudoku')
    ? fc.oneof(fc.constantFrom(...boards), fc.constant(CROWDED))
    : fc.constantFrom(...boards)

const faultsOf = (puzzle) =>
  (v.safeParse(puzzleSchema, puzzle).issues ?? []).map(({ message }) => message)

const index = fc.nat(9999)
const nth = (list, at) => list[at % list.length]
const cellAt = (at) => nth(cellsOf(gridOf(doc.selected)), at)
const KEYS = [...'0123456789+-x/?[] rlyam', 'Delete', 'Backspace', '16', '99999999999999999999']

function drag({ tool, cells, secondary, adds, x, y, margin }) {
  const puzzle = doc.selected
  const grid = gridOf(puzzle)
  if (tool !== null) view.toolIds[puzzle.kind] = nth(toolsOf(puzzle), tool).id
  const { takesMargin, crossesCorners } = activeTool(puzzle)
  const [first, ...rest] = cells.map(cellAt)
  const isOutside = margin && takesMargin
  const cell = isOutside ? first - columnOf(grid, first) : first
  const at = { x: isOutside ? -x : columnOf(grid, cell) + x, y: rowOf(grid, cell) + y }
  const gesture = editingInput(puzzle).begin({ cell, secondary, adds, at })
  new Drag(grid, gesture, cell, crossesCorners).moveThrough(rest)
  view.cursor = cell
}

function paste({ from, cells }) {
  const [puzzle, editor] = [doc.selected, editorOf(doc.selected)]
  if (!canSelect(editor) || !canSelect(editorOf(from))) return
  const all = cellsOf(gridOf(from))
  const [start, end] = cells.map((at) => nth(all, at)).sort((a, b) => a - b)
  const text = JSON.stringify(copiedFrom(lifted(editorOf(from), from, all.slice(start, end + 1))))
  const floating = pasted(editor, puzzle, readCopied(text))
  view.toolIds[puzzle.kind] = SELECT_TOOL
  if (floating) doc.edit(selection.placed(floating))
}

function resize({ width, height, anchor }) {
  const { min, square } = rulesOf(doc.selected).sizes
  const grid = { width: Math.max(width, min), height: Math.max(square ? width : height, min) }
  const { max } = rulesOf(doc.selected).sizes
  if (Math.max(grid.width, grid.height) <= max) doc.edit(resizedEntry(doc.entry, grid, anchor))
}

function choose({ at }) {
  const choices = editorOf(doc.selected).choices?.(doc.selected, toolState, (next) =>
    doc.edit(next),
  )
  if (!choices?.length) return
  view.toolIds[doc.selected.kind] = nth(choices, at).toolId
  nth(choices, at).choose()
}

const within = fc.constantFrom(0.05, 0.5, 0.95)
const side = fc.integer({ min: 2, max: 16 })
const rarely = fc.constantFrom(false, false, false, true)

/** What a setter can do to a board: how often, with what, and how the window does it. */
const EDITS = {
  drag: [
    8,
    {
      tool: fc.option(index, { freq: 2 }),
      cells: fc.array(index, { minLength: 1, maxLength: 4 }),
      secondary: rarely,
      adds: rarely,
      margin: rarely,
      x: within,
      y: within,
    },
    drag,
  ],
  type: [
    4,
    { keys: fc.array(fc.constantFrom(...KEYS), { minLength: 1, maxLength: 4 }) },
    ({ keys }) => keys.forEach((key) => editingInput(doc.selected).type(key, cellAt(view.cursor))),
  ],
  nudge: [1, { to: fc.constantFrom(...SIDES) }, ({ to }) => editingInput(doc.selected).nudge(to)],
  choose: [2, { at: index }, choose],
  paste: [2, { from: anyOf(STARTERS), cells: fc.tuple(index, index) }, paste],
  resize: [
    2,
    { width: side, height: side, anchor: fc.constantFrom(...Object.keys(ANCHORS)) },
    resize,
  ],
  turn: [
    2,
    { by: fc.constantFrom(...SYMMETRIES) },
    ({ by }) => doc.edit(selection.turned(by) ?? transformed(doc.selected, by)),
  ],
  symmetry: [
    1,
    { to: fc.constantFrom(...SYMMETRY_NAMES) },
    ({ to }) => doc.edit(withDesign(doc.selected, 'symmetry', to)),
  ],
  undo: [1, {}, () => doc.undo()],
}

const anyEdit = fc.oneof(
  ...Object.entries(EDITS).map(([name, [weight, fields]]) => ({
    weight,
    arbitrary: fc.record({ name: fc.constant(name), ...fields }),
  })),
)

beforeAll(() => Promise.all(KIND_NAMES.map(loadEditor)))

describe.each(KIND_NAMES)('%s', (kind) => {
  const boards = [blankPuzzle(kind), ...STARTERS.filter((puzzle) => puzzle.kind === kind)]

  test('no run of strokes, keys, pastes, turns and resizes makes an invalid puzzle', () => {
    let changes = 0
    fc.assert(
      fc.property(
        anyOf(boards),
        fc.array(anyEdit, { minLength: 1, maxLength: 25, size: 'max' }),
        (puzzle, edits) => {
          doc.load({ title: '', puzzles: [puzzle] })
          Object.assign(view, { toolIds: {}, cursor: 0, tab: 'rules' })
          Object.assign(toolState, {
            region: 0,
            typed: null,
            constraintType: undefined,
            chosen: undefined,
          })
          selection.select([])
          selection.wantedMode = 'rectangle'
          notices.error = null
          for (const edit of edits) {
            const before = doc.selected
            EDITS[edit.name][2](edit)
            expect([notices.error, ...faultsOf(doc.selected)]).toEqual([null])
            if (doc.selected !== before) changes++
          }
        },
      ),
      { numRuns: 200 },
    )
    expect(changes).toBeGreaterThan(100)
  })

  test('every starter is valid when cleared, and at every size', () => {
    const { min, max } = rulesOf(boards[0]).sizes
    for (const puzzle of boards) {
      expect(faultsOf(rulesOf(puzzle).cleared(puzzle))).toEqual([])
      for (let width = min; width <= Math.min(max, 16); width++)
        expect(faultsOf(resized(puzzle, { width, height: width })), puzzle.title).toEqual([])
    }
  })
})
