import { chaptersOf, hasChapters, type Chapter } from './chapters'
import { authorOf, type Edition } from './edition'
import { metricsFor } from './metrics'
import { pageNumbersIn, type Book, type Page, type Section, type Setting } from './page'
import { isRightHand, PRINT_RULES } from './print-rules'
import { answersSection } from './sections/answers'
import { contentsSection } from './sections/contents'
import { hintsSection } from './sections/hints'
import { chapterSection } from './sections/puzzles'
import { rulesSection } from './sections/rules'
import { strategySection } from './sections/strategy'
import { closingSection, copyrightSection, introductionSection } from './sections/texts'
import { titleSection } from './sections/title'
import { tidied } from './type'

const present = (sections: (Section | false)[]) =>
  sections.flatMap((section) => (section && section.pages.length > 0 ? section : []))

function pagesOf(chapters: Chapter[], setting: Setting): Page[] {
  const { options } = setting
  const pages: Page[] = []
  const body = present([
    introductionSection(setting),
    rulesSection(setting),
    options.strategy && strategySection(setting),
    ...chapters.map((chapter, i) => chapterSection(chapter, i + 1, setting)),
    options.hints && hintsSection(setting),
    options.answers && answersSection(setting),
    closingSection(setting),
  ])
  const front = present([
    options.titlePage && titleSection(setting),
    copyrightSection(setting),
    (options.contents ?? hasChapters(chapters)) &&
      contentsSection(body, (page) => pages.indexOf(page) + 1, setting),
  ])
  for (const section of [...front, ...body]) {
    if (section.startsOnRight && !isRightHand(pages.length + 1)) pages.push({ section: 'blank' })
    for (const page of section.pages) pages.push(page)
  }
  // The last leaf has a back too, which the printer counts in the spine.
  if (isRightHand(pages.length)) pages.push({ section: 'blank' })
  return pages
}

/** A wider gutter can add pages, which can call for a wider gutter still. */
function bound(
  unbound: Omit<Setting, 'metrics'>,
  lay: (setting: Setting) => Page[],
  [gutter, ...wider] = PRINT_RULES.gutters,
): Setting & { pages: Page[] } {
  const setting = { ...unbound, metrics: metricsFor(unbound.options, gutter.width) }
  const pages = lay(setting)
  if (pages.length <= gutter.upToPages || wider.length === 0) return { ...setting, pages }
  const enough = wider.findIndex(({ upToPages }) => pages.length <= upToPages)
  return bound(unbound, lay, wider.slice(enough))
}

/** Decides what goes where. It needs no canvas, so the preview and the PDF cannot disagree. */
export function layOutBook(edition: Edition): Book {
  const chapters = chaptersOf(edition)
  const unbound = {
    title: tidied(edition.pack.title) || 'Puzzles',
    options: { ...edition.options, author: authorOf(edition) },
    items: chapters.flatMap(({ items }) => items),
  }
  const book = bound(unbound, (setting) => pagesOf(chapters, setting))
  return { ...book, pageOf: pageNumbersIn(book.pages) }
}

/** The answers alone, which still give the pages of their puzzles in the book. */
export function layOutAnswers(edition: Edition): Book {
  const book = layOutBook(edition)
  return { ...book, ...bound(book, (setting) => answersSection(setting).pages) }
}
