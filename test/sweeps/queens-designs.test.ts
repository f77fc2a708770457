import { expect, test } from 'vitest'
import { rulesOf } from '@shared/kinds'
import { CHARACTERS } from '@shared/stamps/letters'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { judged } from '../support/solving'

const STYLES = ['blocks', 'stripes', 'bars', 'rings', 'spirals']

test.each([
  ...STYLES.flatMap((style) => [6, 7, 9, 11, 16].map((size) => ({ style, size }))),
  ...STYLES.flatMap((style) =>
    ['easy', 'hard', 'extreme'].map((difficulty) => ({ style, size: 10, difficulty })),
  ),
  ...CHARACTERS.map((text) => ({ text, size: 9 })),
  ...[15, 16, 17].map((size) => ({ stars: 3, size })),
])(
  '%j is unique and fit to publish',
  async (options) => {
    const puzzle = generate({ kind: 'queens', ...options }, [1], new Budget())
    const { problems, warnings } = rulesOf(puzzle)
    expect([...problems(puzzle), ...warnings(puzzle)]).toEqual([])
    expect((await judged(puzzle)).verdict).toBe('unique')
  },
  120_000,
)
