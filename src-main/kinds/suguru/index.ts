import { blockAt, cellsOf } from '@shared/base/grid'
import { areTouching, type Suguru } from '@shared/kinds/suguru'
import { numberingKind } from '@main/families/numbering/kind'

export default numberingKind<Suguru>({
  areTooClose: areTouching,
  groups: (grid) => cellsOf(grid).map((cell) => blockAt(grid, cell) ?? []),
  reason: 'equal digits do not touch',
  verb: 'touches',
  pointing: {
    technique: 'Shared neighbour',
    text: 'A cell that touches every place for a digit in some region cannot hold that digit.',
  },
  regionSize: (largest) => largest,
  takesSmall: 0.35,
})
