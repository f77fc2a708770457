import * as v from 'valibot'
import { paletteSchema } from '@shared/draw/palettes'
import { REGION_MARKS } from '@shared/draw/scene'
import { rememberedSchema } from '@shared/publish/options'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'

export const preferencesSchema = v.looseObject({
  regionMarks: v.fallback(v.picklist(REGION_MARKS), 'none'),
  engine: v.fallback(v.picklist(ENGINE_NAMES), 'auto'),
  presolve: v.fallback(v.boolean(), true),
  /** As at the last export. */
  publishing: v.fallback(v.optional(rememberedSchema), undefined),
  showsFlaws: v.fallback(v.boolean(), true),
  showsStrokes: v.fallback(v.boolean(), false),
  showsRedundant: v.fallback(v.boolean(), false),
  /** One that is damaged does not cost the others. */
  palettes: v.fallback(
    v.pipe(
      v.array(v.unknown()),
      v.transform((palettes) => palettes.filter((palette) => v.is(paletteSchema, palette))),
    ),
    () => [],
  ),
})

export type Preferences = v.InferOutput<typeof preferencesSchema>

export const DEFAULT_PREFERENCES: Preferences = v.getFallbacks(preferencesSchema)
