import { clamp, distinct, groupBy, range } from '@shared/base/lists'
import { coloursOf, NO_COLOURS } from '@shared/board/design'
import { PAPER, type Pen } from '@shared/draw/scene'
import { rulesOf } from '@shared/kinds'
import type { Item } from '../edition'
import type { PublishOptions } from '../options'
import type { Setting } from '../page'
import { legibleCellOf, placedInSquare, printBoard, sideFor } from '../print-board'
import { fillRounded } from '../shapes'

/** The white round a card's board, as a share of the card. */
const BORDER = 0.045

/** A larger board is drawn with cells of this size and enlarged, so that its lines grow with it. */
const NATURAL_CELL = 24

const MOST_OF_A_VARIANT = 24

type Styled = Pick<Setting, 'options'>

/** A cover is in colour whatever is inside it. */
const styleOf = ({ options }: Styled) => ({ ...options, monochrome: false })

const legibleSide = ({ puzzle }: Item, setting: Styled) =>
  sideFor(puzzle, legibleCellOf(puzzle, styleOf(setting)))

/** Boards with the setter's own colours come first, and then the other painted ones. */
function plainness({ puzzle }: Item): number {
  const paint = rulesOf(puzzle).paint?.(puzzle)
  if (!paint) return 3
  return coloursOf(paint) !== NO_COLOURS ? 0 : paint.pale ? 2 : 1
}

/** The places in the pack, from 1, that the setter has asked for. */
export const boardsAsked = ({ coverBoards }: PublishOptions): number[] =>
  [...coverBoards.matchAll(/(\d+)(?:\s*[-–]\s*(\d+))?/g)].flatMap(([, first, last = first]) =>
    range(clamp(Number(last) - Number(first) + 1, 1, MOST_OF_A_VARIANT), Number(first)),
  )

/** The boards for cards of this side: the setter's, and then the variants by turns. Those have no type too small. */
export function cardsFor(setting: Setting, side: number): Item[] {
  const ordered = setting.items.toSorted((a, b) => plainness(a) - plainness(b))
  const boards = [...groupBy(ordered, ({ puzzle }) => rulesOf(puzzle).variant(puzzle)).values()]
    .flatMap((alike) => alike.slice(0, MOST_OF_A_VARIANT).map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item)
  const asked = boardsAsked(setting.options).flatMap((number) =>
    setting.items.filter(({ index }) => index === number - 1),
  )
  const legible = boards.filter((item) => legibleSide(item, setting) <= side * (1 - 2 * BORDER))
  return distinct([...asked, ...legible])
}

/** The side of the smallest card that can show any of the boards. */
export const smallestCard = (setting: Setting): number =>
  Math.min(...cardsFor(setting, Infinity).map((item) => legibleSide(item, setting) + 0.01)) /
  (1 - 2 * BORDER)

export interface Card {
  item: Item
  /** Of its centre. */
  x: number
  y: number
  side: number
  /** In degrees, clockwise. */
  tilt: number
}

/** A board on a white card, which `edge` parts from whatever lies under it. */
export function drawCard(pen: Pen, setting: Styled, card: Card, edge: string): void {
  const { item, x, y, side, tilt } = card
  const square = (size: number) => ({ x: -size / 2, y: -size / 2, width: size, height: size })
  const inner = side * (1 - 2 * BORDER)
  const natural = Math.max(legibleSide(item, setting), sideFor(item.puzzle, NATURAL_CELL))
  const drawn = clamp(inner, legibleSide(item, setting), natural)
  const board = placedInSquare(item, drawn, -drawn / 2)
  pen.save()
  pen.translate(x, y)
  pen.rotate((tilt * Math.PI) / 180)
  fillRounded(pen, square(1.03 * side), side / 22, edge)
  fillRounded(pen, square(side), side / 30, PAPER)
  pen.scale(inner / drawn, inner / drawn)
  const showing = setting.options.coverSolved ? 'begun' : 'puzzle'
  printBoard(pen, styleOf(setting), { ...board, y: -board.height / 2 }, showing)
  pen.restore()
}
