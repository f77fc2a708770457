import * as v from 'valibot'

/*
 * Where a puzzle stands in a publication, and what the setter notes about it. A stored file may use
 * one of these keys for something else, so a value of another shape is kept, and counts as absent.
 */

export interface Scheduled {
  kind?: string
  memo?: unknown
  chapter?: unknown
  date?: unknown
  id?: unknown
  tags?: unknown
  points?: unknown
}

export const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined

/** The setter's own notes, which no player may see. */
export const memoOf = ({ memo }: Scheduled): string | undefined => textOf(memo)

export const chapterOf = ({ chapter }: Scheduled): string | undefined =>
  textOf(chapter)?.trim() || undefined

const isoDate = v.pipe(v.string(), v.isoDate())

/** Whether it is `YYYY-MM-DD`, and a day that the calendar has. */
export const isDay = (value: unknown): value is string =>
  v.is(isoDate, value) && new Date(value).toISOString().startsWith(value)

/** The day of publication. */
export const dateOf = ({ date }: Scheduled): string | undefined => (isDay(date) ? date : undefined)

/** The address of a page's list of puzzles, which no puzzle can have too. */
export const CONTENTS = 'all'

export const idOf = ({ id }: Scheduled): string | undefined =>
  typeof id === 'number' ? String(id) : (id !== CONTENTS && textOf(id)) || undefined

const words = v.array(v.string())

/** The setter's own words, which no player may see. */
export const tagsOf = ({ tags }: Scheduled): readonly string[] => (v.is(words, tags) ? tags : [])

/** What it is worth in a contest, if the setter has said. */
export const pointsOf = ({ points }: Scheduled): number | undefined =>
  typeof points === 'number' && points >= 0 ? points : undefined
