import * as v from 'valibot'
import { numbers, wholeNumber } from '@shared/board/fields'
import type { Example } from '@shared/families/kind'
import { KIND_NAMES, RULES, type KindName, type Puzzle } from '@shared/kinds'
import type { Edition } from '@shared/publish/edition'
import { FACE_FILES, type Face } from '@shared/publish/face'
import type { Publication } from '@shared/publish/options'
import type { Flaw, FormatPreview } from '@shared/publish/preflight'
import type { Size } from '@shared/publish/trim'
import {
  DIRECTIONS,
  type Advice,
  type Explanation,
  type GenreFindings,
  type MarkedCells,
  type RuleFindings,
  type Sample,
} from '@shared/puzzles/advice'
import type { Appraisal } from '@shared/puzzles/appraisal'
import type { EarlierPack } from '@shared/puzzles/earlier'
import { TEXT_FORMAT_NAMES } from '@shared/puzzles/format-names'
import { generateRequestSchema } from '@shared/puzzles/generation'
import {
  DIFFICULTIES,
  type Grade,
  type Hint,
  type Reach,
  type TechniqueEntry,
} from '@shared/puzzles/logic'
import { DEMAND_FIELDS } from '@shared/puzzles/demands'
import { LOOK_FIELDS } from '@shared/puzzles/looks'
import { packSchema, puzzleList, type Collected } from '@shared/puzzles/pack'
import { pictureRequestSchema, type PictureSearch } from '@shared/puzzles/picture'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import { pictureBytes, type PictureReading } from '@shared/puzzles/screenshot'
import { ENGINE_NAMES, type Judgement } from '@shared/puzzles/verdict'
import type { CustomPuzzle } from '@shared/regions/puzzle'
import type { Artwork } from '@shared/stamps/artwork'

const timeoutMs = v.pipe(v.number(), v.minValue(0))

const checkOptions = v.object({
  engine: v.picklist(ENGINE_NAMES),
  /** Whether `sat` and `cpsat` first apply the kind's presolve rules. They do unless told not to. */
  presolve: v.optional(v.boolean()),
  /** Counting stops here. */
  limit: wholeNumber(1),
  /** How many solutions to send back. */
  keep: wholeNumber(0),
  timeoutMs,
})

export type CheckOptions = v.InferOutput<typeof checkOptions>

const checkInput = v.object({ puzzle: puzzleSchema, options: checkOptions })

const seed = v.union([v.number(), v.string()])
const seeds = v.array(seed)
const ofKind = v.object({ kind: v.picklist(KIND_NAMES) })
const timed = { puzzle: puzzleSchema, timeoutMs }
const custom = { puzzle: RULES.custom.schema as v.GenericSchema<unknown, CustomPuzzle>, timeoutMs }
/** Whether sentences name regions by their letters. */
const letters = v.optional(v.boolean())
const { upTo } = DEMAND_FIELDS
const difficulty = v.optional(v.picklist(DIFFICULTIES))

export const asText = v.object({ pack: packSchema, format: v.picklist(TEXT_FORMAT_NAMES) })

/** The jobs that the page may start, and what each is given. */
export const JOB_INPUTS = {
  check: checkInput,
  trial: checkInput,
  checkMany: v.object({ puzzles: puzzleList, options: checkOptions }),
  appraise: v.object({
    puzzles: puzzleList,
    timeoutMs,
    isForPublishing: v.optional(v.boolean()),
    /** For a book's hints and strategy. Unless this says, all that is for publishing has them. */
    withKeySteps: v.optional(v.boolean()),
  }),
  readPicture: pictureBytes,
  readArtwork: pictureBytes,
  storePicture: v.object({ bytes: pictureBytes, use: v.picklist(['picture', 'coverArt', 'logo']) }),
  readFace: v.object({ source: v.union([pictureBytes, v.picklist(FACE_FILES)]) }),
  fitPicture: v.object({ request: pictureRequestSchema, seeds, most: wholeNumber(1) }),
  aspProgram: v.object({ puzzle: puzzleSchema }),
  previewFormat: asText,
  grade: v.object({ ...timed, letters, upTo }),
  reach: v.object({ ...timed, letters, upTo, isUnique: v.boolean() }),
  hint: v.object({
    puzzle: puzzleSchema,
    entries: v.array(v.strictTuple([wholeNumber(0), wholeNumber(0, 30)])),
    values: numbers,
    notes: numbers,
    shown: v.optional(v.array(v.strictTuple([wholeNumber(0), wholeNumber(0)]))),
    letters,
  }),
  techniques: v.object({
    ...ofKind.entries,
    puzzle: v.optional(puzzleSchema),
    request: v.optional(generateRequestSchema),
  }),
  examples: ofKind,
  generate: v.object({ request: generateRequestSchema, seeds }),
  explain: v.object(timed),
  repair: v.object({ ...timed, seed, difficulty, ...DEMAND_FIELDS }),
  mend: v.object({ ...timed, seed }),
  strokes: v.object(timed),
  complete: v.object({ ...timed, seed, difficulty, ...DEMAND_FIELDS, ...LOOK_FIELDS }),
  tune: v.object({ ...timed, seed, direction: v.picklist(DIRECTIONS), ...DEMAND_FIELDS }),
  redundant: v.object(timed),
  ruleFindings: v.object(custom),
  genreFindings: v.object(custom),
  sample: v.object({ ...custom, seed }),
  example: v.object(timed),
}

