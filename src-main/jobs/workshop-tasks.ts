import { namedByLetter } from '@shared/board/regions'
import { kindOf } from '@main/kinds'
import { examplesOf } from '@main/storage/examples'
import { explain } from '@main/workshop/explain/explain'
import { generate } from '@main/workshop/generate/generate'
import { appraise } from '@main/workshop/grade/appraise'
import { turnedKeys } from '@main/workshop/grade/canonical'
import { grade, reach } from '@main/workshop/grade/grade'
import { hint } from '@main/workshop/grade/hint'
import { ceilingNamed, techniquesFor, techniquesOf } from '@main/workshop/demands/reading'
import { complete } from '@main/workshop/repair/finish'
import { mend, repair } from '@main/workshop/repair/repair'
import { redundant, strokes } from '@main/workshop/repair/strokes'
import { tune } from '@main/workshop/repair/tune'
import { genreFindings, ruleFindings } from '@main/workshop/rules/findings'
import { generatedExample, sampleOf } from '@main/workshop/rules/samples'
import type { Tasks } from './task'

const HINT_MS = 10_000

/** The jobs that need human logic or generators, which a plain check never loads. */
export const WORKSHOP_TASKS = {
  grade: ({ puzzle, timeoutMs, upTo, letters = false }, { budget }) =>
    grade(namedByLetter(puzzle, letters), budget(timeoutMs), ceilingNamed(upTo, puzzle)),

  reach: ({ puzzle, timeoutMs, upTo, isUnique, letters = false }, { budget }) =>
    reach(
      namedByLetter(puzzle, letters),
      budget(timeoutMs),
      ceilingNamed(upTo, puzzle) ?? 'insane',
      { isUnique },
    ),

  appraise: ({ puzzles, timeoutMs, isForPublishing, withKeySteps = isForPublishing }, { budget }) =>
    puzzles.map((puzzle) => {
      const appraisal = appraise(puzzle, timeoutMs, budget(), withKeySteps)
      const example = isForPublishing && generatedExample(puzzle, budget())
      return example ? { ...appraisal, example } : appraisal
    }),

  hint: ({ puzzle, letters = false, ...position }, { budget }) =>
    hint(namedByLetter(puzzle, letters), position, budget(HINT_MS)),

  techniques({ kind, puzzle, request }) {
    const board = puzzle ?? (request && kindOf(request).generator.specimen?.(request))
    return board ? techniquesFor(board) : techniquesOf(kind)
  },

  examples: ({ kind }) => examplesOf(kind),

  generate({ request, seeds }, { budget, report }) {
    const puzzle = generate(request, seeds, budget(), report)
    return { puzzle, keys: turnedKeys(puzzle) }
  },

  explain: ({ puzzle, timeoutMs }, { budget, report }) =>
    explain(puzzle, budget(timeoutMs), report),

  repair: ({ puzzle, seed, timeoutMs, ...demands }, { budget, report }) =>
    repair(puzzle, seed, budget(timeoutMs), report, demands),

  mend: ({ puzzle, seed, timeoutMs }, { budget, report }) =>
    mend(puzzle, seed, budget(timeoutMs), report),

  strokes: ({ puzzle, timeoutMs }, { budget }) => strokes(puzzle, budget(timeoutMs)),

  complete: ({ puzzle, seed, timeoutMs, ...demands }, { budget, report }) =>
    complete(puzzle, seed, demands, budget(timeoutMs), report),

  tune: ({ puzzle, seed, timeoutMs, ...demands }, { budget, report }) =>
    tune(puzzle, demands, seed, budget(timeoutMs), report),

  redundant: ({ puzzle, timeoutMs }, { budget }) => redundant(puzzle, budget(timeoutMs)),

  ruleFindings: ({ puzzle, timeoutMs }, { budget }) => ruleFindings(puzzle, budget(timeoutMs)),

  genreFindings: ({ puzzle, timeoutMs }, { budget }) => genreFindings(puzzle, budget(timeoutMs)),

  sample: ({ puzzle, seed, timeoutMs }, { budget }) => sampleOf(puzzle, seed, budget(timeoutMs)),

  example: ({ puzzle, timeoutMs }, { budget }) =>
    generatedExample(puzzle, budget(timeoutMs)) ?? null,
} satisfies Partial<Tasks>
