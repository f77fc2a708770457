import { appraise } from '../workshop/appraise'
import { canonicalKey } from '../workshop/canonical'
import { complete } from '../workshop/complete'
import { explain } from '../workshop/explain'
import { generate } from '../workshop/generate'
import { grade } from '../workshop/grade'
import { hint } from '../workshop/hint'
import { repair } from '../workshop/repair'
import { redundant, strokes } from '../workshop/strokes'
import { tune } from '../workshop/tune'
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

  repair: ({ puzzle, seed, timeoutMs }, { budget, report }) =>
    repair(puzzle, seed, budget(timeoutMs), report),

  strokes: ({ puzzle, timeoutMs }, { budget }) => strokes(puzzle, budget(timeoutMs)),

  complete: ({ puzzle, seed, difficulty, timeoutMs }, { budget }) =>
    complete(puzzle, seed, difficulty, budget(timeoutMs)),

  tune: ({ puzzle, direction, seed, timeoutMs }, { budget, report }) =>
    tune(puzzle, direction, seed, budget(timeoutMs), report),

  redundant: ({ puzzle, timeoutMs }, { budget }) => redundant(puzzle, budget(timeoutMs)),
} satisfies Partial<Tasks>
