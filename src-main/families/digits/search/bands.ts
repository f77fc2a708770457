import { bitsOf, countBits, hasOneBit, lowestBit, maskOf } from '@shared/base/bits'
import { memoizeWeakly, range, sameList } from '@shared/base/lists'
import { linesOf, regionUnits } from '@shared/board/units'
import type { DigitBoard, WholeBoard } from '@shared/families/digits/board'
import { usualBoxes } from '@shared/board/boxes'
import type { Budget } from '@main/solving/budget'
import type { Visit } from '@main/solving/model'

/*
 * The search for plain 9×9 Sudoku. A band is three rows, so its 27 cells fit in one number. A plane
 * is the cells of one band where one digit may go, and has the index 9 × band + digit − 1. A triad
 * is the three cells that a row shares with a box.
 *
 * Hot-path rules: nothing is allocated except solutions; every value is a small integer; state
 * lives in one buffer, with a frame for each guess; only planes that changed are looked at again.
 * The buffer is shared between calls, so `visit` must not start another search.
 */

const ROW = 0o777
const BAND = 0o777_777_777
/** Multiplying nine columns by this repeats them in each row. */
const EVERY_ROW = 0o001_001_001
const ALL_PLANES = (1 << 27) - 1
const FAILED = -1

/** A frame is the 27 planes, each band's unsolved cells, and the plane last guessed in. */
const UNSOLVED = 27
const GUESSED = 30
const FRAME = 31
const frames = new Int32Array(FRAME * 82)

const tabulate = (length: number, entry: (index: number) => number) =>
  Int32Array.from(range(length), entry)
const boxColumns = (box: number) => 7 << (3 * box)

/** A digit takes one triad in each row and box of a band, which it can do in six ways. */
const ARRANGEMENTS = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421]

const BOXES_IN_ROW = tabulate(512, (row) => maskOf(range(3).filter((box) => row & boxColumns(box))))

/** From a plane's occupied triads, the cells that some arrangement can use. */
const USABLE = tabulate(512, (triads) => {
  const usable = ARRANGEMENTS.reduce((all, way) => ((triads & way) === way ? all | way : all), 0)
  return bitsOf(usable).reduce((cells, triad) => cells | (7 << (3 * triad)), 0)
})

/** From a plane's occupied columns, what other bands lose to boxes that are down to one column. */
const CLAIMED = tabulate(512, (columns) => {
  const lone = range(3).map((box) => columns & boxColumns(box))
  return lone.filter(hasOneBit).reduce((cells, column) => cells | (column * EVERY_ROW), 0)
})

const IF_ALONE = tabulate(512, (row) => (hasOneBit(row) ? row : 0))

/** The other cells of a cell's row and box. */
const PEERS = tabulate(27, (cell) => {
  const box = boxColumns(Math.floor((cell % 9) / 3)) * EVERY_ROW
  return ((ROW << (cell - (cell % 9))) | box) & ~(1 << cell)
})

const COLUMN = tabulate(27, (cell) => EVERY_ROW << (cell % 9))
const BAND_OF = tabulate(27, (plane) => Math.floor(plane / 9))

/** Applies locked candidates and hidden singles until no plane changes. False on a contradiction. */
function settlePlanes(frame: number, changed: number): boolean {
  while (changed !== 0) {
    for (let sweep = changed; sweep !== 0; sweep &= sweep - 1) {
      const plane = 31 - Math.clz32(sweep & -sweep)
      let cells = frames[frame + plane]
      cells &=
        USABLE[
          BOXES_IN_ROW[cells & ROW] |
            (BOXES_IN_ROW[(cells >> 9) & ROW] << 3) |
            (BOXES_IN_ROW[cells >> 18] << 6)
        ]
      if (cells === 0) return false

      // `-lost >> 31` is all ones if anything is lost, which saves a branch that is hard to predict.
      const claimed = CLAIMED[(cells | (cells >> 9) | (cells >> 18)) & ROW]
      const below = plane < 18 ? plane + 9 : plane - 18
      const above = plane < 9 ? plane + 18 : plane - 9
      const lostBelow = frames[frame + below] & claimed
      const lostAbove = frames[frame + above] & claimed
      frames[frame + below] ^= lostBelow
      frames[frame + above] ^= lostAbove
      changed |= ((-lostBelow >> 31) & (1 << below)) | ((-lostAbove >> 31) & (1 << above))

      const band = BAND_OF[plane]
      const solved =
        frames[frame + UNSOLVED + band] &
        (IF_ALONE[cells & ROW] |
          (IF_ALONE[(cells >> 9) & ROW] << 9) |
          (IF_ALONE[cells >> 18] << 18))
      if (solved !== 0) {
        frames[frame + UNSOLVED + band] ^= solved
        for (let rival = 9 * band, end = rival + 9; rival < end; rival++) {
          const lost = frames[frame + rival] & solved
          frames[frame + rival] ^= lost
          changed |= (-lost >> 31) & (1 << rival)
        }
      }
      frames[frame + plane] = cells
      changed &= ~(1 << plane)
    }
  }
  return true
}

