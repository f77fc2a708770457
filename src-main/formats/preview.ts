import { cheapest, groupBy } from '@shared/base/lists'
import { listed, messageOf } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import type { Flaw, FormatPreview } from '@shared/publish/preflight'
import { TEXT_FORMAT_NAMES, TEXT_FORMATS, type TextFormat } from '@shared/puzzles/format-names'
import { versionFor, type Pack } from '@shared/puzzles/pack'
import { captionOf, featuresOf } from '@shared/puzzles/puzzle'
import { readPuzzles, writePuzzles } from './registry'
import { CannotCarry } from './writer'

const SAMPLE = { puzzles: 20, characters: 3000 }
const DETAILS = { title: 'titles', author: 'authors', notes: 'notes' }

function refusalIn(format: TextFormat, pack: Pack): string | undefined {
  try {
    writePuzzles(format, pack)
  } catch (error) {
    const { cause } = error as Error
    return cause instanceof CannotCarry
      ? `This format cannot carry ${cause.message}`
      : messageOf(error)
  }
}

/** One puzzle of each sort is tried. DIMACS takes nearly any, and is too slow to try. */
function formatsFor(pack: Pack): TextFormat[] {
  const sorts = groupBy(pack.puzzles, (puzzle) => `${captionOf(puzzle)} ${featuresOf(puzzle)}`)
  const carries = (format: TextFormat, puzzle: Puzzle) =>
    !refusalIn(format, { ...pack, puzzles: [puzzle] })
  return TEXT_FORMAT_NAMES.filter(
    (format) =>
      format === 'dimacs' || [...sorts.values()].some(([first]) => carries(format, first)),
  )
}

/** Finds out what a format would do with a pack, by writing each puzzle and reading some back. */
export function previewFormat(format: TextFormat, pack: Pack): FormatPreview {
  const textOf = (...puzzles: Puzzle[]) => writePuzzles(format, { ...pack, puzzles })
  const refusalOf = (...puzzles: Puzzle[]) => refusalIn(format, { ...pack, puzzles })
  const carried: Puzzle[] = []
  const flaws: Flaw[] = []
  let holdsMany: boolean | undefined
  pack.puzzles.forEach((puzzle, index) => {
    let text = refusalOf(puzzle)
    if (!text && carried.length > 0 && !(holdsMany ??= !refusalOf(carried[0], puzzle))) {
      text = 'A file in this format holds only one puzzle'
    }
    if (text) flaws.push({ stops: true, text, index })
    else carried.push(puzzle)
  })

  const lost = (Object.keys(DETAILS) as (keyof typeof DETAILS)[]).filter((key) => {
    const puzzle = carried.find((puzzle) => puzzle[key]?.trim())
    if (!puzzle) return false
    const [entry] = readPuzzles(textOf(puzzle), { kind: puzzle.kind }).entries
    return !('puzzle' in entry && entry.puzzle[key])
  })
  if (lost.length > 0) {
    const details = listed(
      lost.map((key) => DETAILS[key]),
      'or',
    )
    flaws.push({ stops: false, text: `“${TEXT_FORMATS[format].label}” does not keep ${details}` })
  }
  // A later puzzle may decide the version that a pack starts with.
  const newest = cheapest(carried.slice(SAMPLE.puzzles), (puzzle) => -versionFor([puzzle])) ?? []
  const text = textOf(...carried.slice(0, SAMPLE.puzzles).concat(newest))
  const isWhole = text.length <= SAMPLE.characters && carried.length <= SAMPLE.puzzles
  return {
    flaws,
    fitting: formatsFor(pack),
    sample: isWhole ? text : `${text.slice(0, SAMPLE.characters)}…`,
  }
}
