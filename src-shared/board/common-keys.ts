import { shownDecorations } from './decorations'
import { coloursOf, NO_COLOURS, type Designed } from './design'
import type { Details } from './fields'
import { revealsOf } from './reveals'
import { dateOf, pointsOf, textOf, type Scheduled } from './schedule'

/** What a key that any kind may have means to the code that serves every kind. */
export interface CommonRole {
  /**
   * Only a rule can change a verdict. A mark speaks to the co-author, and a detail says nothing of
   * the board.
   */
  is: 'rule' | 'mark' | 'detail'
  /** What players may see of its value. A key without this is private. */
  shown?(value: unknown): unknown
}

const shownColours = (colours: unknown) =>
  coloursOf({ colours }) === NO_COLOURS ? undefined : colours

type CommonKey = keyof Details | keyof Scheduled | Exclude<keyof Designed, 'regions'>

const ROLES: Record<CommonKey | 'houseRules' | 'decorations', CommonRole> = {
  kind: { is: 'rule', shown: textOf },
  houseRules: { is: 'rule', shown: textOf },

  title: { is: 'detail', shown: textOf },
  author: { is: 'detail', shown: textOf },
  notes: { is: 'detail', shown: textOf },
  chapter: { is: 'detail', shown: textOf },
  date: { is: 'detail', shown: (date) => dateOf({ date }) },
  colours: { is: 'detail', shown: shownColours },
  reveals: { is: 'detail', shown: (reveals) => revealsOf({ reveals }) },
  decorations: { is: 'detail', shown: shownDecorations },
  id: { is: 'detail', shown: textOf },
  points: { is: 'detail', shown: (points) => pointsOf({ points }) },
  memo: { is: 'detail' },
  tags: { is: 'detail' },

  locked: { is: 'mark' },
  pinned: { is: 'mark' },
  kept: { is: 'mark' },
  pattern: { is: 'mark' },
  opening: { is: 'mark' },
  crux: { is: 'mark' },
  symmetry: { is: 'mark' },
  operators: { is: 'mark' },
}

export const COMMON_ROLES: ReadonlyMap<string, CommonRole> = new Map(Object.entries(ROLES))
