import type { Pen } from '@shared/draw/scene'
import type { Example } from '@shared/families/kind'
import type { Puzzle } from '@shared/kinds'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { exampleFor } from '@shared/puzzles/puzzle'
import {
  baselineOf,
  drawBlocks,
  heightOf,
  paragraph,
  prose,
  spaced,
  together,
  type Block,
} from '../flow'
import type { Metrics } from '../metrics'
import { accentOf, flowedSection, type Section, type Setting } from '../page'
import { legibleCellOf, looseItem, placedInSquare, printBoard, sideFor } from '../print-board'
import { housePassages, passageText, ruleEntries, type RuleEntry } from '../rule-text'
import { numbersOf } from '../summaries'
import { GREY, shortened, widthOf, write } from '../type'

function drawArrow(pen: Pen, x: number, y: number, reach: number): void {
  pen.beginPath()
  pen.moveTo(x - reach, y)
  pen.lineTo(x + reach, y)
  pen.moveTo(x + 0.3 * reach, y - 0.7 * reach)
  pen.lineTo(x + reach, y)
  pen.lineTo(x + 0.3 * reach, y + 0.7 * reach)
  pen.strokeStyle = GREY
  pen.lineWidth = 1
  pen.lineCap = 'round'
  pen.stroke()
}

/** In multiples of the type's size. */
const NARROWEST_COLUMN = 13

/** A figure, with a caption and words at `beside`, or under it by `drop` lines if there is no room. */
export function figureBlocks(
  figure: Block,
  [caption, text]: string[],
  beside: { x: number; y: number; drop: number },
  { body, folio, leading, prose: width }: Metrics,
): Block[] {
  const size = Math.max(folio, 0.85 * body)
  const isBeside = width - beside.x >= NARROWEST_COLUMN * size
  const measure = { width: isBeside ? width - beside.x : width, leading }
  const words = [
    ...paragraph(caption, { size, bold: true }, measure),
    ...paragraph(text, { size, colour: GREY }, measure),
  ]
  if (!isBeside) return together([figure, ...spaced(beside.drop * size, words)])
  const draw = (pen: Pen) => {
    figure.draw(pen)
    drawBlocks(pen, words, beside.x, beside.y - size / 3)
  }
  return [{ height: Math.max(figure.height, beside.y + heightOf(words)), draw }]
}

/** The puzzle and its solution, with the reasoning. */
function exampleBlocks({ puzzle, solution, text }: Example<Puzzle>, setting: Setting): Block[] {
  const { options, metrics } = setting
  const { body, prose: width } = metrics
  const gap = 2.2 * body
  const legible = sideFor(puzzle, legibleCellOf(puzzle, options))
  const side = Math.min(Math.max(7.4 * body, legible), (width - gap) / 2)
  const item = looseItem(puzzle, solution)
  const boards: Block = {
    height: side,
    draw(pen) {
      printBoard(pen, options, placedInSquare(item, side), 'puzzle')
      drawArrow(pen, side + gap / 2, side / 2, gap / 5)
      printBoard(pen, options, placedInSquare(item, side, side + gap), 'solved')
    },
  }
  const beside = { x: 2 * side + gap + 1.3 * body, y: 0, drop: 0.5 }
  return figureBlocks(boards, ['Example', text], beside, metrics)
}

function entryBlocks(
  { name, items, passages }: Omit<RuleEntry, 'variant'>,
  { options, metrics }: Setting,
): Block[] {
  const { body, leading, prose: width, folio } = metrics
  const nameType = { size: 1.1 * body, bold: true, colour: accentOf(options) }
  const indent = widthOf(name, nameType) + body
  const numbersType = { size: folio, colour: GREY }
  const numbers = shortened(numbersOf(items, 4), numbersType, width - indent)
  const heading: Block = {
    height: leading * nameType.size,
    keeps: true,
    draw(pen) {
      write(pen, name, 0, baselineOf(nameType, leading), nameType)
      write(pen, numbers, indent, baselineOf(nameType, leading), numbersType)
    },
  }
  // A passage with paragraphs of its own needs more room above it than those have.
  const roomAbove = (text: string) => (text.includes('\n') ? 1.4 : 0.3) * body
  const textOf = (text: string, i: number) =>
    spaced(i > 0 ? roomAbove(text) : 0, prose(text, { size: body }, { width, leading }))
  return [heading, ...passages.map(passageText).flatMap(textOf)]
}

function houseBlocks(setting: Setting): Block[] {
  const items = setting.items.filter(({ puzzle }) => houseRulesOf(puzzle))
  const entry = { name: 'House rules', items, passages: housePassages(items) }
  return items.length > 0 ? spaced(2 * setting.metrics.body, entryBlocks(entry, setting)) : []
}

/** A book that is to have no rules still needs its house rules. */
export function rulesSection(setting: Setting): Section | false {
  const { items, options, metrics } = setting
  const shown = new Set<Example<Puzzle>>()
  const blocks = (options.rules ? ruleEntries(items, options) : []).flatMap((entry) => {
    const text = entryBlocks(entry, setting)
    const example = entry.items[0].example ?? exampleFor(entry.items[0].puzzle)
    if (!options.examples || !example || shown.has(example)) return spaced(1.2 * metrics.body, text)
    shown.add(example)
    const worked = spaced(0.8 * metrics.body, exampleBlocks(example, setting))
    const whole = [...text, ...worked]
    const fitsOnAPage = heightOf(whole) <= metrics.area.height - metrics.sectionHead
    return spaced(2 * metrics.body, fitsOnAPage ? together(whole) : whole)
  })
  const all = [...blocks, ...houseBlocks(setting)]
  return all.length > 0 && flowedSection('rules', 'How to play', all, metrics)
}
