import { loadKinds } from '@main/kinds'
import { KIND_NAMES } from '@shared/kinds'

// Tests call the workshop directly, with no job to load a kind for them.
await loadKinds(KIND_NAMES)
