import { extname, parse, resolve } from 'node:path'
import { distinct } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import {
  isCover,
  PUBLICATION_NAMES,
  type Publication,
  type PublishOptions,
} from '@shared/publish/options'

/** The flags that name what `export` writes. */
export interface Targets {
  output: string
  cover?: string
  answersTo?: string
  previewTo?: string
}

export type Part = [part: PublishOptions['part'], path: string]

/** Throws why the files that are asked for cannot be made, if they cannot. */
export function partsOf(
  { output, cover, answersTo, previewTo }: Targets,
  layout?: string,
): { as: Publication; parts: Part[] } {
  const as = PUBLICATION_NAMES.find((name) => extname(output).toLowerCase() === `.${name}`)
  if (!as)
    throw new Error(
      `${output} must end in ${listed(
        PUBLICATION_NAMES.map((name) => `.${name}`),
        'or',
      )}`,
    )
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
