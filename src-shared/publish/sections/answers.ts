import { clamp, range } from '@shared/base/lists'
import { paginate } from '../flow'
import type { Page, Placed, Section, Setting } from '../page'
import { placedInSquare, sideFor, smallestCellOf } from '../print-board'

/** Room for an answer's number and the page of its puzzle. */
const smallestAnswer = (smallestType: number) => Math.max(104, 8.5 * smallestType)

/** Rows of answers, each as small as can still be read. */
function rowsOf({ items, options, metrics }: Setting): Placed[][] {
  const { area, answerGap: gap, answerHead, sectionHead, smallest } = metrics
  const tallest = area.height - sectionHead - answerHead - gap
  const sideOf = (columns: number) =>
    Math.min(tallest, (area.width - (columns - 1) * gap) / columns)
  const most = clamp(Math.floor((area.width + gap) / (smallestAnswer(smallest) + gap)), 1, 4)
  const sides = range(most, 1).map(sideOf)
  const rows: Placed[][] = []
  let x = Infinity
  for (const item of items) {
    const needed = sideFor(item.puzzle, smallestCellOf(item.puzzle, options))
    const side =
      sides.slice(1).findLast((side) => side >= needed) ?? clamp(needed, sideOf(2), sides[0])
    if (Math.floor(x + side) > area.width) {
      rows.push([])
      x = 0
    }
    rows[rows.length - 1].push(placedInSquare(item, side, x))
    x += side + gap
  }
  return rows
}

export function answersSection(setting: Setting): Section {
  const { area, answerGap, answerHead, sectionHead } = setting.metrics
  const name = 'Answers'
  const rows = rowsOf(setting).map((boards) => ({
    boards,
    height:
      answerHead +
      Math.max(...boards.map(({ height, overhang }) => height + 2 * overhang)) +
      answerGap,
  }))
  const pages = paginate(rows, area.height, sectionHead).map<Page>((some, i) => {
    let top = i === 0 ? sectionHead : 0
    const boards = some.flatMap(({ boards, height }) => {
      const y = top + answerHead
      top += height
      return boards.map((board) => ({ ...board, y: y + board.y }))
    })
    return { section: 'answers', heading: i === 0 ? name : undefined, foot: name, boards }
  })
  return { pages, entry: { name } }
}
