import * as v from 'valibot'
import type { PackDetails } from '@shared/puzzles/pack'
import {
  DEFAULT_PUBLISH_OPTIONS,
  OF_SITE,
  STORED,
  type Layout,
  type PublishOptions,
} from './options'

/*
 * A pack keeps its book's options under `book`, and its worksheet's under `book.worksheet`, and its
 * page's under `site`. A stored file may use a key for something else, so a value of another shape is kept, and counts as absent.
 */

type Choices = Partial<PublishOptions>
export type Keyed = Record<string, unknown>

export const isKeyed = (value: unknown): value is Keyed =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

function choicesIn(value: unknown, keys: v.ObjectEntries = STORED): Choices {
  if (!isKeyed(value)) return {}
  const usable = Object.entries(keys).filter(
    ([key, schema]) => value[key] !== undefined && v.is(schema as v.GenericSchema, value[key]),
  )
  return Object.fromEntries(usable.map(([key]) => [key, value[key]]))
}

export const siteIn = ({ site }: PackDetails): Choices => choicesIn(site, OF_SITE)

const LARGE_PRINT_PAGE = { trim: '8.5x11', perPage: 1 } as const

/** The choices that large print replaced in a book, but for any that were changed since. */
function beforeLargePrint(book: unknown): Choices {
  if (!isKeyed(book) || book.largePrint !== true) return {}
  const { trim, perPage } = choicesIn(book.beforeLargePrint)
  return {
    ...(trim && book.trim === LARGE_PRINT_PAGE.trim && { trim }),
    ...(perPage && book.perPage === LARGE_PRINT_PAGE.perPage && { perPage }),
  }
}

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
  const restored = layout === 'book' && chosen.largePrint === false && beforeLargePrint(book)
  // A book that may be on sale keeps its puzzles' numbers.
  const asked = { ...(stored.chapters && { rising: false }), ...stored, ...restored, ...chosen }
  return {
    ...DEFAULT_PUBLISH_OPTIONS,
    ...usualFor(layout, isDesigned, asked.largePrint),
    ...usual,
    ...asked,
    layout,
  }
}

/** A value of another shape that is in the way moves to `former`. */
export const keyedFrom = (value: unknown): Keyed =>
  isKeyed(value) ? value : value === undefined ? {} : { former: value }

/** Switching large print on takes a large page, and switching it off gives the old one back. */
function withLargePrint(
  book: Keyed,
  { trim, perPage, largePrint }: PublishOptions,
  isOn?: boolean,
): Keyed {
  if (isOn === undefined || isOn === largePrint) return book
  if (isOn) return { ...book, ...LARGE_PRINT_PAGE, beforeLargePrint: { trim, perPage } }
  const { beforeLargePrint: _, ...rest } = book
  return { ...rest, ...beforeLargePrint(book) }
}

/** The pack's `book` after `changes`. It also takes on whatever of `usual` it does not yet say. */
export function bookWith(
  details: PackDetails,
  layout: Layout,
  changes: Choices,
  usual: Choices = {},
): Keyed {
  const changed = (old: unknown) => ({ ...choicesIn(usual), ...keyedFrom(old), ...changes })
  const book = keyedFrom(details.book)
  if (layout === 'book')
    return changed(withLargePrint(book, optionsFor(details, layout, {}, usual), changes.largePrint))
  return { ...book, worksheet: changed(book.worksheet) }
}
