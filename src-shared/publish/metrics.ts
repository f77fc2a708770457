import { clamp } from '@shared/base/lists'
import type { PublishOptions } from './options'
import { INCH, PRINT_RULES } from './print-rules'
import { TRIM_ADVICE, trimOf } from './trim'

/** The measurements of a book's design, which scales gently with its page and its boards. */
export function metricsFor({ trim, perPage }: PublishOptions, gutter: number) {
  const page = trimOf(trim)
  if (!page) throw new Error(`The trim must be ${TRIM_ADVICE}`)
  const scale = clamp(Math.min(page.width, page.height) / (6 * INCH), 0.7, 1.5)
  const typeOf = (size: number) => Math.max(PRINT_RULES.smallestType, size * Math.sqrt(scale))
  const slack = 0.2 * INCH * scale
  const outer = PRINT_RULES.outerMargin + slack
  const inner = gutter + slack
  const top = outer
  const folio = typeOf(8)
  const area = { width: page.width - outer - inner, height: page.height - top - outer - 3 * folio }
  const isCrowded = perPage > 2
  const heading = typeOf(perPage > 4 ? 9.5 : isCrowded ? 10.5 : 13)
  const body = typeOf(10)
  return {
    page,
    outer,
    inner,
    top,
    /** All but the margins and the running foot. */
    area,
    /** The length of a line of prose. */
    prose: Math.min(area.width, 38 * body),
    gap: 18 * scale,
    answerGap: 12 * scale,

    display: 32 * scale,
    section: 20 * scale,
    heading,
    body,
    small: typeOf(isCrowded ? 6 : 8),
    folio,
    leading: 1.45,

    /** The room over a puzzle, over an answer and at the start of a section. */
    head: heading * 2.1,
    answerHead: folio * 1.6,
    sectionHead: 44 * scale,
  }
}

export type Metrics = ReturnType<typeof metricsFor>
