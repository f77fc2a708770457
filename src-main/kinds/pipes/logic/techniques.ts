import { square } from '@shared/base/grid'
import { pipesRules } from '@shared/kinds/pipes'
import type { Difficulty } from '@shared/puzzles/logic'
import { techniqueList } from '@main/solving/reasoning'
import { GLANCE } from './position'
import { MOST_TILES, PipesReasoner } from './reasoner'

const upTo = (level: Difficulty) =>
  `A wrong turn reaches up to ${MOST_TILES[level]} tiles, and every branch stops.`

export const PIPES_TECHNIQUES = techniqueList(
  new PipesReasoner(pipesRules.blank(square(2)), { isUnique: true }).ladder,
  {
    'Forced continuation': 'From the source or the drain, only one way leads on.',
    'Short dead end': `A wrong turn stops within ${GLANCE} tiles on every branch, or reaches no more than ${MOST_TILES.easy} in all.`,
    'Trial run':
      'At the last large fork, one turn leads on to complete the route. Used only on a puzzle that is proved unique.',
    'Dead end': upTo('medium'),
    'Long dead end': upTo('hard'),
    Maze: upTo('extreme'),
    'Large maze': `A wrong turn reaches more than ${MOST_TILES.extreme} tiles, and every branch stops.`,
    'Long what-if': 'A turn and the tiles that it forces use up a tile that is needed again.',
  },
)
