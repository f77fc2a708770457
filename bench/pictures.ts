import { GENRE_NAMES } from '@shared/genres'
import type { KindName } from '@shared/kinds'
import { readArtwork } from '@main/formats/screenshot'
import { Budget } from '@main/solving/budget'
import { fitPicture } from '@main/workshop/picture/fit'
import { drawn, GALLERY } from '../test/stamps/gallery'
import { figure, quantile, report, time } from './report'

const FILES = Object.values(GALLERY).map(drawn)

async function measure(work: string, cases: [KindName, Buffer][]) {
  const [times, likenesses]: number[][] = [[], []]
  let good = 0
  for (const [kind, bytes] of cases) {
    const started = performance.now()
    const picture = await readArtwork(bytes)
    const [{ likeness, fault }] = fitPicture({ kind, picture }, ['bench'], 1, new Budget()).found
    times.push(performance.now() - started)
    likenesses.push(likeness)
    if (!fault) good++
  }
  const [median, longest] = [quantile(times, 0.5), quantile(times, 1)]
  const measured = `median ${time(median)}, longest ${time(longest)}; ${good} of ${cases.length} good; median likeness ${figure(quantile(likenesses, 0.5))}`
  report(work, measured, 'median 3 s', median <= 3000)
}

export async function pictures() {
  await measure(
    'A picture to Queens',
    FILES.map((bytes) => ['queens', bytes]),
  )
  await measure(
    'A picture to a region genre',
    GENRE_NAMES.flatMap((kind, i) =>
      [0, 1, 2].map((turn): [KindName, Buffer] => [kind, FILES[(i + 8 * turn) % FILES.length]]),
    ),
  )
}
