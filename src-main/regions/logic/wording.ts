import { bitsOf, countBits } from '@shared/base/bits'
import { ascending, groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import { SHADED } from '@shared/families/shading/board'
import { peersOn } from '@shared/regions/peers'
import type { RuledBoard } from '@shared/regions/ruled-board'
import { IS_SHADED, IS_UNSHADED } from '@shared/rules/shading'
import type { Removals } from '@main/solving/reasoning'
import type { SupposingWording } from '@main/solving/trial-rule'

const MOST_NAMED = 12

/** The cells by name, or the first few if they are many. */
export function fewSpots(board: RuledBoard, cells: Cells, most = MOST_NAMED): string {
  const names = ascending(cells).map((cell) => board.spot(cell))
  const named = most / 2
  return listed(
    names.length > most
      ? [...names.slice(0, named), `${names.length - named} more marked cells`]
      : names,
  )
}

const losersIn = (removed: Removals) => removed.map(([cell]) => cell)

function shadingWording(board: RuledBoard): SupposingWording {
  const stateOf = (values: number) => (values === IS_SHADED ? board.words.isShaded : 'empty')
  const losing = (removed: Removals, values: number) => removed.filter(([, lost]) => lost & values)
  return {
    nameOfCell: (cell) => board.spot(cell),
    holding: (cell, values) => `${board.spot(cell)} is ${stateOf(values)}`,
    outcome: (removed) =>
      [IS_SHADED, IS_UNSHADED]
        .map((values) => [fewSpots(board, losersIn(losing(removed, ~values))), stateOf(values)])
        .flatMap(([spots, state]) => (spots ? `${spots} must be ${state}` : []))
        .join(', and '),
    placedBy: (removed) => losing(removed, IS_UNSHADED).map(([cell]) => [cell, SHADED]),
  }
}

const eitherOf = (digits: number) => listed(bitsOf(digits), 'or')

function digitWording(board: RuledBoard): SupposingWording {
  const lacking = (cell: number, digits: number) => `${board.spot(cell)} is not ${eitherOf(digits)}`
  return {
    nameOfCell: (cell) => board.spot(cell),
    peers: peersOn(board),
    holding(cell, digits) {
      const lost = board.ranges()[cell] & ~digits
      return countBits(digits) <= Math.max(2, countBits(lost))
        ? `${board.spot(cell)} is ${eitherOf(digits)}`
        : lacking(cell, lost)
    },
    outcome: (removed) =>
      [...groupBy(removed, ([, lost]) => lost)]
        .map(([lost, alike]) => `${fewSpots(board, losersIn(alike))} cannot be ${eitherOf(lost)}`)
        .join('; '),
  }
}

export const wordingFor = (board: RuledBoard): SupposingWording =>
  board.set.fill === 'numbers' ? digitWording(board) : shadingWording(board)
