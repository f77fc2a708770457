import { plural } from '@shared/base/words'
import type { KeyStep } from '@shared/puzzles/key-steps'
import type { Item } from '../edition'
import { baselineOf, paragraph, spaced, together, type Block } from '../flow'
import { accentOf, flowedSection, type Section, type Setting } from '../page'
import { GREY, widthOf, write } from '../type'

/** The first of a puzzle's lines has its number. */
type Line = Block & { number?: number }

const HOW_TO_READ =
  'Each puzzle’s hints are in the order in which you would come to them, so read only as far as you need. The boards have their rows and columns numbered: r2c5 is row 2, column 5.'

function sentenceOf({ text, settled, isHardest }: KeyStep, i: number): string {
  if (!isHardest) return `${i > 0 ? 'Later: ' : ''}${text}`
  const when = settled > 0 ? `, with ${plural(settled, 'cell')} settled` : ''
  return `The hardest step${when}: ${text}`
}

export function hintsSection({ items, options, metrics }: Setting): Section {
  const { area, body, folio, leading } = metrics
  const type = { size: Math.max(folio, 0.88 * body) }
  const numberType = { ...type, bold: true, colour: accentOf(options) }
  const indent = widthOf('0'.repeat(String(items.length).length), numberType) + type.size
  const measure = { x: indent, width: Math.min(area.width - indent, 48 * type.size), leading }

  function entryOf({ number, keySteps = [] }: Item): Line[] {
    const lines = keySteps.flatMap((step, i) =>
      spaced(0.2 * type.size, paragraph(sentenceOf(step, i), type, measure)),
    )
    if (lines.length === 0) return []
    const label: Line = {
      number,
      height: 0,
      above: 0.7 * type.size,
      draw: (pen) => write(pen, String(number), 0, baselineOf(type, leading), numberType),
    }
    return together([label, ...spaced(0, lines)])
  }

  const entries = items.flatMap(entryOf)
  if (entries.length === 0) return { pages: [] }
  const width = indent + measure.width
  const note = paragraph(HOW_TO_READ, { ...type, colour: GREY }, { width, leading })
  const blocks: Line[] = [...note, ...spaced(1.4 * type.size, entries)]
  return flowedSection('hints', 'Hints', blocks, metrics, (some) => ({
    hinted: some.flatMap(({ number }) => number ?? []),
  }))
}
