import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { listed } from '@shared/base/words'
import { editionNames, inEdition } from '@shared/publish/editions'
import { BUNDLED_FACES, FACE_FILES } from '@shared/publish/face'
import { LONGEST_SIDES, type Publication, type PublishOptions } from '@shared/publish/options'
import { optionsFor, siteIn } from '@shared/publish/stored-options'
import { trimOf } from '@shared/publish/trim'
import type { PackDetails } from '@shared/puzzles/pack'
import type { Targets } from './export-parts'
import { readWith } from './named-file'
import { warn } from './output'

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

async function withFilesRead({
  coverFont,
  ...flags
}: OptionFlags): Promise<Partial<PublishOptions>> {
  const read: Partial<PublishOptions> = {
    ...flags,
    ...(coverFont && { coverFont: await faceFor(coverFont) }),
  }
  for (const use of ['coverArt', 'logo'] as const) {
    const path = flags[use]
    if (path === undefined) continue
    const { storedPicture } = await import('@main/publish/illustration')
    read[use] = await readWith(path, (bytes) =>
      storedPicture(bytes, LONGEST_SIDES[use], use === 'logo'),
    )
  }
  return read
}

/** The place of an edition among the pack's, by its name in any letter case. */
export function editionNamed(pack: PackDetails, name?: string): number {
  const names = editionNames(pack)
  const index =
    name === undefined
      ? 0
      : names.findIndex((each) => each.toLowerCase() === name.trim().toLowerCase())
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
  flags: OptionFlags,
  { cover, answersTo, previewTo }: Targets,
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
