import { layOutBook } from '@shared/publish/book'
import type { Edition } from '@shared/publish/edition'
import type { Flaw } from '@shared/publish/preflight'
import { printFlaws } from '@shared/publish/print-flaws'

/** The warnings that only a printed book has. */
export const bookFlaws = (edition: Edition): Flaw[] => [...printFlaws(layOutBook(edition))]
