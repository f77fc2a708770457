import { memoize } from '@shared/base/lists'
import type { KindName } from '@shared/kinds'
import { runJob } from '@renderer/bridge'

/** A kind's techniques, easiest first. */
export const techniquesOf = memoize((kind: KindName) => runJob('techniques', { kind }))
