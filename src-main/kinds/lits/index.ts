import { TETROMINO, type Lits } from '@shared/kinds/lits'
import { shadingKind } from '@main/families/shading/kind'
import { whatIfs } from '@main/families/shading/rules'
import { linkRules, squareRules } from './board-rules'
import { encode } from './encoding'
import { plant } from './planting'
import { fitRules, neighbourRules, roomRules, wayOutRules } from './shape-rules'

export default shadingKind<Lits>({
  share: TETROMINO,
  encode,
  plant,
  reason(_, [first, second, third]) {
    if (first && !second) return `${first.text} has no room for an L, I, T or S`
    if (second && !third)
      return `any shapes in ${first.text} and ${second.text} would be twins that touch, fill a 2×2 block, or be cut off`
  },
  ladder: [
    {
      technique: 'Room for a shape',
      difficulty: 'easy',
      effort: 0.2,
      text: 'A cell that every shape in a region would cover is shaded, and one that none would cover is empty.',
      rules: roomRules,
    },
    {
      technique: 'No square',
      difficulty: 'easy',
      effort: 0.3,
      text: 'A 2×2 block with three shaded cells has its fourth empty.',
      rules: squareRules,
    },
    {
      technique: 'Shapes that fit',
      difficulty: 'easy',
      effort: 0.7,
      text: 'Leave out each shape that would fill a 2×2 block or touch a finished twin, and see what the rest agree on.',
      rules: fitRules,
    },
    {
      technique: 'Way out',
      difficulty: 'medium',
      effort: 0.2,
      text: 'Leave out each shape that could touch no shading in another region.',
      rules: wayOutRules,
    },
    {
      technique: 'Only link',
      difficulty: 'medium',
      effort: 0.4,
      text: 'A cell through which alone two parts of the shading can join is shaded. One that the shading cannot reach is empty.',
      rules: linkRules,
    },
    {
      technique: 'Neighbouring shapes',
      difficulty: 'medium',
      effort: 0.8,
      text: 'Leave out each shape that would rule out all of the few that a neighbouring region has left.',
      rules: neighbourRules,
    },
    ...whatIfs([squareRules, fitRules, linkRules], [neighbourRules]),
  ],
})
