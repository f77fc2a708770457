import * as v from 'valibot'

/** The display faces that come with Regent, by the names of their files. */
export const BUNDLED_FACES = {
  DMSerifDisplay: 'DM Serif Display',
  LilitaOne: 'Lilita One',
  BebasNeue: 'Bebas Neue',
}

export const FACE_FILES = Object.keys(BUNDLED_FACES) as (keyof typeof BUNDLED_FACES)[]

export const MAX_FONT_BYTES = 10 * 2 ** 20

/** The characters of each width, in thousandths of the type's size. */
export type Widths = Record<string, string>

/** A font as a pack keeps it, so that the pack needs no other file. */
export const faceSchema = v.object({
  name: v.string(),
  /** What it is known by when drawn. It differs for each font. */
  family: v.pipe(v.string(), v.regex(/^\w+$/)),
  /** The file, in Base64. */
  data: v.string(),
  widths: v.record(v.string(), v.string()),
})

export type Face = v.InferOutput<typeof faceSchema>
