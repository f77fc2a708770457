import { describe, expect, test } from 'vitest'
import { withoutNotes } from '@shared/input/play'
import { rulesOf } from '@shared/kinds'
import { shownShapes, withShapes } from '@shared/kinds/pipes/shapes'
import {
  allMistakes,
  brokenRules,
  cellToReveal,
  firstMistake,
  positionOf,
  ruledOutCells,
} from '@shared/puzzles/mistakes'
import { pipes } from '../kinds/pipes/fixture'
import { board } from '../kinds/queens/fixture'

describe('Pipes', () => {
  const shapesIn = (picture) =>
    [...picture.replaceAll('/', '')].map((sign) => '·│─└┌┐┘'.indexOf(sign))
  const answer = shapesIn('····│/····│/┌───┘/│····')

  function helpFor(dealt, shown, right = answer) {
    const tiles = [...shapesIn(dealt).entries()].filter(([, shape]) => shape > 0)
    const puzzle = withShapes(pipes('...../...../...../.....'), tiles)
    expect(shownShapes(puzzle)).toEqual(shapesIn(dealt))
    const marks = withoutNotes(shapesIn(shown))
    return {
      check: allMistakes(puzzle, marks, right)?.cells,
      hint: firstMistake(puzzle, positionOf(puzzle, marks), [right])?.cells,
      reveal: cellToReveal(puzzle, marks, right, []),
    }
  }
  const blaming = (cell) => ({ check: [cell], hint: [cell], reveal: cell })

  test('a pipe from the source is blamed where it branches, though that tile was not turned', () => {
    const right = shapesIn('····│/···┌┘/···│·/┌──┘·')
    const help = helpFor('··┘┌─/··┘└┘/···│·/┌──┘·', '··┌┐│/··└└┘/···│·/┌──┘·', right)
    expect(help).toEqual(blaming(8))
  })

  test('but not where the water only runs on past the last turned tile', () => {
    const right = shapesIn('····│/···┌┘/···│·/┌──┘·')
    const help = helpFor('··┘┌─/··┘└┘/···│·/┌──┘·', '··┘┌│/··┘└┘/···│·/┌──┘·', right)
    expect(help).toEqual({ reveal: 8 })
  })

  test('a pipe from the drain is blamed in the same way', () =>
    expect(helpFor('····─/····─/┌───┐/─···┌', '····─/····─/┌───┐/│···┘')).toEqual(blaming(14)))

  test('so is one that is joined to neither', () =>
    expect(helpFor('····─/····─/└│││┐/─···┌', '····─/····─/└│──┐/─···┘')).toEqual(blaming(14)))

  test('a stray tile that is off the route is no mistake', () =>
    expect(helpFor('┐···─/····─/└│││┐/─···┌', '┘···─/····─/└│││┐/─···┌')).toEqual({ reveal: 4 }))
})

describe('once nothing more can be shaded', () => {
  const textsFor = (puzzle, shaded) => {
    const marks = withoutNotes(rulesOf(puzzle).values(puzzle, shaded))
    return brokenRules(puzzle, positionOf(puzzle, marks)).map(({ text }) => text)
  }
  const halves = { width: 4, height: 4, regions: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1] }

  test('LITS says that the shading is not joined, and not before', () => {
    const puzzle = { kind: 'lits', ...halves }
    expect(textsFor(puzzle, [0, 1, 2, 3, 12, 13, 14])).toEqual([])
    expect(textsFor(puzzle, [0, 1, 2, 3, 12, 13, 14, 15])).toEqual([
      'The shaded cells are not all joined',
    ])
  })

  test('Norinori names each cell with no partner, but crosses none out for that', () => {
    const puzzle = { kind: 'norinori', ...halves }
    expect(textsFor(puzzle, [0, 1, 12])).toEqual([])
    expect(ruledOutCells(puzzle, rulesOf(puzzle).values(puzzle, [0, 1, 12]))).not.toContain(15)
    expect(textsFor(puzzle, [0, 1, 12, 15])).toEqual([
      'The shaded cell in r4c1 has no partner',
      'The shaded cell in r4c4 has no partner',
    ])
  })

  test('Queens names what is left without a queen', () =>
    expect(textsFor(board('AAAA/BBBB/CCCC/DDDD'), [0, 6, 13])[0]).toBe('Row 3 has no queen'))
})
