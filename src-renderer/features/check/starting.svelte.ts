import type { PathMark } from '@shared/board/design'

/** Which of its two marks the Start here tool makes. */
export const starting = $state<{ mark: PathMark }>({ mark: 'opening' })
