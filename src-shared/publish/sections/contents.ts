import { baselineOf, drawBlocks, heightOf, paragraph, type Block } from '../flow'
import { accentOf, flowedSection, type Page, type Section, type Setting } from '../page'
import { directed, GREY, widthOf, write, type Type } from '../type'

/** `numberOf` is not asked until a page is drawn, since the contents move what follows them. */
export function contentsSection(
  sections: Section[],
  numberOf: (page: Page) => number,
  { options, metrics }: Setting,
): Section {
  const { area, body, folio, leading } = metrics
  const type: Type = { size: 1.1 * body }
  const numberType = { ...type, bold: true, colour: accentOf(options) }
  const last = Math.max(0, ...sections.map(({ entry }) => entry?.number ?? 0))
  const indent = last && widthOf('0'.repeat(String(last).length), numberType) + body
  const measure = { x: indent, width: area.width - indent - 3.5 * type.size, leading }
  const base = baselineOf(type, leading)
  const blocks = sections.flatMap<Block>(({ entry, pages: [first] }) => {
    if (!entry) return []
    const { name, number, detail = '' } = entry
    const lines = [
      ...paragraph(directed(name), { ...type, bold: !!number }, { ...measure, mostLines: 3 }),
      ...paragraph(detail, { size: folio, colour: GREY }, measure),
    ]
    return {
      height: heightOf(lines),
      above: body,
      draw(pen) {
        write(pen, String(number ?? ''), 0, base, numberType)
        drawBlocks(pen, lines, 0, 0)
        if (options.pageNumbers)
          write(pen, String(numberOf(first)), area.width, base, { ...type, align: 'right' })
      },
    }
  })
  return {
    pages: flowedSection('contents', 'Contents', blocks, metrics).pages,
    startsOnRight: true,
  }
}