/** Each band's cells with two candidates, as `placeNakedSingles` last saw them. */
const pairs = new Int32Array(3)

/** Returns the planes that changed, or FAILED. */
function placeNakedSingles(frame: number): number {
  let changed = 0
  for (let band = 0; band < 3; band++) {
    let once = 0
    let twice = 0
    let thrice = 0
    for (let plane = 9 * band, end = plane + 9; plane < end; plane++) {
      const cells = frames[frame + plane]
      thrice |= twice & cells
      twice |= once & cells
      once |= cells
    }
    if (once !== BAND) return FAILED
    pairs[band] = twice & ~thrice
    let singles = frames[frame + UNSOLVED + band] & ~twice
    for (let plane = 9 * band; singles !== 0; plane++) {
      let own = frames[frame + plane] & singles
      singles ^= own
      for (; own !== 0; own &= own - 1) {
        frames[frame + plane] &= ~PEERS[lowestBit(own)]
        changed |= 1 << plane
      }
    }
  }
  return changed
}

function settle(frame: number, changed: number): boolean {
  while (changed > 0) changed = settlePlanes(frame, changed) ? placeNakedSingles(frame) : FAILED
  return changed === 0
}

/** The cell, from 0 to 80, with the most unsolved peers, and two candidates if any cell has. */
function cellToGuess(frame: number): number {
  const hasPairs = (pairs[0] | pairs[1] | pairs[2]) !== 0
  const top = frames[frame + UNSOLVED]
  const middle = frames[frame + UNSOLVED + 1]
  const bottom = frames[frame + UNSOLVED + 2]
  let best = -1
  let mostPeers = -1
  for (let band = 0; band < 3; band++) {
    const unsolved = frames[frame + UNSOLVED + band]
    const first = band === 0 ? middle : top
    const second = band === 2 ? middle : bottom
    for (let cells = hasPairs ? pairs[band] : unsolved; cells !== 0; cells &= cells - 1) {
      const cell = lowestBit(cells)
      const inColumn = (first & COLUMN[cell]) | ((second & COLUMN[cell]) << 1)
      const peers = countBits(unsolved & PEERS[cell]) + countBits(inColumn)
      if (peers <= mostPeers) continue
      mostPeers = peers
      best = 27 * band + cell
    }
  }
  return best
}

const digits = range(81)

function solutionAt(frame: number): number[] {
  for (let plane = 0; plane < 27; plane++) {
    const band = BAND_OF[plane]
    for (let cells = frames[frame + plane]; cells !== 0; cells &= cells - 1)
      digits[27 * band + lowestBit(cells)] = plane - 9 * band + 1
  }
  return digits.slice()
}

/** Givens that clash rule each other out, and `settle` then finds an empty cell. */
function enterGivens(givens: readonly number[]): void {
  for (let band = 0; band < 3; band++) {
    let unsolved = BAND
    for (let plane = 9 * band; plane < 9 * band + 9; plane++) frames[plane] = 0
    for (let cell = 0; cell < 27; cell++) {
      const given = givens[27 * band + cell]
      if (given === 0) continue
      frames[9 * band + given - 1] |= 1 << cell
      unsolved ^= 1 << cell
    }
    frames[UNSOLVED + band] = unsolved
    for (let plane = 9 * band; plane < 9 * band + 9; plane++) {
      let cells = frames[plane] | unsolved
      for (let own = frames[plane]; own !== 0; own &= own - 1) cells &= ~PEERS[lowestBit(own)]
      frames[plane] = cells
    }
  }
}

/** Visits every solution of a plain 9×9 Sudoku, until told to stop. */
export function searchBands(givens: readonly number[], budget: Budget, visit: Visit): void {
  enterGivens(givens)
  let frame = 0
  let changed = ALL_PLANES
  for (;;) {
    budget.spend(1)
    if (settle(frame, changed)) {
      const guess = cellToGuess(frame)
      if (guess >= 0) {
        const band = (guess / 27) | 0
        const cell = guess - 27 * band
        let plane = 9 * band
        while ((frames[frame + plane] & (1 << cell)) === 0) plane++
        for (let i = frame; i < frame + FRAME; i++) frames[i + FRAME] = frames[i]
        frames[frame + plane] ^= 1 << cell
        frames[frame + GUESSED] = plane
        frame += FRAME
        frames[frame + plane] &= ~PEERS[cell]
        changed = 1 << plane
        continue
      }
      if (!visit(solutionAt(frame))) return
    }
    if (frame === 0) return
    frame -= FRAME
    changed = 1 << frames[frame + GUESSED]
  }
}

const areClassic = memoizeWeakly((units: DigitBoard['units']) => {
  const classic = [...linesOf(9), ...regionUnits({ regions: usualBoxes(9) })]
  return units.length === 27 && classic.every(({ cells }, i) => sameList(cells, units[i].cells))
})

/** This search knows rows, columns, boxes and givens, and nothing else. */
export const suitsBands = ({ size, units, cages, constraints }: WholeBoard): boolean =>
  size === 9 && cages.length === 0 && constraints.length === 0 && areClassic(units)
