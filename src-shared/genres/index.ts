import { aqre } from './aqre'
import { chocona } from './chocona'
import { cojun } from './cojun'
import { factors } from './factors'
import { heyawake } from './heyawake'
import { lits } from './lits'
import { nanro } from './nanro'
import { norinori } from './norinori'
import { putteria } from './putteria'
import { renban } from './renban'
import { ripple } from './ripple'
import { shimaguni } from './shimaguni'
import { suguru } from './suguru'
import { tilepaint } from './tilepaint'

export { UNNAMED } from './unnamed'

export const GENRES = {
  suguru,
  ripple,
  norinori,
  lits,
  aqre,
  heyawake,
  shimaguni,
  chocona,
  nanro,
  putteria,
  tilepaint,
  cojun,
  renban,
  factors,
}

export type GenreName = keyof typeof GENRES

export const GENRE_NAMES = Object.keys(GENRES) as GenreName[]
