import { clamp } from '@shared/base/lists'
import type { PublishOptions } from './options'
import { INCH, PRINT_RULES, smallestTypeOf } from './print-rules'
import { TRIM_ADVICE, trimOf } from './trim'

/** The measurements of a book's design, which scales gently with its page and its boards. */
export function metricsFor(options: PublishOptions, gutter: number) {
  const { trim, perPage, largePrint } = options
  const page = trimOf(trim)
  if (!page) throw new Error(`The trim must be ${TRIM_ADVICE}`)
  const scale = clamp(Math.min(page.width, page.height) / (6 * INCH), 0.7, 1.5)
  const smallest = smallestTypeOf(options)
  const typeOf = (size: number) => Math.max(smallest, size * Math.sqrt(scale))
  const slack = 0.2 * INCH * scale
  const outer = PRINT_RULES.outerMargin + slack
  const inner = gutter + slack
  const top = outer
  const folio = typeOf(8)
  /** From the type area down to the baseline of the running foot. */
  const foot = (largePrint ? 1.8 : 2.8) * folio
  const area = {
    width: page.width - outer - inner,
    height: page.height - top - outer - foot - 0.2 * folio,
  }
  const isCrowded = perPage > 2
  const heading = largePrint ? 1.25 * smallest : typeOf(perPage > 4 ? 9.5 : isCrowded ? 10.5 : 13)
  const body = typeOf(10)
  const section = Math.max(20 * scale, 1.5 * smallest)
  return {
    page,
    outer,
    inner,
    top,
    foot,
    /** All but the margins and the running foot. */
    area,
    /** The length of a line of prose. */
    prose: Math.min(area.width, 38 * body),
    gap: 18 * scale,
    answerGap: 12 * scale,

    display: Math.min(32 * scale, area.height / 12),
    section,
    heading,
    body,
    small: typeOf(isCrowded ? 6 : 8),
    folio,
    smallest,
    leading: largePrint ? 1.35 : 1.45,

    /** The room over a puzzle, over an answer and at the start of a section. */
    head: heading * 2.1,
    answerHead: folio * 1.6,
    sectionHead: 2.2 * section,
  }
}

export type Metrics = ReturnType<typeof metricsFor>
