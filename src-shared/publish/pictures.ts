import { clamp } from '@shared/base/lists'
import type { Solution } from '@shared/board/values'
import { labelsIn } from '@shared/constraints/lists'
import { drawAt, PLAIN_STYLE, type BoardStyle, type Pen } from '@shared/draw/scene'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { drawBoard, sceneFor } from '@shared/puzzles/draw'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { borderOf, constraintsOf, gridOf } from '@shared/puzzles/puzzle'
import { answerCaveat, headingOf, itemsOf, posed, type Edition, type Item } from './edition'
import type { PublishOptions } from './options'
import type { Size } from './trim'
import { GREY, shortened, widthOf, write } from './type'

/** A drawing for white paper, which a file and its preview both make. */
export interface Picture extends Size {
  draw(pen: Pen): void
}

const TARGET_PIXELS = 1400

export function boardPicture(puzzle: Puzzle, style: BoardStyle, solution?: Solution): Picture {
  const grid = gridOf(puzzle)
  const longer = Math.max(grid.width, grid.height)
  const cellSize = clamp(Math.round(TARGET_PIXELS / longer), 24, 160)
  const edge = Math.round(cellSize * Math.max(0.5, longer / 25))
  const margin = edge + Math.round(cellSize * borderOf(puzzle))
  return {
    width: grid.width * cellSize + 2 * margin,
    height: grid.height * cellSize + 2 * margin,
    draw(pen) {
      const filling = solution && { values: rulesOf(puzzle).values(puzzle, solution) }
      pen.translate(margin, margin)
      drawBoard(sceneFor(pen, puzzle, cellSize, { ...style, margin: margin / 2 }), puzzle, filling)
      // An image travels without its rules, so its margin says what the board cannot.
      const notes = rulesOf(puzzle).print.notes?.(puzzle, style.monochrome) ?? []
      const note = [
        ...labelsIn(constraintsOf(puzzle)),
        ...notes,
        ...(houseRulesOf(puzzle) ? ['House rules apply'] : []),
      ].join(' · ')
      const [width, height] = [grid.width * cellSize, grid.height * cellSize]
      const size = Math.min(0.56 * edge, width / widthOf(note, { size: 1, bold: true }))
      const type = { size, bold: true, colour: GREY, align: 'center' } as const
      write(pen, note, width / 2, height + margin - 0.28 * edge, type)
    },
  }
}

export function itemPicture(item: Item, options: PublishOptions, solved: boolean): Picture {
  const style = { ...PLAIN_STYLE, monochrome: options.monochrome, greys: options.greys }
  return boardPicture(posed(item), style, solved ? item.solution : undefined)
}

const TILE = { side: 800, caption: 64, margin: 24 }

/** A lone board as it is, or several side by side under their numbers and titles. */
export function sheetPicture(edition: Edition, onDrawn?: (item: Item) => void): Picture {
  const { options } = edition
  const items = itemsOf(edition)
  if (items.length === 1) return itemPicture(items[0], options, options.solved)
  const { side, caption, margin } = TILE
  const columns = Math.ceil(Math.sqrt(items.length))

  function drawTile(pen: Pen, item: Item) {
    const caveat = options.solved && answerCaveat(item)
    const title = headingOf(item.puzzle, options)
    const heading = [item.number, caveat, title].filter(Boolean).join(' · ')
    const type = { size: caption / 2, bold: true, align: 'center' } as const
    write(pen, shortened(heading, type, 0.9 * side), side / 2, 0.85 * caption, type)
    const { width, height, draw } = itemPicture(item, options, options.solved)
    const scale = side / Math.max(width, height)
    pen.translate((side - width * scale) / 2, caption)
    pen.scale(scale, scale)
    draw(pen)
  }

  return {
    width: columns * side + 2 * margin,
    height: Math.ceil(items.length / columns) * (caption + side) + 2 * margin,
    draw: (pen) =>
      items.forEach((item, i) => {
        const [column, row] = [i % columns, Math.floor(i / columns)]
        drawAt(pen, margin + column * side, margin + row * (caption + side), () =>
          drawTile(pen, item),
        )
        onDrawn?.(item)
      }),
  }
}

/** With its longer side this many pixels, if that is given. */
export function resized(picture: Picture, side?: number): Picture {
  if (!side) return picture
  const scale = side / Math.max(picture.width, picture.height)
  return {
    width: Math.round(scale * picture.width),
    height: Math.round(scale * picture.height),
    draw(pen) {
      pen.scale(scale, scale)
      picture.draw(pen)
    },
  }
}
