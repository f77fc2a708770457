import type { Edition, OnProgress } from '@shared/publish/edition'
import { refusalOf, type Publication } from '@shared/publish/options'
import { resized, sheetPicture } from '@shared/publish/pictures'
import { feedOf } from './feed'
import { playablePage } from './page'

/** Makes the whole file in memory, so that nothing is written until nothing more can go wrong. */
export async function publish(
  as: Publication,
  edition: Edition,
  onProgress: OnProgress,
): Promise<Uint8Array> {
  const { pack, options } = edition
  const refusal = refusalOf(as, pack.puzzles.length)
  if (refusal) throw new Error(refusal)
  if (as === 'json') return Buffer.from(feedOf(edition))
  if (as === 'html' && options.part !== 'preview') return playablePage(edition)
  // Only the rest need the canvas, which is slow to load.
  const { bookPdf, frontPng, socialPng } = await import('./book')
  if (as === 'html') return socialPng(edition)
  if (as === 'pdf')
    return options.part === 'front' ? frontPng(edition) : bookPdf(edition, onProgress)
  if (as === 'zip') return (await import('./archive')).imageArchive(edition, onProgress)
  const sheet = sheetPicture(edition, ({ number }) => onProgress(number, pack.puzzles.length))
  return (await import('./canvas')).imageOf(as, resized(sheet, options.imageSize))
}
