import { KIND_NAMES, type Puzzle } from '@shared/kinds'
import { captionOf } from '@shared/puzzles/puzzle'
import { encodingOf } from '@main/kinds'
import { toCnf } from '@main/solving/cnf'
import { CannotCarry, writerOf } from './writer'

/** The puzzle's kind must be loaded. */
function dimacsText(puzzle: Puzzle): string {
  const encoding = encodingOf(puzzle)
  const [model, legend] = [encoding.model(), encoding.legend()]
  if (model.connections.length > 0) throw new CannotCarry('a rule that cells are joined')
  const { variables, clauses } = toCnf(model)
  const title = puzzle.title?.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  const helpers = `Variables above ${legend.variables} are auxiliary: to count solutions, project them away.`
  const comments = [
    captionOf(puzzle).replace('×', 'x') + (title ? `: ${title}` : ''),
    'Rows and columns count from 1.',
    ...legend.lines,
    ...(variables > legend.variables ? [helpers] : []),
  ]
  return [
    ...comments.map((comment) => `c ${comment}`),
    `p cnf ${variables} ${clauses.length}`,
    ...clauses.map((clause) => [...clause, 0].join(' ')),
  ].join('\n')
}

export const dimacsWriter = writerOf('dimacs', {
  kinds: Object.fromEntries(KIND_NAMES.map((kind) => [kind, dimacsText])),
  carries: 'all',
})
