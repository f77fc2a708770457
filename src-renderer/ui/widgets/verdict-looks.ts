import {
  CircleCheck,
  CircleDashed,
  CircleQuestionMark,
  CircleX,
  PencilLine,
  Split,
} from '@lucide/svelte'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Verdict } from '@shared/puzzles/verdict'

export const VERDICT_LOOKS = {
  unique: { label: 'Unique', tone: 'good', icon: CircleCheck },
  multiple: { label: 'Multiple', tone: 'caution', icon: Split },
  none: { label: 'None', tone: 'bad', icon: CircleX },
  unknown: { label: 'Unknown', tone: 'plain', icon: CircleQuestionMark },
  draft: { label: 'Draft', tone: 'plain', icon: PencilLine },
  checking: { label: 'Checking', tone: 'plain', icon: CircleDashed },
}

/** A board that is not yet drawn may have one solution, but is no puzzle to be pleased with. */
export const lookNameOf = (verdict: Verdict | undefined, puzzle: Puzzle | undefined) =>
  verdict === 'unique' && puzzle && rulesOf(puzzle).problems(puzzle).length > 0
    ? 'draft'
    : (verdict ?? 'checking')
