import { longCellName } from '@shared/base/grid'
import type { Heeding } from '@shared/board/fields'
import type { Pipes } from '@shared/kinds/pipes/schema'
import type { Encoding } from '@main/engines/encoding'
import { pipesAsp } from './asp'
import { passageChoices, pipesModel } from './model'
import { pipesFastPath } from './search'

function legendOf(puzzle: Pipes) {
  const choices = passageChoices(puzzle).flat()
  const { source } = puzzle
  const lines = [
    'Each variable below is true when water crosses that cell from the one side to the other.',
    `Follow the route from side ${source.side} of ${longCellName(puzzle, source.cell)}.`,
    'A model may also have closed loops apart from the route, so one route can have several models.',
    ...choices.map(
      ({ literal, cell, entry, exit }) =>
        `${literal}: ${longCellName(puzzle, cell)}, ${entry} to ${exit}`,
    ),
  ]
  return { variables: choices.length, lines }
}

export const pipesEncoding = (
  puzzle: Heeding<Pipes, 'width' | 'height' | 'tiles' | 'source' | 'drain' | 'turns'>,
): Encoding => ({
  model: () => pipesModel(puzzle),
  legend: () => legendOf(puzzle),
  asp: () => pipesAsp(puzzle),
  fastPath: pipesFastPath(puzzle),
})
