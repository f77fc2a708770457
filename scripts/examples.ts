// Finds an example of each technique that lacks one in resources/examples. Name kinds to do only those.
import { CONSTRAINTS } from '@shared/constraints'
import { KIND_NAMES, RULES, type KindName, type Puzzle } from '@shared/kinds'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { writePuzzles } from '@main/formats'
import { loadKinds } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { examplesFile, examplesOf } from '@main/storage/examples'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { techniquesOf } from '@main/workshop/order/reading'
import { existsSync, writeFileSync } from 'node:fs'

type Sort = Omit<GenerateRequest, 'kind'>

/** The plainest comes first. Any other kind is tried at its usual size. */
const SORTS: Partial<Record<KindName, Sort[]>> = {
  suguru: [{ size: 6 }, { size: 7, maxRegion: 9 }],
  ripple: [{ size: 6 }, { size: 7, maxRegion: 8 }],
  norinori: [{ size: 6 }, { size: 8 }],
  lits: [{ size: 6 }, { size: 7 }],
  queens: [{ size: 7 }, { size: 10, stars: 2 }],
  kenken: [
    { size: 5 },
    { size: 6, hideOperators: true },
    { size: 8 },
    { size: 9, hideOperators: true, maxCage: 6 },
  ],
  sudoku: [
    { size: 9 },
    { size: 9, variant: 'killer' },
    { size: 9, variant: 'jigsaw' },
    { size: 9, constraints: 'thermo,renban' },
    { size: 9, constraints: 'arrow' },
  ],
}

function sortsFor(kind: KindName, name: string): Sort[] {
  const constraints = CONSTRAINTS.find(({ label }) => label === name)?.type
  if (kind === 'sudoku' && constraints) return [6, 9].map((size) => ({ size, constraints }))
  return SORTS[kind] ?? [{ size: RULES[kind].sizes.usual }]
}

/** Every sort gets a short try before any gets a long one. */
const WORK = [1e6, 2e7]

const shows = (puzzle: Puzzle, name: string) =>
  grade(puzzle, new Budget()).steps.some(({ technique }) => technique === name)

function made(kind: KindName, name: string): Puzzle | undefined {
  for (const work of WORK) {
    for (const sort of sortsFor(kind, name)) {
      try {
        return generate({ kind, ...sort, require: [name] }, [name], new Budget({ work }))
      } catch {
        // Another sort may have it.
      }
    }
  }
}

await loadKinds(KIND_NAMES)
const named = process.argv.slice(2)
for (const kind of KIND_NAMES.filter((name) => named.length === 0 || named.includes(name))) {
  const old = existsSync(examplesFile(kind)) ? await examplesOf(kind) : []
  const puzzles = techniquesOf(kind).flatMap(({ technique: title }) => {
    const puzzle =
      old.find((each) => each.title === title && shows(each, title)) ?? made(kind, title)
    if (!puzzle) console.error(`${kind}: no example of ${title} was found; set one in the studio`)
    return puzzle ? [{ ...puzzle, title }] : []
  })
  const title = `${RULES[kind].label} techniques`
  writeFileSync(examplesFile(kind), writePuzzles('regent', { title, puzzles }))
}
