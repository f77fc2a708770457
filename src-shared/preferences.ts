import * as v from 'valibot'
import { REGION_MARKS } from './draw/scene'

export const preferencesSchema = v.looseObject({
  regionMarks: v.fallback(v.picklist(REGION_MARKS), 'none'),
})

export type Preferences = v.InferOutput<typeof preferencesSchema>

export const DEFAULT_PREFERENCES: Preferences = v.getFallbacks(preferencesSchema)
