import { square, type Grid } from '@shared/base/grid'
import { cheapest, clamp } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { plural } from '@shared/base/words'
import { RULES, rulesOf } from '@shared/kinds'
import {
  blankFor,
  PICTURE_BOARDS,
  requestAt,
  withPictureOptionsRead,
  type FittedPicture,
  type PictureRequest,
  type PictureSearch,
} from '@shared/puzzles/picture'
import { kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { turnedKeys } from '../grade/canonical'
import { bestBoardFor, type Board } from './boards'
import { framingOf, type Framing } from './framing'
import { fillsPicture, GROUND, inkingOf, type Inking } from './inking'
import { WORK } from './limits'
import { ownGroundOf } from './painting'

interface Candidate {
  framing: Framing
  request: PictureRequest
  /** No board that is made of it ranks higher. */
  merit: number
}

const SMALLEST = 8
/** A board one cell wider must be this much more like the picture. */
const PER_CELL = 0.01
/** What a patterned ground gives way to a plain one by. */
const PATTERNED = 0.025
const GOOD_LIKENESS = 0.55

/** Pixel art may have a larger board than usual, if that shows it exactly. */
function gridsFor(request: PictureRequest): Grid[] {
  const { size, height, picture } = request
  if (size) return [{ width: size, height: height ?? size }]
  const { pictureSide = 0, generator } = rulesOf(blankFor(request))
  const exact = picture.isPixelArt ? Math.max(picture.width, picture.height) : Infinity
  const most =
    exact > PICTURE_BOARDS.max ? pictureSide : clamp(exact + 2, pictureSide, PICTURE_BOARDS.max)
  return generator.sizes.filter((side) => side >= SMALLEST && side <= most).map(square)
}

/** How much of the side the subject should span. On a ground of its own it keeps its proportion. */
function shareFor(request: PictureRequest, inking: Inking, { width }: Grid): number | undefined {
  const { crop, picture } = request.picture
  if (fillsPicture(request.picture)) return undefined
  const roomy = 1 - 1.5 / width
  if (!ownGroundOf(request, inking)) return roomy
  const longer = Math.max(crop.width * picture.width, crop.height * picture.height)
  return clamp(longer / Math.min(picture.width, picture.height), 0.6, roomy)
}

function candidatesFor(request: PictureRequest, budget: Budget): Candidate[] {
  const inking = inkingOf(request.picture, request.drop)
  const plain = gridsFor(request).map((grid): Candidate => {
    budget.checkClock()
    const framing = framingOf(inking, grid, shareFor(request, inking, grid))
    return { framing, request, merit: framing.merit - PER_CELL * grid.width }
  })
  const best = cheapest(plain, ({ merit }) => -merit) ?? plain[0]
  const hasGround = best.framing.inks.includes(GROUND)
  const styles =
    hasGround && !request.style && !ownGroundOf(request, inking)
      ? (['rays', 'horizon'] as const)
      : []
  const patterned = styles.map((style) => ({
    ...best,
    request: { ...request, style },
    merit: best.merit - PATTERNED,
  }))
  return [...plain, ...patterned].sort((a, b) => b.merit - a.merit)
}

function faultOf({ likeness: { score, lost } }: Board): string | undefined {
  if (lost > 0)
    return `${plural(lost, 'detail of the picture is', 'details of the picture are')} lost`
  if (score < GOOD_LIKENESS) return 'the shapes are only roughly those of the picture'
}

/**
 * Up to `most` unique boards that look like a picture, the best first. That one is the same however
 * many are asked for. Throws why if there is none.
 */
export function fitPicture(
  wanted: PictureRequest,
  seeds: (number | string)[],
  most: number,
  budget: Budget,
  report: (soFar: PictureSearch) => void = () => {},
): PictureSearch {
  const request = withPictureOptionsRead(wanted)
  const refusal =
    request.size && kindOf(request).generator.refusal(requestAt(request, request.size))
  if (refusal) throw new Error(refusal)
  const candidates = candidatesFor(request, budget)
  const found: (FittedPicture & { merit: number })[] = []
  const soFar = (searched: number) => ({ found: found.slice(0, most), searched })

  function search(share: Budget) {
    let tooLarge = Infinity
    for (const [i, { framing, request: asked, merit }] of candidates.entries()) {
      const isSettled = found.length >= most && found[0].merit >= merit
      if (isSettled || (found.length > 0 && share.spent > WORK.enough)) return
      if (framing.grid.width >= tooLarge) continue
      const work = request.size && i === 0 ? WORK.all : WORK.each
      const board = bestBoardFor(asked, framing, new Random(...seeds, i), work, share)
      if (!board) {
        tooLarge = Math.max(framing.grid.width - 1, SMALLEST + 2)
        continue
      }
      const { clutter, likeness, ...made } = board
      found.push({
        ...made,
        keys: turnedKeys(made.puzzle),
        likeness: likeness.score,
        fault: faultOf(board),
        merit: merit - Math.max(0, framing.likeness.score - likeness.score),
      })
      found.sort((a, b) => b.merit - a.merit)
    }
  }
  // Most searches end long before their allowance does.
  const onProgress = (spent: number) =>
    report(soFar(1 - Math.exp((-spent * WORK.all) / WORK.enough)))
  budget.attempt({ work: WORK.all, onProgress }, search)
  if (found.length > 0) return soFar(1)
  const { difficulty = 'unique', kind, size } = request
  throw new Error(
    `No ${difficulty} ${RULES[kind].label} board was found for this picture; try ${size ? 'another size' : 'a simpler picture'} or fewer colours`,
  )
}
