import type { Edition } from '@shared/publish/edition'
import { refusalOf, type Publication } from '@shared/publish/options'
import { resized, sheetPicture } from '@shared/publish/pictures'
import type { ImageFormat } from '@shared/puzzles/format-names'
import { imageArchive } from './archive'
import { bookPdf, frontPng } from './book'
import { feedOf } from './feed'
import { imageOf } from './image'
import { playablePage, socialPng } from './page'
import type { OnProgress } from './progress'

type Publisher = (edition: Edition, onProgress: OnProgress) => Uint8Array | Promise<Uint8Array>

const sheet =
  (format: ImageFormat): Publisher =>
  (edition, onProgress) =>
    imageOf(
      format,
      resized(
        sheetPicture(edition, ({ number }) => onProgress(number, edition.pack.puzzles.length)),
        edition.options.imageSize,
      ),
    )

const PUBLISHERS: Record<Publication, Publisher> = {
  pdf: (edition, onProgress) =>
    edition.options.part === 'front' ? frontPng(edition) : bookPdf(edition, onProgress),
  html: async (edition, onProgress) =>
    edition.options.part === 'preview'
      ? socialPng(edition)
      : Buffer.from(await playablePage(edition, onProgress)),
  json: (edition) => Buffer.from(feedOf(edition)),
  zip: imageArchive,
  png: sheet('png'),
  svg: sheet('svg'),
}

/** Makes the whole file in memory, so that nothing is written until nothing more can go wrong. */
export async function publish(
  as: Publication,
  edition: Edition,
  onProgress: OnProgress,
): Promise<Uint8Array> {
  const refusal = refusalOf(as, edition.pack.puzzles.length)
  if (refusal) throw new Error(refusal)
  return PUBLISHERS[as](edition, onProgress)
}
