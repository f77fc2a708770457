import * as v from 'valibot'
import { plural } from '@shared/base/words'
import { wholeNumber } from '@shared/board/fields'
import { IMAGE_FORMATS } from '@shared/puzzles/format-names'
import { faceSchema } from './face'
import { PAPERS } from './print-rules'
import { TRIM_ADVICE, trimOf } from './trim'

/** What a pack can be published as, by the ending of the file's name. */
export const PUBLICATIONS = {
  pdf: 'PDF book',
  html: 'Playable page',
  json: 'Feed',
  zip: 'Zip of images',
  png: 'PNG image',
  svg: 'SVG image',
}

export type Publication = keyof typeof PUBLICATIONS

export const PUBLICATION_NAMES = Object.keys(PUBLICATIONS) as Publication[]

/** Whether players or programs come back to its puzzles by their ids. */
export const isForWeb = (as?: Publication): boolean => as === 'html' || as === 'json'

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

export const CHAPTERS = {
  named: 'As the puzzles name them',
  difficulty: 'By difficulty',
  kind: 'By kind',
  size: 'By size',
  none: 'None',
}

export const COVER_DESIGNS = { fan: 'Fan', poster: 'Poster', mosaic: 'Mosaic' }

/** In pixels: enough for 300 to the inch across a title page and round the largest cover, and for a sharp logo. */
export const LONGEST_SIDES = { picture: 1600, coverArt: 6000, logo: 480 }

export const ART_SPANS = ['front', 'wrap'] as const

export const IMAGE_NAMES = ['number', 'date'] as const
export const IMAGE_SIZES = { min: 64, max: 4096 }

export const LAYOUTS = ['book', 'worksheet'] as const

export type Layout = (typeof LAYOUTS)[number]

const oneOf = <T extends object>(table: T) => v.picklist(Object.keys(table) as (keyof T & string)[])

const trimName = v.pipe(
  v.string(),
  v.check((text) => trimOf(text) !== undefined, `must be ${TRIM_ADVICE}`),
)

// Each option is given with its usual value.
const ON = v.optional(v.boolean(), true)
const OFF = v.optional(v.boolean(), false)
const TEXT = v.optional(v.string(), '')
const PICTURE = v.optional(v.pipe(v.string(), v.regex(/^$|^data:image\/(?:png|jpeg);base64,/)), '')

const SHARED = {
  trim: v.optional(trimName, '6x9'),
  perPage: v.optional(v.picklist(PER_PAGE), 2),
  monochrome: OFF,
  titlePage: ON,
  rules: ON,
  difficulty: ON,
  pageNumbers: ON,
  answers: ON,
  /** Whether a kind goes by its usual name even where that is said to be a trademark. */
  tradeNames: OFF,
  /** With none, the author that all the puzzles share. */
  author: TEXT,
}

const OF_IMAGES = {
  /** The format of the images in a zip. */
  images: v.optional(v.picklist(IMAGE_FORMATS), 'png'),
  /** Whether a lone image shows the answers. */
  solved: OFF,
}

/** What the studio carries from one export to the next, whatever the pack. */
export const rememberedSchema = v.object({ ...SHARED, ...OF_IMAGES })

/** What a pack can hold under its `book` key. A page whose text is empty is left out. */
export const STORED = {
  ...SHARED,
  subtitle: TEXT,
  copyright: TEXT,
  isbn: TEXT,
  introduction: TEXT,
  closing: TEXT,
  blurb: TEXT,
  /** The setter's own words for the rules, by the name of the variant. */
  ownRules: v.optional(v.record(v.string(), v.string()), {}),
  /** For the title page, as a data URL. */
  picture: PICTURE,
  /** Whether a title page with no picture has Regent's emblem. */
  emblem: ON,
  /** Whether the title page and the cover say how many puzzles there are, and how hard. */
  tagline: ON,
  chapters: v.optional(oneOf(CHAPTERS), 'named'),
  /** Unless this says, a book with chapters has them. */
  contents: v.optional(v.boolean()),
  examples: OFF,
  hints: OFF,
  strategy: OFF,
  /** Unless this says, chapters rise in difficulty where Regent has made them. */
  rising: v.optional(v.boolean()),
  rulesBeside: OFF,
  points: OFF,
  /** Its name among the pack's editions. */
  edition: TEXT,
  /** Whether each puzzle's notes are printed under it. */
  notes: OFF,
  largePrint: OFF,
  /** Whether black and white shades the regions. */
  greys: OFF,
  paper: v.optional(oneOf(PAPERS), 'white'),
  coverDesign: v.optional(oneOf(COVER_DESIGNS), 'fan'),
  coverColour: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i)), '#252b6e'),
  /** The setter's own, in place of a design, as a data URL. */
  coverArt: PICTURE,
  coverArtSpan: v.optional(v.picklist(ART_SPANS), 'front'),
  /** Whether the title and the blurb are set over the artwork. */
  coverWords: ON,
  coverFont: v.optional(v.nullable(faceSchema), null),
  /** Places in the pack, from 1, as they were typed. */
  coverBoards: TEXT,
  coverSolved: ON,
  /** For the cover's badge. */
  volume: TEXT,
  /** A worksheet's. With none, the pack's title. */
  heading: TEXT,
  nameLines: ON,
}

/** What a pack can hold under its `site` key, for its playable page. */
export const OF_SITE = {
  logo: PICTURE,
  accent: v.optional(v.pipe(v.string(), v.regex(/^$|^#[\da-f]{6}$/i)), ''),
  /** Where the page will be. */
  address: TEXT,
  description: TEXT,
  linkText: TEXT,
  linkAddress: TEXT,
  /** The name of the social preview's file, which lies beside the page. */
  preview: TEXT,
}

export const publishOptionsSchema = v.object({
  ...STORED,
  ...OF_SITE,
  imageNames: v.optional(v.picklist(IMAGE_NAMES), 'number'),
  /** Of an image's longer side, in pixels. Without it, each has the size that suits its board. */
  imageSize: v.optional(wholeNumber(IMAGE_SIZES.min, IMAGE_SIZES.max)),
  ...OF_IMAGES,
  layout: v.optional(v.picklist(LAYOUTS), 'book'),
  /** Which of a layout's files is made. */
  part: v.optional(v.picklist(['pages', 'answers', 'cover', 'front', 'preview']), 'pages'),
})

export type PublishOptions = v.InferOutput<typeof publishOptionsSchema>

export const isCover = ({ part }: Pick<PublishOptions, 'part'>): boolean =>
  part === 'cover' || part === 'front'

/** A book's front and a page's preview are images. */
export const endingOf = (as: Publication, { part }: PublishOptions): Publication =>
  part === 'front' || part === 'preview' ? 'png' : as

export const DEFAULT_PUBLISH_OPTIONS: PublishOptions = v.parse(publishOptionsSchema, {})
