import * as v from 'valibot'
import { paletteSchema } from '@shared/draw/palettes'
import { REGION_MARKS } from '@shared/draw/scene'
import { rememberedSchema } from '@shared/publish/options'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { ruleSetSchema } from '@shared/rules/schema'

/** One item that is damaged does not cost the others. */
const listOf = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.fallback(
    v.pipe(
      v.array(v.unknown()),
      v.transform((items) => items.filter((item) => v.is(schema, item)) as T[]),
    ),
    () => [],
  )

export const preferencesSchema = v.looseObject({
  regionMarks: v.fallback(v.picklist(REGION_MARKS), 'none'),
  engine: v.fallback(v.picklist(ENGINE_NAMES), 'auto'),
  presolve: v.fallback(v.boolean(), true),
  /** As at the last export. */
  publishing: v.fallback(v.optional(rememberedSchema), undefined),
  showsAdvanced: v.fallback(v.optional(v.boolean()), undefined),
  showsFlaws: v.fallback(v.boolean(), true),
  showsLogic: v.fallback(v.boolean(), false),
  showsStrokes: v.fallback(v.boolean(), false),
  showsRedundant: v.fallback(v.boolean(), false),
  palettes: listOf(paletteSchema),
  genres: listOf(ruleSetSchema),
})

export type Preferences = v.InferOutput<typeof preferencesSchema>

/** Whether the engines and the solver lab are on show. Until it is chosen, they are for those who had picked an engine. */
export const isAdvanced = ({ showsAdvanced, engine }: Preferences): boolean =>
  showsAdvanced ?? engine !== 'auto'

export const DEFAULT_PREFERENCES: Preferences = v.getFallbacks(preferencesSchema)
