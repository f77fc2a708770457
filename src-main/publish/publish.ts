import type { Edition, OnProgress } from '@shared/publish/edition'
import { refusalOf, type Publication } from '@shared/publish/options'
import { resized, sheetPicture } from '@shared/publish/pictures'
import { imageArchive } from './archive'
import { bookPdf, frontPng } from './book'
import { imageOf } from './canvas'
import { feedOf } from './feed'
import { playablePage, socialPng } from './page'

/** Makes the whole file in memory, so that nothing is written until nothing more can go wrong. */
export async function publish(
  as: Publication,
  edition: Edition,
  onProgress: OnProgress,
): Promise<Uint8Array> {
  const refusal = refusalOf(as, edition.pack.puzzles.length)
  if (refusal) throw new Error(refusal)
  const { pack, options } = edition
  if (as === 'pdf')
    return options.part === 'front' ? frontPng(edition) : bookPdf(edition, onProgress)
  if (as === 'html') return options.part === 'preview' ? socialPng(edition) : playablePage(edition)
  if (as === 'json') return Buffer.from(feedOf(edition))
  if (as === 'zip') return imageArchive(edition, onProgress)
  const sheet = sheetPicture(edition, ({ number }) => onProgress(number, pack.puzzles.length))
  return imageOf(as, resized(sheet, options.imageSize))
}
