import { listed } from '@shared/base/words'
import { SHADED_PER_REGION, type Norinori } from '@shared/kinds/norinori'
import { shadingKind } from '@main/families/shading/kind'
import { whatIfs } from '@main/families/shading/rules'
import { finishedDominoes, misfits, onlyPartners, sharedNeighbours } from './domino-rules'
import { encode } from './encoding'
import { plant } from './planting'
import { regionCounts, waysInRegions } from './region-rules'

export default shadingKind<Norinori>({
  share: SHADED_PER_REGION,
  takesAnyShare: true,
  encode,
  plant,
  reason: (_, parts) =>
    parts.length <= 3
      ? `no dominoes can give ${listed(parts.map(({ text }) => text))} two shaded cells${parts.length > 1 ? ' each' : ''} without touching`
      : undefined,
  ladder: [
    {
      technique: 'Finished domino',
      difficulty: 'easy',
      effort: 0.1,
      text: 'Every cell beside a whole domino is empty.',
      rules: finishedDominoes,
    },
    {
      technique: 'Region count',
      difficulty: 'easy',
      effort: 0.2,
      text: 'A region that has its two shaded cells is empty elsewhere. One with room for only two is filled.',
      rules: regionCounts,
    },
    {
      technique: 'Only partner',
      difficulty: 'easy',
      effort: 0.4,
      text: 'A shaded cell has one neighbour left to pair with.',
      rules: onlyPartners,
    },
    {
      technique: 'No domino fits',
      difficulty: 'easy',
      effort: 0.7,
      text: 'A cell is empty if it could have no partner, or lies beside two shaded cells.',
      rules: misfits,
    },
    {
      technique: 'Shared neighbour',
      difficulty: 'medium',
      effort: 0.2,
      text: 'A shaded cell has two possible partners, and the cell that touches both is empty.',
      rules: sharedNeighbours,
    },
    {
      technique: 'Ways in a region',
      difficulty: 'medium',
      effort: 0.6,
      text: 'List the pairs of cells that a region could shade, each with room for a partner. What they all shade or empty is settled.',
      rules: waysInRegions,
    },
    ...whatIfs(
      [finishedDominoes, regionCounts, onlyPartners, misfits],
      [sharedNeighbours, waysInRegions],
    ),
  ],
})
