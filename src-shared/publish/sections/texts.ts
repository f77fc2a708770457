import { drawBlocks, heightOf, paginate, paragraph, prose, spaced, type Block } from '../flow'
import type { Metrics } from '../metrics'
import { flowedSection, type Section, type SectionName, type Setting } from '../page'
import { directed, tidied } from '../type'

/** Pages with no heading or number. `drop` is the share of the spare room that goes above the text. */
function bare(section: SectionName, blocks: Block[], { area }: Metrics, drop: number): Section {
  const pages = paginate(blocks, area.height, 0)
  const topOf = (some: Block[]) => (pages.length > 1 ? 0 : drop * (area.height - heightOf(some)))
  return {
    pages: pages.map((some) => ({ section, draw: (pen) => drawBlocks(pen, some, 0, topOf(some)) })),
  }
}

/** The digits and hyphens, whether or not the setter typed "ISBN" before them. */
export const isbnOf = (text: string): string => tidied(text).replace(/^ISBN(?:-1[03]\b)?:? ?/i, '')

export function copyrightSection({ title, options, metrics }: Setting): Section {
  const type = { size: metrics.folio }
  const measure = { width: Math.min(metrics.area.width, 36 * type.size), leading: metrics.leading }
  const isbn = isbnOf(options.isbn)
  const notices = [
    ...prose(options.copyright, type, measure),
    ...spaced(0.8 * type.size, paragraph(isbn && `ISBN ${isbn}`, type, measure)),
  ]
  if (notices.length === 0) return { pages: [] }
  const name = paragraph(directed(title), { ...type, bold: true }, measure)
  return bare('copyright', [...name, ...spaced(0.8 * type.size, notices)], metrics, 1)
}

export function introductionSection({ options, metrics }: Setting): Section {
  const { body, leading, prose: width } = metrics
  const blocks = prose(options.introduction, { size: body }, { width, leading })
  return flowedSection('introduction', 'Introduction', blocks, metrics)
}

export function closingSection({ options, metrics }: Setting): Section {
  const { area, body, leading } = metrics
  const width = Math.min(area.width, 30 * body)
  const measure = { x: (area.width - width) / 2, width, leading }
  const blocks = prose(options.closing, { size: 1.1 * body, align: 'center' }, measure)
  return bare('closing', blocks, metrics, 0.35)
}
