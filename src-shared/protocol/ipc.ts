import * as v from 'valibot'
import { numbers, wholeNumber } from '@shared/board/fields'
import { asText, JOB_INPUTS, type PageJobName } from '@shared/jobs/jobs'
import type { Puzzle } from '@shared/kinds'
import { STARTER_PACKS } from '@shared/puzzles/starter-packs'
import { SCALES, type DifferenceScale } from '@shared/lab/figures'
import type { LabPuzzle } from '@shared/lab/experiment'
import { contenderSchema, LAB_EXPORTS, resultsSchema } from '@shared/lab/results'
import { PUBLICATION_NAMES, publishOptionsSchema } from '@shared/publish/options'
import type { Flaw } from '@shared/publish/preflight'
import type { Appraisal } from '@shared/puzzles/appraisal'
import type { EarlierPack } from '@shared/puzzles/earlier'
import { IMAGE_FORMATS } from '@shared/puzzles/format-names'
import {
  fileText,
  packSchema,
  puzzleList,
  uncheckedPackSchema,
  VERSIONS,
  type Pack,
} from '@shared/puzzles/pack'
import { puzzleSchema } from '@shared/puzzles/puzzle'
import type { Drawing } from '@shared/puzzles/picture'
import type { Screenshot } from '@shared/puzzles/screenshot'
import type { CommandName } from './commands'
import { preferencesSchema, type Preferences } from './preferences'

/** Stands for a path that only the main process knows. */
export type FileToken = string

/** A pack's file, as it was when last read or written. */
export interface PackFile {
  token: FileToken
  name: string
  /** Save leaves an imported file alone, and asks for a name. */
  isImported: boolean
}

export interface OpenedPack {
  pack: Pack
  file: PackFile | null
  /** The puzzle to select. */
  index?: number
  isUnsaved?: boolean
  /** What had to be changed so that unsaved work would open. */
  warning?: string
}

/** Files that the user chose. */
export interface Choice {
  token: FileToken
  /** Whether their puzzles join the open pack, as against replacing it. */
  adds: boolean
}

interface Start {
  /** The page crashed, and `opened` is the work that it left. */
  wasReloaded?: boolean
  preferences: Preferences
  opened: OpenedPack
  errors: string[]
  /** Work that an earlier run left. */
  unsaved?: OpenedPack
  toAdd?: Choice
}

/** A request's payload schema, and the type of its reply. */
const request =
  <Reply>() =>
  <Schema extends v.GenericSchema>(schema: Schema) => ({ schema, reply: undefined as Reply })

const nothing = v.undefined()
const file = v.nullable(v.string())
/** The proofs are the main process's own, from `prove`. */
const toPublish = { pack: packSchema, options: publishOptionsSchema }
const jobId = wholeNumber(0)

/** Everything that the page can ask of the main process. A null reply means "cancelled". */
export const REQUESTS = {
  start: request<Start>()(nothing),
  setPreferences: request<void>()(preferencesSchema),
  setStatus: request<void>()(v.object({ title: v.string(), dirty: v.boolean(), file })),
  askToSave: request<'save' | 'discard' | 'cancel'>()(v.string()),
  closeWindow: request<void>()(nothing),
  /** The menu's items that are not commands of the page. */
  listMenuItems: request<{ id: string; label: string }[]>()(nothing),
  clickMenuItem: request<void>()(v.string()),

  chooseFiles: request<Choice | null>()(v.object({ adds: v.boolean() })),
  openFile: request<OpenedPack | null>()(v.string()),
  readVersion: request<Pack | null>()(v.object({ file: v.string(), version: v.string() })),
  /** These two give paths, which a pack keeps and `readEarlier` then accepts. */
  chooseEarlier: request<string[]>()(file),
  nameAsEarlier: request<string[]>()(file),
  readEarlier: request<EarlierPack>()(v.string()),
  addFiles: request<{ puzzles: Puzzle[]; screenshots: Screenshot[]; drawing?: Drawing } | null>()(
    v.string(),
  ),
  readPasted: request<Puzzle[] | null>()(fileText),
  openStarterPack: request<OpenedPack>()(v.picklist(Object.keys(STARTER_PACKS))),
  /** The pack as JSON, or null when nothing is unsaved. */
  autosave: request<void>()(
    v.nullable(
      v.object({ file, index: wholeNumber(0), pack: v.string(), version: v.picklist(VERSIONS) }),
    ),
  ),
  savePack: request<PackFile | null>()(
    v.object({ file, pack: uncheckedPackSchema, askWhere: v.boolean() }),
  ),
  /** These five are jobs as well: `id` is for their progress, and for `cancelJob`. */
  prove: request<Appraisal[]>()(v.object({ id: jobId, puzzles: puzzleList })),
  bookFlaws: request<Flaw[]>()(v.object({ id: jobId, ...toPublish })),
  exportPack: request<string | null>()(v.object({ id: jobId, ...asText.entries })),
  publish: request<string | null>()(
    v.object({ id: jobId, as: v.picklist(PUBLICATION_NAMES), ...toPublish }),
  ),
  /** False if the user cancels. */
  print: request<boolean>()(v.object({ id: jobId, ...toPublish })),
  exportBoard: request<string | null>()(
    v.object({
      puzzle: puzzleSchema,
      solution: v.optional(numbers),
      format: v.picklist(IMAGE_FORMATS),
    }),
  ),
  copyBoard: request<void>()(
    v.object({
      puzzle: puzzleSchema,
      solution: v.optional(numbers),
      as: v.picklist(['image', 'text', 'link']),
    }),
  ),
  exportProgram: request<string | null>()(v.object({ title: v.string(), program: v.string() })),

  chooseLabPuzzles: request<LabPuzzle[] | null>()(nothing),
  exportResults: request<string | null>()(
    v.object({
      results: resultsSchema,
      format: v.picklist(LAB_EXPORTS),
      pair: v.optional(v.tuple([contenderSchema, contenderSchema])),
      scale: v.optional(v.picklist(Object.keys(SCALES) as DifferenceScale[])),
    }),
  ),

  runJob: request<unknown>()(
    v.object({
      id: jobId,
      job: v.picklist(Object.keys(JOB_INPUTS) as PageJobName[]),
      input: v.unknown(),
    }),
  ),
  cancelJob: request<void>()(jobId),
}

/** Everything that the main process can tell the page. */
export interface Events {
  command: CommandName
  openRequested: Choice
  revertRequested: { file: FileToken; version: FileToken }
  warning: string
  starterRequested: string
  jobProgress: { id: number; progress: unknown }
}

export type RequestName = keyof typeof REQUESTS
export type Payload<R extends RequestName> = v.InferOutput<(typeof REQUESTS)[R]['schema']>
export type Reply<R extends RequestName> = (typeof REQUESTS)[R]['reply']

export type Request = <R extends RequestName>(
  name: R,
  ...payload: Payload<R> extends undefined ? [] : [Payload<R>]
) => Promise<Reply<R>>

/** Errors cross as values, because Electron rewrites the message of a thrown one. */
export type Outcome<T> = { value: T } | { error: string }

/** What the preload script gives the page. */
export interface Bridge {
  request<R extends RequestName>(name: R, payload: Payload<R>): Promise<Outcome<Reply<R>>>
  listen<E extends keyof Events>(event: E, listener: (value: Events[E]) => void): void
  /** The live check's first progress, or its result. It blocks briefly, and gives null if that is late. */
  firstReport(id: number): unknown
  /** Takes dropped files, whose paths the page can neither read nor forge. */
  drop(files: File[]): void
}
