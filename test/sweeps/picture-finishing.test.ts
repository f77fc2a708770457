import { beforeAll, expect, test } from 'vitest'
import { Random } from '@shared/base/random'
import { keptOf } from '@shared/board/design'
import { regionCells } from '@shared/board/regions'
import { readAnyPicture } from '@shared/jobs/picture'
import { motifOf, usualBoard, usualSide } from '@shared/stamps/motif'
import { provedVerdict } from '@main/engines/solutions'
import { readArtwork, readScreenshot } from '@main/formats/screenshot'
import { encodingOf, loadKinds } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { fitPicture } from '@main/workshop/picture/fit'
import { complete } from '@main/workshop/repair/finish'
import { pictureOf, TWO_STARS } from '../formats/pictures'
import { icon, ICONS, PIXEL_ART, pixelArt } from '../stamps/drawings'

beforeAll(() => loadKinds(['queens']))

function expectFinished(subject, size) {
  const { draft } = fitPicture({ kind: 'queens', size, subject, seed: 1 }, new Budget())
  for (const seed of [1, 2, 3]) {
    const { puzzle } = complete(draft, seed, {}, new Budget()).suggestions[0]
    expect(provedVerdict(encodingOf(puzzle), new Budget())).toBe('unique')
    for (const region of keptOf(draft))
      expect(regionCells(puzzle.regions).get(region)).toEqual(
        regionCells(draft.regions).get(region),
      )
  }
}

test.each([
  ...Object.keys(ICONS).map((name) => [name, icon(name)] as const),
  ...Object.entries(PIXEL_ART).map(([name, art]) => [name, pixelArt(art)] as const),
])('Finish makes the %s unique', async (_, bytes) => {
  const artwork = await readArtwork(bytes)
  const side = usualSide(artwork)
  expectFinished(motifOf(artwork, side), usualBoard(side))
})

test.each(Object.entries({ HI: 9, OK: 10, 42: 9, CAT: 13, LOVE: 13, 2026: 13 }))(
  'Finish makes %s unique',
  expectFinished,
)

test('pixel art that passes for a board is a drawing, and a board with no lines is not', async () => {
  const run = (job, bytes) => (job === 'readPicture' ? readScreenshot(bytes) : readArtwork(bytes))
  const art = await readAnyPicture(run, '', pixelArt(PIXEL_ART.mushroom, { ground: 'white' }))
  expect(Object.keys(art)).toEqual(['name', 'bytes', 'reading', 'artwork'])
  const { bytes } = pictureOf(TWO_STARS, new Random(1), { style: 'flat' })
  expect(Object.keys(await readAnyPicture(run, '', bytes))).toEqual(['name', 'bytes', 'reading'])
})
