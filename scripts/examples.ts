// Finds an example of each technique that lacks one in resources/examples. Name kinds to do only those.
import { range } from '@shared/base/lists'
import { CONSTRAINTS, type DrawnConstraint } from '@shared/constraints'
import { GENRE_NAMES, UNNAMED } from '@shared/genres'
import type { NamedRules } from '@shared/genres/genre'
import { KIND_NAMES, RULES, TUNED_KINDS, type KindName, type Puzzle } from '@shared/kinds'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { formsFor, ruleType } from '@shared/rules'
import { FILLS } from '@shared/rules/rule'
import { writePuzzles } from '@main/formats'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf, loadKinds } from '@main/kinds'
import { Budget } from '@main/solving/budget'
import { examplesFile, examplesOf } from '@main/storage/examples'
import { generate } from '@main/workshop/generate/generate'
import { grade } from '@main/workshop/grade/grade'
import { techniquesOf } from '@main/workshop/demands/reading'
import { existsSync, writeFileSync } from 'node:fs'

type Sort = Omit<GenerateRequest, 'kind'>

/** The plainest comes first. */
const SORTS: Partial<Record<KindName, Sort[]>> = {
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

/** For the techniques that no named genre has. */
const INVENTED: NamedRules[] = [
  {
    fill: 'shading',
    rules: [
      { type: 'neighbour-clues' },
      { type: 'connected', cells: 'shaded' },
      { type: 'no-square', cells: 'shaded' },
    ],
  },
  UNNAMED,
  { fill: 'numbers', rules: [{ type: 'latin' }, { type: 'region-clues' }] },
  {
    fill: 'numbers',
    rules: [{ type: 'one-to-size' }, { type: 'apart', by: 'side' }, { type: 'line-clues' }],
  },
]

/** A rule whose own step has this name, with just enough beside it to make a puzzle. */
const setsWithStep = (name: string): NamedRules[] =>
  FILLS.flatMap((fill) =>
    formsFor(fill)
      .filter((rule) =>
        ruleType(fill, rule)
          .steps?.(rule, [rule])
          .some(({ technique }) => technique === name),
      )
      .map((rule) => ({
        fill,
        rules: [
          rule,
          { type: 'region-clues' },
          ...(fill === 'numbers' ? [{ type: 'latin' } as const] : []),
        ],
      })),
  )

function sortsFor(kind: KindName, name: string): Sort[] {
  const constraints = CONSTRAINTS.find(({ label, steps = {} }) =>
    [label, ...Object.values(steps).map(({ technique }) => technique)].includes(name),
  )?.type
  if (kind === 'sudoku' && constraints) return [6, 9].map((size) => ({ size, constraints }))
  const sets = [...INVENTED, ...setsWithStep(name)]
  if (kind === 'custom') return [6, 8].flatMap((size) => sets.map((rules) => ({ size, rules })))
  const roomier = 'maxRegion' in RULES[kind].generator.options ? [{ size: 7, maxRegion: 9 }] : []
  return SORTS[kind] ?? [{ size: 6 }, ...roomier, { size: 8 }]
}

/** Every sort gets a short try before any gets a long one. */
const WORK = [1e6, 2e7]

const shows = (puzzle: Puzzle, name: string) =>
  grade(puzzle, new Budget()).steps.some(({ technique }) => technique === name)

/** The generator draws no constraints on a region puzzle, so true ones are added. */
function withSigns(kind: KindName): Puzzle {
  const puzzle = generate({ kind, size: 6, difficulty: 'medium' }, [1], new Budget())
  const [answer] = solutionsOf(encodingOf(puzzle), 1, new Budget())
  const constraints = [7, 15, 26].map((cell) => ({
    type: 'greater',
    cells: [cell, cell + 1].sort((a, b) => answer[b] - answer[a]),
  }))
  return { ...puzzle, constraints } as Puzzle
}

/** Nor does it draw the setter's own, so a whisper or a white dot is restated as one. */
function withOwn(type: string): Puzzle {
  const [constraints, name, gaps] =
    type === 'own-line' ? ['whisper', 'Wide', [3, 4, 5]] : ['white-dot', 'Next', [1]]
  const puzzle = generate({ kind: 'sudoku', size: 6, constraints }, [1], new Budget())
  const pairs = range(6, 1).flatMap((a) =>
    gaps.flatMap((gap) => (a + gap <= 6 ? [[a, a + gap]] : [])),
  )
  const drawn = puzzle.constraints as DrawnConstraint[]
  return {
    ...puzzle,
    constraints: drawn.map(({ cells }) => ({ type, cells, name, pairs })),
  } as Puzzle
}

function made(kind: KindName, name: string): Puzzle | undefined {
  if (name === 'Drawn clue') return withSigns(kind)
  const own = CONSTRAINTS.find(({ label, own }) => own && label === name)
  if (own) return withOwn(own.type)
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
const kinds = KIND_NAMES.filter((name) => named.length === 0 || named.includes(name))
const stored = async (kind: KindName) => (existsSync(examplesFile(kind)) ? examplesOf(kind) : [])

/** Genres share their techniques, so where one seldom needs a technique, another's example will do. */
async function borrowed(name: string): Promise<Puzzle | undefined> {
  const all = await Promise.all([...GENRE_NAMES, 'custom' as const].map(stored))
  return all.flat().find((each) => each.title === name && shows(each, name))
}

async function complete(kind: KindName, find: (name: string) => Promise<Puzzle | undefined>) {
  const [old, puzzles, lacking]: [Puzzle[], Puzzle[], string[]] = [await stored(kind), [], []]
  for (const { technique: title } of techniquesOf(kind)) {
    const kept = old.find((each) => each.title === title && shows(each, title))
    if (!kept) console.error(`${kind}: looking for an example of ${title}`)
    const puzzle = kept ?? (await find(title))
    if (puzzle) puzzles.push({ ...puzzle, title })
    else lacking.push(title)
  }
  const title = `${RULES[kind].label} techniques`
  writeFileSync(examplesFile(kind), writePuzzles('regent', { title, puzzles }))
  return lacking
}

for (const kind of kinds)
  await complete(
    kind,
    async (name) => (kind === 'custom' && (await borrowed(name))) || made(kind, name),
  )
for (const kind of kinds) {
  const isGenre = !TUNED_KINDS.some((each) => each === kind)
  for (const name of await complete(kind, async (each) => (isGenre ? borrowed(each) : undefined)))
    console.error(
      `${kind}: no example of ${name} was found; add one with that title to ${examplesFile(kind)}`,
    )
}
