import * as v from 'valibot'
import type { CommandName } from './commands'
import { IMAGE_FORMATS } from './format-names'
import { JOB_INPUTS, type JobName } from './jobs'
import { KIND_NAMES, type KindName, type Puzzle } from './kinds'
import { numbers, wholeNumber } from './kinds/fields'
import type { Specimen } from './lab/experiment'
import { contenderSchema, LAB_EXPORTS, resultsSchema } from './lab/results'
import { fileText, packSchema, type Pack } from './pack'
import { preferencesSchema, type Preferences } from './preferences'
import { puzzleSchema } from './puzzle'
import type { Screenshot } from './screenshot'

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
}

/** Files that the user chose. */
export interface Choice {
  token: FileToken
  /** Whether their puzzles join the open pack, as against replacing it. */
  adds: boolean
}

interface Start {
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
const jobId = wholeNumber(0)

/** Everything that the page can ask of the main process. A null reply means "cancelled". */
export const REQUESTS = {
  start: request<Start>()(nothing),
  setPreferences: request<void>()(preferencesSchema),
  setStatus: request<void>()(v.object({ title: v.string(), dirty: v.boolean(), file })),
  askToSave: request<'save' | 'discard' | 'cancel'>()(v.string()),
  closeWindow: request<void>()(nothing),

  chooseFiles: request<Choice | null>()(v.object({ adds: v.boolean() })),
  openFile: request<OpenedPack | null>()(v.string()),
  readVersion: request<Pack | null>()(v.string()),
  addFiles: request<{ puzzles: Puzzle[]; screenshots: Screenshot[] } | null>()(v.string()),
  readPasted: request<Puzzle[] | null>()(fileText),
  openStarterPack: request<OpenedPack>()(v.picklist(KIND_NAMES)),
  /** The pack as JSON, or null when nothing is unsaved. */
  autosave: request<void>()(
    v.nullable(v.object({ file, index: wholeNumber(0), pack: v.string() })),
  ),
  savePack: request<PackFile | null>()(v.object({ file, pack: packSchema, askWhere: v.boolean() })),
  /** These two are jobs as well: `id` is for their progress, and for `cancelJob`. */
  exportPack: request<string | null>()(v.object({ id: jobId, ...JOB_INPUTS.write.entries })),
  publish: request<string | null>()(v.object({ id: jobId, ...JOB_INPUTS.publish.entries })),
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

  chooseSpecimens: request<Specimen[] | null>()(nothing),
  exportResults: request<string | null>()(
    v.object({
      results: resultsSchema,
      format: v.picklist(LAB_EXPORTS),
      pair: v.optional(v.tuple([contenderSchema, contenderSchema])),
    }),
  ),

  runJob: request<unknown>()(
    v.object({
      id: jobId,
      job: v.picklist(Object.keys(JOB_INPUTS) as JobName[]),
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
  starterRequested: KindName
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
  /** Takes dropped files, whose paths the page can neither read nor forge. */
  drop(files: File[]): void
}
