import * as v from 'valibot'
import { wholeNumber } from '@shared/board/fields'
import { VERDICTS } from '@shared/puzzles/verdict'
import { CONTENDERS } from './contenders'

export const contenderSchema = v.picklist(CONTENDERS)

const runSchema = v.object({
  engine: contenderSchema,
  repeat: wholeNumber(1),
  outcome: v.picklist(['finished', 'timeout', 'failed']),
  verdict: v.picklist(VERDICTS),
  /** Null unless the run finished, so that nothing can average a timeout in. */
  ms: v.nullable(v.number()),
  error: v.optional(v.string()),
})

const puzzleResultSchema = v.object({
  source: v.string(),
  number: wholeNumber(1),
  title: v.string(),
  /** As a person would name it, so that Queens and Star Battle are kept apart. */
  kind: v.string(),
  width: wholeNumber(1),
  height: wholeNumber(1),
  runs: v.array(runSchema),
  disagreements: v.array(v.string()),
})

export const resultsSchema = v.object({
  engines: v.array(contenderSchema),
  repeats: wholeNumber(1),
  timeoutMs: v.number(),
  /** False if the experiment was cancelled or is still going. */
  complete: v.boolean(),
  puzzles: v.array(puzzleResultSchema),
})

export type Run = v.InferOutput<typeof runSchema>
export type PuzzleResult = v.InferOutput<typeof puzzleResultSchema>
export type Results = v.InferOutput<typeof resultsSchema>

export const LAB_EXPORTS = ['csv', 'runs', 'json', 'svg', 'png'] as const
export type LabExport = (typeof LAB_EXPORTS)[number]

export const disagreementsIn = ({ puzzles }: Results): string[] =>
  puzzles.flatMap(({ source, number, disagreements }) =>
    disagreements.map((text) => `${source} #${number}: ${text}`),
  )
