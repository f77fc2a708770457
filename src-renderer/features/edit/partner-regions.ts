import { range } from '@shared/base/lists'
import { regionCells, type Regions } from '@shared/board/regions'
import type { Image } from '@shared/board/symmetry'

interface Match {
  from: number
  to: number
  /** The share of their cells that the one's image and the other have in common. */
  likeness: number
}

/** The region that a move takes `region` to. On a lopsided board, the best likenesses pair first. */
function partnerOf(regions: Regions, image: Image, region: number): Match | undefined {
  const groups = regionCells(regions)
  const matches = [...groups].flatMap(([from, cells]) =>
    [...regionCells(cells.map((cell) => regions[image[cell]]))].map<Match>(([to, shared]) => ({
      from,
      to,
      likeness: shared.length / (cells.length + (groups.get(to)?.length ?? 0) - shared.length),
    })),
  )
  const [sources, targets] = [new Set<number>(), new Set<number>()]
  for (const match of matches.sort((a, b) => b.likeness - a.likeness)) {
    if (sources.has(match.from) || targets.has(match.to)) continue
    if (match.from === region) return match
    sources.add(match.from)
    targets.add(match.to)
  }
}

/** After how many moves a shape is its own image, given the moves that take it onto itself. */
export function periodOf(images: Image[], meetsItself: (move: number) => boolean): number {
  const moves = range(images.length - 1, 1).filter(meetsItself)
  if (moves.length === 0) return images.length
  return moves.some((move) => move % 2 === 1) ? 1 : 2
}

export const overlapsImage = (cells: ReadonlySet<number>, image: Image): boolean =>
  [...cells].some((cell) => cells.has(image[cell]))

/** Paints the cells, and their images with the region's partners, which are made where needed. */
export function paintedWithPartners(
  regions: Regions,
  images: Image[],
  cells: ReadonlySet<number>,
  region: number,
): (number | null)[] {
  const partners = images.map((image) => partnerOf(regions, image, region))
  const period = periodOf(
    images,
    (move) => partners[move]?.to === region || overlapsImage(cells, images[move]),
  )
  const groups = regionCells(regions)
  const labels = [region]
  for (const move of range(period - 1, 1)) {
    const covered = new Set([...cells].map((cell) => images[move][cell]))
    // A region that would be painted out altogether may as well keep its colour.
    const replaced = [...groups].find(([, own]) => own.every((cell) => covered.has(cell)))?.[0]
    const unused = range(groups.size + images.length + 1).filter((each) => !groups.has(each))
    const choices = [partners[move]?.to, replaced, ...unused].flatMap((each) => each ?? [])
    labels.push(choices.filter((each) => !labels.includes(each))[0])
  }
  // A region that comes to cross the axis joins the one that was its image.
  const joined = new Map(
    partners.flatMap((match, move) =>
      match?.likeness === 1 ? [[match.to, labels[move % period]]] : [],
    ),
  )
  const painted = regions.map((each) => (each === null ? null : (joined.get(each) ?? each)))
  images.forEach((image, move) =>
    cells.forEach((cell) => (painted[image[cell]] = labels[move % period])),
  )
  return painted
}
