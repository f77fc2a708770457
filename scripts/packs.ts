// Makes the starter packs and the sample pack in resources/packs. Name packs to do only those.
import { loadKinds } from '@main/kinds'
import { writeFileSync } from 'node:fs'
import { writePuzzles } from '@main/formats'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { KIND_NAMES, NAMED_KINDS, RULES, rulesOf, type KindName, type Puzzle } from '@shared/kinds'
import type { Difficulty } from '@shared/puzzles/logic'
import { capitalized } from '@shared/base/words'
import { square } from '@shared/base/grid'
import { Random } from '@shared/base/random'
import { regionCells } from '@shared/board/regions'
import { cellsUnder } from '@shared/stamps/bitmap'
import { stampOf } from '@shared/stamps/shapes'
import { completeQueens } from '@main/kinds/queens/generate/completion'
import { motifDraft } from '@main/kinds/queens/generate/motif'
import { grade } from '@main/workshop/grade/grade'

/** Puzzles with the same options, by difficulty and then by size. */
interface Chapter {
  name: string
  options?: Partial<GenerateRequest>
  sizes: Partial<Record<Difficulty, number[]>>
}

const STARTERS: Partial<Record<KindName, Chapter[]>> = {
  queens: [
    {
      name: 'Rings',
      options: { style: 'rings' },
      sizes: { easy: [8], medium: [10], extreme: [10] },
    },
    { name: 'Stripes', options: { style: 'stripes' }, sizes: { medium: [8], hard: [10] } },
    { name: 'Spiral', options: { style: 'spirals' }, sizes: { easy: [9], medium: [11] } },
    { name: 'Blocks', options: { style: 'blocks' }, sizes: { easy: [7], medium: [10] } },
    { name: 'Bars', options: { style: 'bars' }, sizes: { medium: [9], hard: [10] } },
    { name: 'Initial', options: { text: 'Q' }, sizes: { easy: [8] } },
    { name: 'Greeting', options: { text: 'HI' }, sizes: { medium: [11] } },
    { name: 'Love Letters', options: { text: 'LO VE' }, sizes: { medium: [15] } },
    { name: 'Half Turn', options: { symmetry: 'rotational' }, sizes: { medium: [9] } },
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

const variant = (name: string, constraints: string, sizes: Chapter['sizes']): Chapter => ({
  name,
  options: { constraints },
  sizes,
})

const VARIANTS = [
  variant('Thermometers', 'thermo', { easy: [6], medium: [9] }),
  variant('Arrows', 'arrow', { easy: [6], medium: [9] }),
  variant('Dots', 'white-dot,black-dot,all-dots', { easy: [6], medium: [9] }),
  variant('XV', 'x,v,all-xv', { medium: [9] }),
  variant('Diagonals', 'diagonal-down,diagonal-up', { medium: [9] }),
  variant('Anti-knight', 'anti-knight', { medium: [9] }),
  variant('Non-consecutive', 'non-consecutive', { medium: [9] }),
  variant('Odd and Even', 'odd,even', { easy: [9] }),
  variant('Greater Than', 'greater', { medium: [6] }),
  variant('Quadruples', 'quad', { medium: [9] }),
  variant('Whispers', 'whisper', { medium: [9] }),
  variant('Renban', 'renban', { medium: [9] }),
  variant('Between Lines', 'between', { medium: [9] }),
  variant('Region Sums', 'region-sum', { medium: [9] }),
  variant('Sandwiches', 'sandwich', { easy: [6], medium: [9] }),
  variant('X-sums', 'x-sum', { medium: [9] }),
  variant('Skyscrapers', 'skyscraper', { medium: [6] }),
  variant('Little Killers', 'little-killer', { medium: [6] }),
  variant('Thermometers and Arrows', 'thermo,arrow', { hard: [9] }),
  variant('Lines', 'whisper,renban,palindrome', { hard: [9] }),
]

/** A Queens board round one of the large stamps. */
interface Picture {
  shape: string
  colour: string
  size: number
  difficulty: Difficulty
}

const HEART: Picture = { shape: 'heart', colour: '#e5386d', size: 9, difficulty: 'medium' }
const PICTURES: Partial<Record<KindName, Picture[]>> = {
  queens: [
    { shape: 'crown', colour: '#e09b00', size: 9, difficulty: 'easy' },
    HEART,
    { shape: 'tree', colour: '#1d8a4b', size: 11, difficulty: 'medium' },
    { shape: 'cat', colour: '#5b5670', size: 11, difficulty: 'medium' },
    { shape: 'anchor', colour: '#2456b8', size: 11, difficulty: 'hard' },
  ],
}

/** The window opens on the first, whose seed was picked for its looks. */
const SAMPLE: [title: string, request: GenerateRequest | Picture, seed: number][] = [
  ['Queen of hearts', HEART, 1],
  ['Coronation', { kind: 'queens', size: 9, difficulty: 'medium' }, 3],
  ['Hello', { kind: 'queens', size: 11, text: 'HI', difficulty: 'medium' }, 1],
  ['First steps', { kind: 'queens', size: 8, style: 'rings', difficulty: 'easy' }, 1],
  ['Winding stair', { kind: 'queens', size: 10, style: 'spirals', difficulty: 'medium' }, 1],
  ['The long reign', { kind: 'queens', size: 11, style: 'stripes', difficulty: 'hard' }, 1],
  ['Twin stars', { kind: 'queens', size: 10, stars: 2, difficulty: 'hard' }, 1],
  ['Small change', { kind: 'kenken', size: 6, difficulty: 'medium' }, 1],
  ['Half turn', { kind: 'sudoku', size: 9, symmetry: 'rotational', difficulty: 'medium' }, 1],
  ['Patchwork', { kind: 'sudoku', size: 7, variant: 'jigsaw', difficulty: 'medium' }, 1],
  ['No givens', { kind: 'sudoku', size: 9, variant: 'killer', difficulty: 'medium' }, 1],
  ['Waterworks', { kind: 'pipes', size: 10, difficulty: 'medium' }, 1],
]

function pictured({ shape, colour, size, difficulty }: Picture, seed: number | string): Puzzle {
  const stamp = stampOf(shape, 7)
  const cells = cellsUnder(
    square(size),
    stamp,
    (size - stamp.height) >> 1,
    (size - stamp.width) >> 1,
  )
  const draft = motifDraft(size, [cells], [colour])
  const [random, budget] = [new Random(seed), new Budget({ work: 3e7 })]
  for (;;) {
    const puzzle = completeQueens(draft, { locked: new Set(), difficulty }, random, budget)
    if (!puzzle || rulesOf(puzzle).warnings(puzzle).length > 0) continue
    const isTidy = [...regionCells(puzzle.regions).values()].every(({ length }) => length > 1)
    if (isTidy && grade(puzzle, budget).difficulty === difficulty) return puzzle
  }
}

function made(title: string, request: GenerateRequest | Picture, seed: number | string): Puzzle {
  const { kind, ...board } =
    'shape' in request ? pictured(request, seed) : generate(request, [seed], new Budget())
  return { kind, title, ...board } as Puzzle
}

const chapterOf = (kind: KindName, { name, options, sizes }: Chapter): Puzzle[] =>
  (Object.entries(sizes) as [Difficulty, number[]][]).flatMap(([difficulty, ramp]) =>
    ramp.map((size, i) => {
      const title = `${capitalized(difficulty)} ${name}${ramp.length > 1 ? ` ${i + 1}` : ''}`
      return made(title, { kind, size, difficulty, ...options }, title)
    }),
  )

const picturesOf = (pictures: Picture[] = []): Puzzle[] =>
  pictures.map((picture) =>
    made(
      `${capitalized(picture.difficulty)} ${capitalized(picture.shape)}`,
      picture,
      picture.shape,
    ),
  )

function usualChapter(kind: KindName): Chapter {
  const {
    label,
    sizes: { usual },
  } = RULES[kind]
  const from = (least: number) => [least, least + 1, least + 2, usual + 2]
  return {
    name: label,
    sizes: { easy: from(usual - 2), medium: from(usual - 1), hard: from(usual - 1) },
  }
}

function save(name: string, title: string, puzzles: Puzzle[]): void {
  const path = new URL(`../resources/packs/${name}.regent`, import.meta.url)
  writeFileSync(path, writePuzzles('regent', { title, puzzles }))
  console.log(`${name}.regent: ${puzzles.length} puzzles`)
}

const isAsked = (name: string) => process.argv.length <= 2 || process.argv.includes(name)

await loadKinds(KIND_NAMES)
if (isAsked('sample'))
  save(
    'sample',
    'Sample pack',
    SAMPLE.map((entry) => made(...entry)),
  )
if (isAsked('variants'))
  save(
    'variants',
    'Variant Sudoku starter pack',
    VARIANTS.flatMap((chapter) => chapterOf('sudoku', chapter)),
  )
for (const kind of NAMED_KINDS.filter(isAsked)) {
  const puzzles = (STARTERS[kind] ?? [usualChapter(kind)]).flatMap((chapter) =>
    chapterOf(kind, chapter),
  )
  save(kind, `${RULES[kind].label} starter pack`, [...picturesOf(PICTURES[kind]), ...puzzles])
}
