import { PLAIN_STYLE } from '@shared/draw/scene'
import type { ImageFormat } from '@shared/format-names'
import { answerCaveat, itemsOf, kindNameOf, posed, type Edition } from '@shared/publish/edition'
import { shortened, tidied, write } from '@shared/publish/type'
import { gridOf } from '@shared/puzzle'
import { boardImage, imageOf, paintBoard } from './image'
import type { Pace } from './publish'

const TILE = { side: 720, margin: 40, caption: 56 }

/** One image: a lone board as it is, or several side by side under their numbers and titles. */
export function sheetImage(format: ImageFormat, edition: Edition, pace: Pace): Buffer {
  const { options } = edition
  const items = itemsOf(edition).map((item) => ({
    ...item,
    puzzle: posed(item),
    shown: options.solved ? item.solution : undefined,
  }))
  const style = { ...PLAIN_STYLE, monochrome: options.monochrome }
  if (items.length === 1) return boardImage(format, items[0].puzzle, style, items[0].shown)

  const { side, margin, caption } = TILE
  const columns = Math.ceil(Math.sqrt(items.length))
  const [across, down] = [side + 2 * margin, caption + side + 2 * margin]
  const type = { size: caption / 2, bold: true }
  return imageOf(format, columns * across, Math.ceil(items.length / columns) * down, (pen) =>
    items.forEach((item, i) => {
      const { number, puzzle, shown } = item
      const { width, height } = gridOf(puzzle)
      const caveat = options.solved && answerCaveat(item)
      const title = tidied(puzzle.title) || kindNameOf(puzzle, options)
      const heading = [number, caveat, title].filter(Boolean).join(' · ')
      pen.save()
      pen.translate(
        (i % columns) * across + margin,
        Math.floor(i / columns) * down + margin + caption,
      )
      write(pen, shortened(pen, heading, type, side), 0, -0.8 * type.size, type)
      paintBoard(pen, puzzle, side / Math.max(width, height), style, shown)
      pen.restore()
      pace(number, items.length)
    }),
  )
}
