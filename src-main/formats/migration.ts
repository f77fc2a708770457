import * as v from 'valibot'

const typedList = v.array(v.object({ type: v.string() }))

const sudokuWithOwnKey = v.looseObject({
  kind: v.literal('sudoku'),
  constraints: v.custom((value) => value !== undefined && !v.is(typedList, value)),
})

/**
 * A stored puzzle as the newest version has it. Version 1 kept any key that it did not know, so its
 * `constraints` may be something else altogether, which is kept under another name.
 */
export function migrated(puzzle: unknown, version: unknown): unknown {
  if (version !== 1 || !v.is(sudokuWithOwnKey, puzzle)) return puzzle
  const { constraints, ...rest } = puzzle
  return { ...rest, formerConstraints: constraints }
}
