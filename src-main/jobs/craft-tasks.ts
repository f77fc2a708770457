import { canonicalKey } from '../workshop/canonical'
import { generate } from '../workshop/generate'
import { grade } from '../workshop/grade'
import { hint } from '../workshop/hint'
import type { Tasks } from './tasks'

const HINT_MS = 10_000

/** The jobs that need human logic or generators, which a plain check never loads. */
export const CRAFT_TASKS = {
  grade: ({ puzzle, timeoutMs }, { budget }) => grade(puzzle, budget(timeoutMs)),

  hint: ({ puzzle, entries, values }, { budget }) => hint(puzzle, entries, values, budget(HINT_MS)),

  generate({ request, seeds }, { budget }) {
    const puzzle = generate(request, seeds, budget())
    return { puzzle, key: canonicalKey(puzzle) }
  },
} satisfies Partial<Tasks>
