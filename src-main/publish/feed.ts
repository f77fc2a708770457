import { regionCells } from '@shared/board/regions'
import { shownColours } from '@shared/draw/region-colours'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { itemsOf, posed, type Edition } from '@shared/publish/edition'
import { lastingIds } from '@shared/puzzles/ids'

function everyColourOf(puzzle: Puzzle) {
  const paint = rulesOf(puzzle).paint?.(puzzle)
  if (!paint) return undefined
  const colourOf = shownColours(paint)
  return Object.fromEntries(
    [...regionCells(paint.regions).keys()].map((region) => [region, colourOf(region)]),
  )
}

/** All that another app needs to show and check the puzzles, and nothing private. */
export function feedOf(edition: Edition): string {
  const ids = lastingIds(edition.pack.puzzles)
  const lines = itemsOf(edition).map((item) => {
    const { index, verdict, checked, solution, difficulty, score } = item
    const puzzle = posed(item)
    return JSON.stringify({
      ...puzzle,
      id: ids[index],
      solution: verdict === 'unique' || checked ? solution : null,
      difficulty,
      score,
      colours: everyColourOf(puzzle),
    })
  })
  return `{"title":${JSON.stringify(edition.pack.title)},"puzzles":[\n${lines.join(',\n')}\n]}\n`
}
