import { cheapest, groupBy } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { constraintRules } from '@shared/constraints'
import { outlineCells } from '@shared/draw/lines'
import { inCell, INK, type Pen, type Scene } from '@shared/draw/scene'
import { rulesOf } from '@shared/kinds'
import type { Lesson } from '@shared/puzzles/key-steps'
import { easiestFirst } from '@shared/puzzles/logic'
import { constraintsOf, gridOf } from '@shared/puzzles/puzzle'
import { kindNameOf, type Item } from '../edition'
import { paragraph, spaced, together, type Block } from '../flow'
import { accentOf, flowedSection, type Section, type Setting } from '../page'
import { legibleCellOf, placed, printBoard, sideFor } from '../print-board'
import { numbersOf } from '../summaries'
import { GREY } from '../type'
import { figureBlocks } from './rules'

const HOW_TO_READ =
  'These are the techniques that the puzzles in this book need, level by level. Each example is a moment from one of them, so look away from any that you mean to solve unaided. The outlined cells make the argument, and a corner flag marks what it decides. r2c5 is row 2, column 5.'

/** Pencil marks are about a quarter of a cell high. */
const NOTED_CELL = 3.6

interface Use {
  item: Item
  lesson: Lesson
}

function markStep(scene: Scene, { cells, targets }: Required<Lesson>['example'], colour: string) {
  if (cells.length < scene.visible.length) outlineCells(scene, cells, colour, 1.3 * scene.thickLine)
  for (const cell of targets)
    inCell(scene, cell, (pen) => {
      pen.moveTo(0.76, 0)
      pen.lineTo(1, 0)
      pen.lineTo(1, 0.24)
      pen.fillStyle = INK
      pen.fill()
    })
}

function exampleBlocks({ item, lesson: { example } }: Use, setting: Setting): Block[] {
  if (!example) return []
  const { options, metrics } = setting
  const { body, smallest, prose: width } = metrics
  const { puzzle } = item
  const hasDigits = rulesOf(puzzle).play.digits !== undefined
  const notes: number[] = []
  for (const [cell, mask] of example.notes) notes[cell] = mask
  const cell = Math.max(
    legibleCellOf(puzzle, options),
    hasDigits && notes.length > 0 ? NOTED_CELL * smallest : 1.4 * body,
  )
  const side = Math.min(sideFor(puzzle, cell) + 3 * smallest, width, 0.55 * metrics.area.height)
  const board = placed(item, { x: 0, y: 0, width: side, height: side }, smallest)
  const filling = { values: example.values, notes: example.values.map((_, at) => notes[at] ?? 0) }
  const picture: Block = {
    height: board.height + 2 * board.overhang,
    draw: (pen: Pen) =>
      printBoard(pen, options, board, {
        filling,
        over: (scene) => markStep(scene, example, accentOf(options)),
      }),
  }
  const beside = { x: side, y: board.overhang, drop: 0 }
  return figureBlocks(picture, [`From puzzle ${item.number}`, example.text], beside, metrics)
}

/** A small board, early in its solving, is the easiest to follow and gives least away. */
function costOf({ item, lesson: { example } }: Use): number {
  if (!example) return Infinity
  const settled = example.values.filter(Boolean).length
  return gridOf(item.puzzle).width ** 2 + settled + example.text.length / 10
}

function lessonBlocks(uses: Use[], isMixed: boolean, setting: Setting): Block[] {
  const { options, metrics } = setting
  const { body, folio, leading, prose: width } = metrics
  const best = cheapest(uses, costOf) ?? uses[0]
  const { technique, difficulty } = best.lesson
  // A clue's rule depends on the size of the board that is shown.
  const clue = constraintsOf(best.item.puzzle).find(
    (each) => constraintRules(each).label === technique,
  )
  const text = clue
    ? constraintRules(clue).instruction(clue, gridOf(best.item.puzzle).width, {})
    : best.lesson.text
  const kind = isMixed && kindNameOf(best.item.puzzle, options)
  const users = uses.map(({ item }) => item)
  const facts = [kind, options.difficulty && capitalized(difficulty), numbersOf(users, 4)]
  const measure = { width, leading }
  return spaced(
    2 * body,
    together([
      ...paragraph(technique, { size: 1.1 * body, bold: true, colour: accentOf(options) }, measure),
      ...paragraph(facts.filter(Boolean).join(' · '), { size: folio, colour: GREY }, measure),
      ...spaced(0.2 * body, paragraph(text, { size: body }, measure)),
      ...spaced(0.4 * body, exampleBlocks(best, setting)),
    ]),
  )
}

/** Each technique that the book's puzzles use, with a moment from one of them. */
export function strategySection(setting: Setting): Section {
  const { items, metrics } = setting
  const isMixed = groupBy(items, ({ puzzle }) => puzzle.kind).size > 1
  // Kinds that are solved with digits share their techniques.
  const families = groupBy(items, ({ puzzle }) => (rulesOf(puzzle).play.digits ? '' : puzzle.kind))
  const blocks = [...families.values()].flatMap((alike) => {
    const uses = alike.flatMap((item) => (item.lessons ?? []).map((lesson) => ({ item, lesson })))
    return [...groupBy(uses, ({ lesson }) => lesson.technique).values()]
      .sort(([a], [b]) => easiestFirst(a.lesson, b.lesson))
      .flatMap((some) => lessonBlocks(some, isMixed, setting))
  })
  if (blocks.length === 0) return { pages: [] }
  const { prose: width, leading, body, folio } = metrics
  const type = { size: Math.max(folio, 0.88 * body), colour: GREY }
  const note = paragraph(HOW_TO_READ, type, { width, leading })
  return flowedSection('strategy', 'Strategy', [...note, ...blocks], metrics)
}
