import * as v from 'valibot'
import type { PackDetails } from '@shared/puzzles/pack'
import { DEFAULT_PUBLISH_OPTIONS, STORED, type Layout, type PublishOptions } from './options'

/*
 * A pack keeps its book's options under `book`, and its worksheet's under `book.worksheet`. A stored
 * file may use a key for something else, so a value of another shape is kept, and counts as absent.
 */

type Choices = Partial<PublishOptions>
type Keyed = Record<string, unknown>

const isKeyed = (value: unknown): value is Keyed =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function choicesIn(value: unknown): Choices {
  if (!isKeyed(value)) return {}
  const usable = Object.entries(STORED).filter(
    ([key, schema]) => value[key] !== undefined && v.is(schema, value[key]),
  )
  return Object.fromEntries(usable.map(([key]) => [key, value[key]]))
}

export const LARGE_PRINT_PAGE = { trim: '8.5x11', perPage: 1 } as const

/** Where a layout begins. `isDesigned` is false for a book that was never set up. */
function usualFor(layout: Layout, isDesigned: boolean, largePrint?: boolean): Choices {
  if (layout === 'worksheet') return { trim: 'a4', perPage: 6 }
  return { examples: isDesigned, ...(largePrint && LARGE_PRINT_PAGE) }
}

/** What was `chosen` comes before what the pack holds, and that before what is `usual`. */
export function optionsFor(
  { book }: PackDetails,
  layout: Layout,
  chosen: Choices = {},
  usual: Choices = {},
): PublishOptions {
  const stored = choicesIn(layout === 'book' ? book : isKeyed(book) && book.worksheet)
  const isDesigned = isKeyed(book) && Object.keys(book).some((key) => key !== 'worksheet')
  const asked = { ...stored, ...chosen }
  return {
    ...DEFAULT_PUBLISH_OPTIONS,
    ...usualFor(layout, isDesigned, asked.largePrint),
    ...usual,
    ...asked,
    layout,
  }
}

/** A value of another shape that is in the way moves to `former`. */
const keyedFrom = (value: unknown): Keyed =>
  isKeyed(value) ? value : value === undefined ? {} : { former: value }

/** The pack's `book` after `changes`. It also takes on whatever of `usual` it does not yet say. */
export function bookWith(
  details: PackDetails,
  layout: Layout,
  changes: Choices,
  usual: Choices = {},
): Keyed {
  const changed = (old: unknown) => ({ ...choicesIn(usual), ...keyedFrom(old), ...changes })
  if (layout === 'book') return changed(details.book)
  const book = keyedFrom(details.book)
  return { ...book, worksheet: changed(book.worksheet) }
}
