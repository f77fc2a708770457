import { square } from '@shared/base/grid'
import { pipesRules } from '@shared/kinds/pipes'
import { techniqueList } from '@main/solving/technique-list'
import { PipesReasoner } from './reasoner'

export const PIPES_TECHNIQUES = techniqueList(
  new PipesReasoner(pipesRules.blank(square(2))).ladder,
  {
    'Forced continuation': 'From the source or the drain, only one way leads on.',
    'Short dead end': 'Turning a bend one way stops the water within four tiles.',
    'Dead end': 'Turning a bend one way leads only to dead ends.',
    Bottleneck: 'Every way to the drain goes through a tile in the same way.',
    'Short what-if': 'A turn and up to three forced tiles use up a tile that is needed again.',
    'Long what-if': 'A turn and the tiles that it forces use up a tile that is needed again.',
  },
)
