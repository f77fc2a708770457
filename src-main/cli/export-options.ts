import { existsSync } from 'node:fs'
import { basename, extname, parse, resolve } from 'node:path'
import { distinct } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { editionNames, inEdition } from '@shared/publish/editions'
import { BUNDLED_FACES, FACE_FILES } from '@shared/publish/face'
import {
  isCover,
  PUBLICATION_NAMES,
  type Publication,
  type PublishOptions,
} from '@shared/publish/options'
import { optionsFor, siteIn } from '@shared/publish/stored-options'
import { trimOf } from '@shared/publish/trim'
import type { PackDetails } from '@shared/puzzles/pack'
import { readWith } from './input'
import { warn } from './output'

/** The flags that name what `export` writes. */
export interface Targets {
  output: string
  cover?: string
  answersTo?: string
  previewTo?: string
}

type Part = [part: PublishOptions['part'], path: string]

/** Throws why the files that are asked for cannot be made, if they cannot. */
export function partsOf(
  { output, cover, answersTo, previewTo }: Targets,
  layout?: string,
): { as: Publication; parts: Part[] } {
  const as = PUBLICATION_NAMES.find((name) => extname(output).toLowerCase() === `.${name}`)
  const endings = PUBLICATION_NAMES.map((name) => `.${name}`)
  if (!as) throw new Error(`${output} must end in ${listed(endings, 'or')}`)
  const coverPart = cover && parse(cover).ext.toLowerCase() === '.png' ? 'front' : 'cover'
  const asked = { pages: output, [coverPart]: cover, answers: answersTo, preview: previewTo }
  const parts = Object.entries(asked).filter((entry): entry is Part => entry[1] !== undefined)
  if (as !== 'pdf' && (layout || cover || answersTo))
    throw new Error('--layout, --cover and --answers-to go only with an output that ends in .pdf')
  if (as !== 'html' && previewTo)
    throw new Error('--preview-to goes only with an output that ends in .html')
  if (layout === 'worksheet' && parts.some(([part]) => isCover({ part })))
    throw new Error('A worksheet has no cover')
  if (distinct(parts.map(([, path]) => resolve(path))).length < parts.length)
    throw new Error('The pages, the cover and the answers each need a file of their own')
  return { as, parts }
}

/** `coverArt` and `logo` are files here, and `coverFont` is one or the name of a bundled face. */
export interface OptionFlags extends Partial<Omit<PublishOptions, 'coverFont'>> {
  coverFont?: string
}

async function faceFor(font: string) {
  const { readFace } = await import('@main/publish/faces')
  const bundled = FACE_FILES.find(
    (file) => BUNDLED_FACES[file].toLowerCase() === font.toLowerCase(),
  )
  if (bundled) return readFace(bundled)
  if (existsSync(font)) return readWith(font, readFace)
  throw new Error(`${font} is neither a file nor one of ${listed(Object.values(BUNDLED_FACES))}`)
}

async function withFilesRead({ coverFont, ...flags }: OptionFlags) {
  const read: Partial<PublishOptions> = {
    ...flags,
    ...(coverFont && { coverFont: await faceFor(coverFont) }),
  }
  for (const use of ['coverArt', 'logo'] as const) {
    const path = flags[use]
    if (path === undefined) continue
    const { storedPicture } = await import('@main/publish/illustration')
    read[use] = await readWith(path, (bytes) => storedPicture(bytes, use))
  }
  return read
}

/** The place of an edition among the pack's, by its name in any letter case. */
export function editionNamed(pack: PackDetails, name?: string): number {
  const names = editionNames(pack)
  if (name === undefined) return 0
  const index = names.findIndex((each) => each.toLowerCase() === name.trim().toLowerCase())
  if (index < 0)
    throw new Error(
      `The pack has no edition “${name}”; it has ${listed(names.map((each) => `“${each}”`))}`,
    )
  return index
}

/** The flags, over what the pack holds. Throws if one is of no use. */
export async function exportOptions(
  as: Publication,
  pack: PackDetails,
  { cover, answersTo, previewTo, ...flags }: OptionFlags & Targets,
): Promise<PublishOptions> {
  if (!cover && [flags.coverArt, flags.coverFont, flags.coverBoards, flags.volume].some(Boolean))
    throw new Error('These options for a cover go only with --cover')
  const { edition, ...chosen } = await withFilesRead(flags)
  const details =
    as === 'pdf' ? inEdition(pack, editionNamed(pack, edition)) : { title: pack.title }
  const layout = chosen.layout ?? 'book'
  const options = optionsFor(details, layout, {
    ...siteIn(pack),
    ...chosen,
    ...(answersTo && { answers: false }),
    ...(chosen.greys && { monochrome: true }),
    ...(previewTo && { preview: basename(previewTo) }),
  })
  const stored = optionsFor(details, layout)
  const isAnother =
    options.largePrint !== stored.largePrint ||
    JSON.stringify(trimOf(options.trim)) !== JSON.stringify(trimOf(stored.trim))
  if (!isAnother || !stored.isbn.trim() || chosen.isbn !== undefined) return options
  warn(
    'another trim or type size is another edition, so the pack’s ISBN is left out; give --isbn, or --edition',
  )
  return { ...options, isbn: '' }
}