export type PageJobName = keyof typeof JOB_INPUTS

type JobInputs = { [J in PageJobName]: v.InferOutput<(typeof JOB_INPUTS)[J]> } & {
  read: { text: string; kind?: KindName }
  readEarlier: { path: string } | { puzzles: Puzzle[] }
  write: v.InferOutput<typeof asText>
  bookFlaws: Edition
  printPages: Edition
  publish: { as: Publication; edition: Edition }
}

export interface Progress {
  done: number
  total: number
}

interface JobOutputs {
  /** Reports as soon as a second solution settles the verdict, then counts on. */
  check: { progress: Judgement; result: Judgement }
  /** A check whose time is to be compared, and so is made on an engine that has warmed up. */
  trial: JobOutputs['check']
  checkMany: { progress: never; result: Judgement[] }
  appraise: { progress: never; result: Appraisal[] }
  read: { progress: never; result: Collected }
  readEarlier: { progress: never; result: EarlierPack }
  readPicture: { progress: never; result: PictureReading }
  readArtwork: { progress: never; result: Artwork }
  /** Gives a data URL. */
  storePicture: { progress: never; result: string }
  readFace: { progress: never; result: Face }
  /** The best first. Reports the boards so far. */
  fitPicture: { progress: PictureSearch; result: PictureSearch }
  aspProgram: { progress: never; result: string }
  previewFormat: { progress: never; result: FormatPreview }
  write: { progress: never; result: string }
  bookFlaws: { progress: never; result: Flaw[] }
  /** Gives each page as SVG. */
  printPages: { progress: Progress; result: Size & { pages: string[] } }
  /** Gives the whole file. */
  publish: { progress: Progress; result: Uint8Array }
  grade: { progress: never; result: Grade }
  /** What logic forces up to a ceiling, with no verdict. */
  reach: { progress: never; result: Reach }
  hint: { progress: never; result: Hint }
  /** A kind's, or only those that a puzzle or a request can use. */
  techniques: { progress: never; result: readonly TechniqueEntry[] }
  /** For each technique, a puzzle that needs it and has it as its title. */
  examples: { progress: never; result: Puzzle[] }
  /** Reports the share that is spent of the work allowed. Duplicates have the same keys. */
  generate: { progress: number; result: { puzzle: Puzzle; keys: string[] } }
  /** Reports a first answer, which the result makes exact or minimal. */
  explain: { progress: Explanation; result: Explanation }
  /** Reports the list whenever it improves. A unique, finished puzzle gets itself, with no cells. */
  repair: { progress: Advice; result: Advice }
  /** The same, but a half-drawn board that is impossible gets small fixes, and stays a draft. */
  mend: JobOutputs['repair']
  /** The cells where one stroke makes the board unique. */
  strokes: { progress: never; result: MarkedCells }
  /** One suggestion. Another seed gives another. */
  complete: JobOutputs['repair']
  tune: JobOutputs['repair']
  /** The clues that can each be removed alone. */
  redundant: JobOutputs['strokes']
  ruleFindings: { progress: never; result: RuleFindings }
  genreFindings: { progress: never; result: GenreFindings }
  /** Another puzzle with the same rules, if one turns up. */
  sample: { progress: never; result: Sample | null }
  /** For rules that have no worked example of their own. */
  example: { progress: never; result: Example<Puzzle> | null }
}

export type JobName = keyof JobInputs
export type JobInput<J extends JobName> = JobInputs[J]
export type JobProgress<J extends JobName> = JobOutputs[J]['progress']
export type JobResult<J extends JobName> = JobOutputs[J]['result']

export interface JobControl<J extends JobName> {
  signal?: AbortSignal
  onProgress?: (progress: JobProgress<J>) => void
}

/** Rejects if the job is cancelled or its worker fails. */
export type RunJob = <J extends JobName>(
  job: J,
  input: JobInput<J>,
  control?: JobControl<J>,
) => Promise<JobResult<J>>
