// Makes the starter packs and the sample pack in resources/packs. The same code gives the same files.
import { loadKinds } from '@main/kinds'
import { writeFileSync } from 'node:fs'
import { writePuzzles } from '@main/formats'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { KIND_NAMES, RULES, type KindName, type Puzzle } from '@shared/kinds'
import type { Difficulty } from '@shared/puzzles/logic'
import { capitalized } from '@shared/base/words'

/** Puzzles with the same options, by difficulty and then by size. */
interface Chapter {
  name: string
  options?: Partial<GenerateRequest>
  sizes: Partial<Record<Difficulty, number[]>>
}

const STARTERS: Partial<Record<KindName, Chapter[]>> = {
  queens: [
    {
      name: 'Queens',
      sizes: {
        easy: [5, 5, 6, 6, 7, 8],
        medium: [6, 7, 8, 8, 9, 9, 10, 11, 12, 14],
        hard: [8, 9, 10, 11, 12, 13, 15, 16],
        extreme: [9, 10, 12, 14],
        insane: [10, 11],
      },
    },
    {
      name: 'Star Battle',
      options: { stars: 2 },
      sizes: { medium: [9, 10], hard: [10, 11, 12], extreme: [10] },
    },
  ],
  kenken: [
    { name: 'Sums', options: { operators: '+' }, sizes: { easy: [3, 4, 5] } },
    {
      name: 'KenKen',
      sizes: { easy: [4, 5, 6], medium: [5, 6, 7, 9], hard: [6, 7, 8, 9], extreme: [6, 7, 9] },
    },
    {
      name: 'Mystery',
      options: { hideOperators: true },
      sizes: { medium: [5, 6], hard: [6, 7], insane: [6] },
    },
  ],
  sudoku: [
    {
      name: 'Sudoku',
      options: { symmetry: 'rotational' },
      sizes: {
        easy: [4, 6, 9, 9],
        medium: [9, 9, 12, 16],
        hard: [9, 9],
        extreme: [9],
        insane: [9],
      },
    },
    {
      name: 'Jigsaw',
      options: { variant: 'jigsaw', symmetry: 'rotational' },
      sizes: { easy: [5, 7], medium: [7, 9], hard: [9], extreme: [9] },
    },
    {
      name: 'Killer',
      options: { variant: 'killer' },
      sizes: { easy: [6, 9], medium: [6, 9], hard: [9], extreme: [9] },
    },
  ],
  pipes: [
    {
      name: 'Pipes',
      sizes: {
        easy: [4, 5, 6, 8],
        medium: [7, 8, 10, 12, 15],
        hard: [10, 12, 15, 20],
        extreme: [10, 14, 20],
        insane: [12, 25],
      },
    },
  ],
}

/** The window opens on the first, whose seed was picked for its looks. */
const SAMPLE: [title: string, request: GenerateRequest, seed: number][] = [
  ['Coronation', { kind: 'queens', size: 9, difficulty: 'medium' }, 3],
  ['First steps', { kind: 'queens', size: 6, difficulty: 'easy' }, 1],
  ['The long reign', { kind: 'queens', size: 11, difficulty: 'hard' }, 1],
  ['Twin stars', { kind: 'queens', size: 10, stars: 2, difficulty: 'hard' }, 1],
  ['Small change', { kind: 'kenken', size: 6, difficulty: 'medium' }, 1],
  ['Half turn', { kind: 'sudoku', size: 9, symmetry: 'rotational', difficulty: 'medium' }, 1],
  ['Patchwork', { kind: 'sudoku', size: 7, variant: 'jigsaw', difficulty: 'medium' }, 1],
  ['No givens', { kind: 'sudoku', size: 9, variant: 'killer', difficulty: 'medium' }, 1],
  ['Waterworks', { kind: 'pipes', size: 10, difficulty: 'medium' }, 1],
]

function made(title: string, request: GenerateRequest, seed: number | string): Puzzle {
  const { kind, ...board } = generate(request, [seed], new Budget())
  return { kind, title, ...board } as Puzzle
}

const chapterOf = (kind: KindName, { name, options, sizes }: Chapter): Puzzle[] =>
  (Object.entries(sizes) as [Difficulty, number[]][]).flatMap(([difficulty, ramp]) =>
    ramp.map((size, i) => {
      const title = `${capitalized(difficulty)} ${name}${ramp.length > 1 ? ` ${i + 1}` : ''}`
      return made(title, { kind, size, difficulty, ...options }, title)
    }),
  )

function usualChapter(kind: KindName): Chapter {
  const {
    label,
    sizes: { usual },
  } = RULES[kind]
  const ramp = [usual - 1, usual, usual + 1, usual + 2]
  return { name: label, sizes: { easy: ramp, medium: ramp, hard: ramp } }
}

function save(name: string, title: string, puzzles: Puzzle[]): void {
  const path = new URL(`../resources/packs/${name}.regent`, import.meta.url)
  writeFileSync(path, writePuzzles('regent', { title, puzzles }))
  console.log(`${name}.regent: ${puzzles.length} puzzles`)
}

await loadKinds(KIND_NAMES)
save(
  'sample',
  'Sample pack',
  SAMPLE.map((entry) => made(...entry)),
)
for (const kind of KIND_NAMES) {
  const puzzles = (STARTERS[kind] ?? [usualChapter(kind)]).flatMap((chapter) =>
    chapterOf(kind, chapter),
  )
  save(kind, `${RULES[kind].label} starter pack`, puzzles)
}
