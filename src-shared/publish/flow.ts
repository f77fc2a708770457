import { sum } from '@shared/base/lists'
import { drawAt, type Pen } from '@shared/draw/scene'
import { balanced, directed, typeset, widthOf, wrapped, write, type Type } from './type'

/** Something that takes room down a page, and is never split. */
interface Flowing {
  height: number
  /** Space before it, which the top of a page does without. */
  above?: number
  /** Whether it stays on the page of what follows. */
  keeps?: boolean
}

export interface Block extends Flowing {
  /** Its top is at 0. */
  draw(pen: Pen): void
}

export interface Measure {
  x?: number
  width: number
  /** From baseline to baseline, as a share of the type's size. */
  leading: number
  mostLines?: number
}

export const heightOf = (blocks: readonly Flowing[]): number =>
  sum(blocks.map(({ height, above = 0 }, i) => height + (i > 0 ? above : 0)))

export const spaced = <B extends Flowing>(above: number, blocks: B[]): B[] =>
  blocks.map((block, i) => (i === 0 ? { ...block, above } : block))

/** Blocks that share a page, if one can hold them all. */
export const together = <B extends Flowing>(blocks: B[]): B[] =>
  blocks.map((block, i) => ({ ...block, keeps: i < blocks.length - 1 }))

/** Where the baseline lies in a line, so that its capitals are in the middle. */
export const baselineOf = ({ size }: Type, leading: number): number => size * (leading / 2 + 0.36)

const ALONG = { left: 0, center: 0.5, right: 1 }

/** A block for each line. Neither the first nor the last is left alone on a page. */
export function paragraph(text: string, type: Type, measure: Measure): Block[] {
  const { x = 0, width, leading, mostLines } = measure
  const at = x + width * ALONG[type.align ?? 'left']
  const room = type.align === 'center' ? balanced(text, type, width) : width
  return wrapped(text, type, room, mostLines).map((line, i, { length }) => ({
    height: leading * type.size,
    keeps: i < length - 1 && (i === 0 || i === length - 2),
    draw: (pen) => write(pen, line, at, baselineOf(type, leading), type),
  }))
}

/** The user's text. A line break is kept, and a blank line starts a paragraph. */
export const prose = (text: string, type: Type, measure: Measure): Block[] =>
  text.split(/\n\s*\n/).flatMap((part) =>
    spaced(
      0.8 * type.size,
      part.split('\n').flatMap((line) => paragraph(typeset(line), type, measure)),
    ),
  )

/** A title, as large as lets it take three lines and break no word. */
export function headline(text: string, type: Type, width: number, smallest: number): Block[] {
  const types = [1, 0.88, 0.76, 0.64, 0.5].map((share) => ({
    ...type,
    size: Math.max(smallest, share * type.size),
  }))
  const fits = (each: Type) =>
    text.split(' ', 50).every((word) => widthOf(word, each) <= width) &&
    wrapped(text, each, width, 4).length <= 3
  const fitted = types.find(fits) ?? types[types.length - 1]
  return paragraph(directed(text), fitted, { width, leading: 1.14, mostLines: 5 })
}

export function drawBlocks(pen: Pen, blocks: readonly Block[], x: number, top: number): void {
  let y = top
  blocks.forEach(({ above = 0, height, draw }, i) => {
    if (i > 0) y += above
    drawAt(pen, x, y, () => draw(pen))
    y += height
  })
}

/** Fills pages in order. The first has less room by `head`, for the heading that is on it. */
export function paginate<B extends Flowing>(blocks: B[], height: number, head: number): B[][] {
  const runs: B[][] = []
  blocks.forEach((block, i) => {
    if (blocks[i - 1]?.keeps) runs[runs.length - 1].push(block)
    else runs.push([block])
  })
  const pieces = runs.flatMap((run) =>
    heightOf(run) > height - head ? run.map((block) => [block]) : [run],
  )
  const pages: B[][] = []
  for (const piece of pieces) {
    const page = pages.at(-1)
    const room = height - (pages.length === 1 ? head : 0)
    if (page && heightOf([...page, ...piece]) <= room) page.push(...piece)
    else pages.push(piece)
  }
  return pages
}
