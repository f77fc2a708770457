import type { Puzzle } from '@shared/kinds'

/** Copies whose titles no puzzle of the pack has. An untitled puzzle's copy is untitled too. */
export function copiesOf(puzzles: Puzzle[], pack: Puzzle[]): Puzzle[] {
  const taken = new Set(pack.map(({ title }) => title?.trim()))
  return puzzles.map((puzzle) => {
    const stem = puzzle.title?.trim().replace(/ \(copy( \d+)?\)$/, '')
    if (!stem) return { ...puzzle }
    let title = `${stem} (copy)`
    for (let number = 2; taken.has(title); number++) title = `${stem} (copy ${number})`
    taken.add(title)
    return { ...puzzle, title }
  })
}
