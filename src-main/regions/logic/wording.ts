import { bitsOf, countBits } from '@shared/base/bits'
import { ascending, groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { SHADED } from '@shared/families/shading/board'
import type { RuledBoard } from '@shared/regions/ruled-board'
import { IS_SHADED, IS_UNSHADED } from '@shared/rules/shading'
import type { Removals } from '@main/solving/reasoning'
import type { SupposingWording } from '@main/solving/rule-trial'

const spotsOf = (board: RuledBoard, removed: Removals) =>
  listed(ascending(removed.map(([cell]) => cell)).map((cell) => board.spot(cell)))

function shadingWording(board: RuledBoard): SupposingWording {
  const stateOf = (values: number) => (values === IS_SHADED ? board.words.isShaded : 'empty')
  const losing = (removed: Removals, values: number) => removed.filter(([, lost]) => lost & values)
  return {
    nameOfCell: (cell) => board.spot(cell),
    holding: (cell, values) => `${board.spot(cell)} is ${stateOf(values)}`,
    outcome: (removed) =>
      [IS_SHADED, IS_UNSHADED]
        .map((values) => [spotsOf(board, losing(removed, ~values)), stateOf(values)])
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
    lacking,
    holding(cell, digits) {
      const lost = board.ranges()[cell] & ~digits
      return countBits(digits) <= Math.max(2, countBits(lost))
        ? `${board.spot(cell)} is ${eitherOf(digits)}`
        : lacking(cell, lost)
    },
    outcome: (removed) =>
      [...groupBy(removed, ([, lost]) => lost)]
        .map(([lost, alike]) => `${spotsOf(board, alike)} cannot be ${eitherOf(lost)}`)
        .join('; '),
  }
}

export const wordingFor = (board: RuledBoard): SupposingWording =>
  board.set.fill === 'numbers' ? digitWording(board) : shadingWording(board)
