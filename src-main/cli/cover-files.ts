import { existsSync } from 'node:fs'
import { listed } from '@shared/base/words'
import { BUNDLED_FACES, FACE_FILES } from '@shared/publish/face'
import { LONGEST_SIDES, type PublishOptions } from '@shared/publish/options'
import { readWith } from './named-file'

/** The options that `--cover-art` and `--cover-font` stand for. Throws if a file is of no use. */
export async function coverFiles(art?: string, font?: string): Promise<Partial<PublishOptions>> {
  const options: Partial<PublishOptions> = {}
  if (art !== undefined) {
    const { storedPicture } = await import('@main/publish/illustration')
    options.coverArt = await readWith(art, (bytes) => storedPicture(bytes, LONGEST_SIDES.coverArt))
  }
  if (font !== undefined) {
    const { readFace } = await import('@main/publish/faces')
    const bundled = FACE_FILES.find(
      (file) => BUNDLED_FACES[file].toLowerCase() === font.toLowerCase(),
    )
    if (!bundled && !existsSync(font))
      throw new Error(
        `${font} is neither a file nor one of ${listed(Object.values(BUNDLED_FACES))}`,
      )
    options.coverFont = await (bundled ? readFace(bundled) : readWith(font, readFace))
  }
  return options
}
