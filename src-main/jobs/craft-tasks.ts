import { appraise } from '../workshop/appraise'
import { canonicalKey } from '../workshop/canonical'
import { explain } from '../workshop/explain'
import { generate } from '../workshop/generate'
import { grade } from '../workshop/grade'
import { hint } from '../workshop/hint'
import type { Tasks } from './tasks'

const HINT_MS = 10_000

/** The jobs that need human logic or generators, which a plain check never loads. */
export const CRAFT_TASKS = {
  grade: ({ puzzle, timeoutMs }, { budget }) => grade(puzzle, budget(timeoutMs)),

  appraise: ({ puzzles, timeoutMs }, { budget }) =>
    puzzles.map((puzzle) => appraise(puzzle, timeoutMs, budget())),

  hint: ({ puzzle, entries, values }, { budget }) => hint(puzzle, entries, values, budget(HINT_MS)),

  generate({ request, seeds }, { budget }) {
    const puzzle = generate(request, seeds, budget())
    return { puzzle, key: canonicalKey(puzzle) }
  },

  explain: ({ puzzle, timeoutMs }, { budget, report }) =>
    explain(puzzle, budget(timeoutMs), report),
  repair: () => ({ suggestions: [], obstacle: 'No repair was found.' }),
  strokes: () => ({ cells: [], complete: false }),
  complete: () => ({ suggestions: [], obstacle: 'No completion was found.' }),
  tune: () => ({ suggestions: [], obstacle: 'No edit was found.' }),
  redundant: () => ({ cells: [], complete: false }),
} satisfies Partial<Tasks>
