import * as v from 'valibot'
import { plural } from '@shared/base/words'
import { IMAGE_FORMATS } from '@shared/puzzles/format-names'
import { TRIM_ADVICE, trimOf } from './trim'

/** What a pack can be published as, by the ending of the file's name. */
export const PUBLICATIONS = {
  pdf: 'PDF book',
  html: 'Playable page',
  zip: 'Zip of images',
  png: 'PNG image',
  svg: 'SVG image',
}

export type Publication = keyof typeof PUBLICATIONS

export const PUBLICATION_NAMES = Object.keys(PUBLICATIONS) as Publication[]

/** Past these, an image is too large to open, and an archive too large to hold in memory. */
const MOST_PUZZLES: Partial<Record<Publication, number>> = { png: 100, svg: 100, zip: 5000 }

/** Why this many puzzles cannot be published in this form, if they cannot. */
export function refusalOf(as: Publication | undefined, count: number): string | undefined {
  const most = as && MOST_PUZZLES[as]
  if (count === 0) return 'There are no puzzles to export'
  if (!most || count <= most) return undefined
  const advice = as === 'zip' ? 'export them in parts' : 'export a .zip instead'
  return `One .${as} holds at most ${plural(most, 'puzzle')}, and there are ${count}; ${advice}`
}

export const PER_PAGE = [1, 2, 4, 6] as const

export const publishOptionsSchema = v.object({
  trim: v.pipe(
    v.string(),
    v.check((text) => trimOf(text) !== undefined, `must be ${TRIM_ADVICE}`),
  ),
  perPage: v.picklist(PER_PAGE),
  monochrome: v.boolean(),
  titlePage: v.boolean(),
  rules: v.boolean(),
  difficulty: v.boolean(),
  pageNumbers: v.boolean(),
  answers: v.boolean(),
  /** Whether a kind goes by its usual name even where that is said to be a trademark. */
  tradeNames: v.boolean(),
  /** With none, the author that all the puzzles share. */
  author: v.string(),
  /** The format of the images in a zip. */
  images: v.picklist(IMAGE_FORMATS),
  /** Whether a lone image shows the answers. */
  solved: v.boolean(),
})

export type PublishOptions = v.InferOutput<typeof publishOptionsSchema>

export const DEFAULT_PUBLISH_OPTIONS: PublishOptions = {
  trim: '6x9',
  perPage: 2,
  monochrome: false,
  titlePage: true,
  rules: true,
  difficulty: true,
  pageNumbers: true,
  answers: true,
  tradeNames: false,
  author: '',
  images: 'png',
  solved: false,
}
