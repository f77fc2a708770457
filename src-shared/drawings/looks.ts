import { onPaper } from '@shared/base/colour'
import type { Grid } from '@shared/base/grid'
import { ascending, groupBy } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { nameOfColour } from '@shared/board/colour-names'
import type { Decoration } from '@shared/board/decorations'
import { figureOf, shadeOf, spanOf } from '@shared/draw/figures'
import { lineMotifs } from './line-motifs'
import { markMotifs } from './mark-motifs'
import { FORMS, type Motif, type Piece } from './motif'

/** All the motifs of one form and colour, which stand for one rule or for none. */
export type Look = [Motif, ...Motif[]]

function areaMotifs(part: Decoration): Motif[] {
  const { type, text = '' } = part
  const cells = ascending(part.cells)
  if (type === 'shade')
    return cells.map((cell) => ({
      form: 'shade',
      colour: onPaper(shadeOf(part)),
      cells: [cell],
      parts: [part],
    }))
  return type === 'cage' && /^\d{0,4}$/.test(text)
    ? [{ form: text ? 'total' : 'cage', cells, text, parts: [part] }]
    : []
}

export function looksIn(grid: Grid, decorations: readonly Decoration[]): Look[] {
  const pieces = decorations.flatMap((part): Piece[] => {
    const figure = figureOf(grid, part)
    if (!figure) return []
    const { middle, side } = spanOf(figure.points)
    return [{ ...figure, part, middle, side: side + 2 * (figure.radius ?? 0) }]
  })
  const lines = lineMotifs(grid, pieces)
  const onLines = new Set(lines.flatMap(({ parts }) => parts))
  const motifs = [
    ...decorations.flatMap(areaMotifs),
    ...lines,
    ...markMotifs(
      grid,
      pieces.filter(({ part }) => !onLines.has(part)),
    ),
  ]
  return [...groupBy(motifs, ({ form, colour }) => `${form} ${colour}`).values()] as Look[]
}

/** "4 green lines", say. */
export function lookName([{ form, colour }, ...others]: Look): string {
  const [noun, ...rest] = FORMS[form].split(/(?= (?:with|from|between|on|outside))/)
  const name = [colour && nameOfColour(colour), form === 'shade' ? 'cell' : noun]
    .filter(Boolean)
    .join(' ')
  return plural(others.length + 1, name) + rest.join('')
}
