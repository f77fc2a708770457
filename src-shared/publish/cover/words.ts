import { clamp } from '@shared/base/lists'
import { isDark } from '@shared/draw/ink'
import { INK, PAPER, type Pen } from '@shared/draw/scene'
import { headline, paragraph, spaced, type Block } from '../flow'
import type { Setting } from '../page'
import { fillRounded } from '../shapes'
import { summaryOf } from '../summaries'
import { shortened, typeset, widthOf, write, type Type } from '../type'

export interface Colours {
  ground: string
  ink: string
  /** For the lines that matter less. */
  accent: string
}

/** A cover's sizes are given for a 6 × 9 in book. */
export function scaleOf({ metrics: { page, smallest } }: Setting) {
  const unit = Math.min(page.width / 432, page.height / 648)
  return {
    unit,
    margin: Math.max(27, 38 * unit),
    sized: (size: number) => Math.max(smallest, size * unit),
  }
}

export const titleType = ({ options }: Setting, size: number, colour: string): Type => ({
  size,
  bold: true,
  colour,
  face: options.coverFont ?? undefined,
})

/** They keep `inset` margins from each side. */
export function frontWords(
  setting: Setting,
  { ink, accent }: Colours,
  align: Type['align'],
  inset = 1,
) {
  const { title, items, options, metrics } = setting
  const { unit, margin, sized } = scaleOf(setting)
  const width = metrics.page.width - 2 * inset * margin
  const line = (text: string, type: Type, mostLines: number) =>
    paragraph(typeset(text), { ...type, align }, { width, leading: 1.28, mostLines })
  const summary = [summaryOf(items, options), options.largePrint && 'Large print'].filter(Boolean)
  // A display face is narrower, and is drawn to be seen larger.
  const size = sized(options.coverFont ? 62 : 52) / inset
  return {
    margin,
    width,
    title: [
      ...headline(title, { ...titleType(setting, size, ink), align }, width, metrics.smallest),
      ...spaced(10 * unit, line(options.subtitle, { size: sized(17), colour: ink }, 3)),
    ],
    summary: line(summary.join(' · '), { size: sized(15), bold: true, colour: accent }, 2),
    author: line(options.author, { size: sized(18), colour: ink }, 2),
  }
}

export const stacked = (gap: number, ...parts: Block[][]): Block[] =>
  parts.flatMap((part) => spaced(gap, part))

/** A disc with the volume's number, at the right edge of the front, with its top at `top`. */
export function drawBadge(pen: Pen, setting: Setting, colours: Colours, top: number): void {
  const { ground, accent } = colours
  const volume = typeset(setting.options.volume)
  if (!volume) return
  const { margin, sized } = scaleOf(setting)
  const radius = sized(36)
  const [x, y] = [setting.metrics.page.width - 0.7 * margin - radius, top + radius]
  const fillDisc = (reach: number, colour: string) =>
    fillRounded(
      pen,
      { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach },
      reach,
      colour,
    )
  fillDisc(1.07 * radius, ground)
  fillDisc(radius, accent)
  const ink = isDark(accent) ? PAPER : INK
  const fitting = (1.5 * radius) / widthOf(volume, titleType(setting, 1, ink))
  const type: Type = {
    ...titleType(setting, clamp(fitting, radius / 3.5, radius), ink),
    align: 'center',
  }
  const label: Type = { size: 0.25 * radius, bold: true, colour: ink, align: 'center' }
  write(pen, 'VOLUME', x, y - 0.38 * radius, label)
  write(pen, shortened(volume, type, 1.55 * radius), x, y + 0.2 * radius + 0.36 * type.size, type)
}
