import type { Pen } from '@shared/draw/scene'
import type { Item } from './edition'
import { drawBlocks, paginate, type Block } from './flow'
import type { Metrics } from './metrics'
import type { PublishOptions } from './options'
import type { Size } from './trim'
import { BLACK } from './type'

/** Measured from the top left corner of the type area. */
export interface Box extends Size {
  x: number
  y: number
}

/** Where a board lies. Its heading goes above the box, and its caption below. */
export interface Placed extends Box {
  item: Item
  /** The room round the box that the board may also draw in. */
  overhang: number
  /** The size of the type that numbers its rows and columns, if any does. */
  labelSize?: number
}

/** The setter's picture, decoded, and tied to the canvas that the page is drawn on. */
export interface Illustration extends Size {
  drawIn(box: Box): void
}

export type SectionName =
  | 'title'
  | 'copyright'
  | 'contents'
  | 'introduction'
  | 'rules'
  | 'strategy'
  | 'chapter'
  | 'puzzles'
  | 'hints'
  | 'answers'
  | 'closing'
  | 'blank'

export interface Page {
  section: SectionName
  /** Over the first page of a section. */
  heading?: string
  /** What a right-hand page says at its foot. A page with none shows no number either. */
  foot?: string
  boards?: Placed[]
  /** The numbers of the puzzles whose hints begin here. */
  hinted?: number[]
  draw?(pen: Pen, picture?: Illustration): void
}

export interface Section {
  pages: Page[]
  /** Its line in the contents. */
  entry?: { name: string; number?: number; detail?: string }
  startsOnRight?: boolean
}

/** What every page is laid out from. */
export interface Setting {
  title: string
  options: PublishOptions
  metrics: Metrics
  /** In the order in which they are printed. */
  items: Item[]
}

/** A book, a worksheet, or the answers to either. */
export interface Book extends Setting {
  pages: Page[]
  /** The number of the page that has each puzzle, hint and answer, by the puzzle's number. */
  pageOf: Record<'puzzles' | 'hints' | 'answers', Map<number, number>>
}

export function pageNumbersIn(pages: Page[]): Book['pageOf'] {
  const pageOf: Book['pageOf'] = { puzzles: new Map(), hints: new Map(), answers: new Map() }
  pages.forEach(({ section, boards = [], hinted = [] }, i) => {
    for (const number of hinted) pageOf.hints.set(number, i + 1)
    for (const { item } of boards)
      pageOf[section === 'answers' ? section : 'puzzles'].set(item.number, i + 1)
  })
  return pageOf
}

export const accentOf = ({ monochrome }: PublishOptions): string => (monochrome ? BLACK : '#2f3fc4')

/** Blocks under a heading, on as many pages as they need. `more` adds to each page. */
export function flowedSection<B extends Block>(
  section: SectionName,
  name: string,
  blocks: B[],
  { area, sectionHead }: Metrics,
  more?: (blocks: B[]) => Partial<Page>,
): Section {
  const pages = paginate(blocks, area.height, sectionHead).map<Page>((some, i) => ({
    section,
    heading: i === 0 ? name : undefined,
    foot: name,
    draw: (pen) => drawBlocks(pen, some, 0, i === 0 ? sectionHead : 0),
    ...more?.(some),
  }))
  return { pages, entry: { name } }
}
