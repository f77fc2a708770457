import type { ImageFormat } from '@shared/format-names'
import { itemsOf, posed, type Edition } from '@shared/publish/edition'
import { refusalOf, type Publication } from '@shared/publish/options'
import { sheetPicture } from '@shared/publish/pictures'
import { imageArchive } from './archive'
import { bookPdf } from './book'
import { imageOf } from './image'
import { playablePage } from './page'

/** Called after each page or puzzle. It throws if the export has been cancelled. */
export type Pace = (done: number, total: number) => void

type Press = (edition: Edition, pace: Pace) => Uint8Array | Promise<Uint8Array>

const playable: Press = async (edition) => {
  const items = itemsOf(edition)
  const pack = { ...edition.pack, puzzles: items.map(posed) }
  const solutions = items.map(({ verdict, solution }) =>
    verdict === 'unique' ? solution : undefined,
  )
  return Buffer.from(await playablePage(pack, solutions))
}

const sheet =
  (format: ImageFormat): Press =>
  (edition, pace) =>
    imageOf(
      format,
      sheetPicture(edition, ({ number }) => pace(number, edition.pack.puzzles.length)),
    )

const PRESSES: Record<Publication, Press> = {
  pdf: bookPdf,
  html: playable,
  zip: imageArchive,
  png: sheet('png'),
  svg: sheet('svg'),
}

/** Makes the whole file in memory, so that nothing is written until nothing more can go wrong. */
export async function publish(as: Publication, edition: Edition, pace: Pace): Promise<Uint8Array> {
  const refusal = refusalOf(as, edition.pack.puzzles.length)
  if (refusal) throw new Error(refusal)
  return PRESSES[as](edition, pace)
}
