import { mixed } from '@shared/base/colour'
import { range } from '@shared/base/lists'
import { isDark } from '@shared/draw/ink'
import { INK, PAPER, type Pen } from '@shared/draw/scene'
import { drawBlocks, heightOf } from '../flow'
import type { PublishOptions } from '../options'
import type { Setting } from '../page'
import { PRINT_RULES } from '../print-rules'
import { cardsFor, drawCard, smallestCard, type Card } from './cards'
import { frontWords, stacked, type Colours } from './words'

interface Design {
  colours(chosen: string): Colours
  /** The origin is the front's top left corner, inside the bleed. Gives how far down a badge has room. */
  drawFront(pen: Pen, setting: Setting, colours: Colours): number
}

const [GOLD, CREAM] = ['#ffd98a', '#faf6ec']

const solid = (ground: string): Colours =>
  isDark(ground)
    ? { ground, ink: PAPER, accent: GOLD }
    : { ground, ink: INK, accent: mixed(ground, INK, 0.78) }

/** Three cards, held like a hand. */
const fan: Design = {
  colours: solid,
  drawFront(pen, setting, colours) {
    const { width, height } = setting.metrics.page
    const { margin, title, summary, author } = frontWords(setting, colours, 'center')
    const foot = stacked(margin / 4, summary, author)
    const top = 1.5 * margin + heightOf(title)
    const bottom = height - 1.2 * margin - heightOf(foot)
    const side = Math.min(0.56 * width, 0.74 * (bottom - top))
    const [x, y] = [width / 2, (top + bottom) / 2]
    const [first] = cardsFor(setting, side)
    const behind = cardsFor(setting, 0.8 * side).filter((item) => item !== first)
    const wings = (behind.length > 1 ? [-1, 1] : []).map<Card>((way, i) => ({
      item: behind[i],
      x: x + way * 0.37 * side,
      y: y + 0.03 * side,
      side: 0.8 * side,
      tilt: 11 * way,
    }))
    for (const card of first ? [...wings, { item: first, x, y, side, tilt: 0 }] : [])
      drawCard(pen, setting, card, colours.ground)
    drawBlocks(pen, title, margin, 1.5 * margin)
    drawBlocks(pen, foot, margin, bottom)
    return Math.max(top + margin / 6, y - 0.68 * side)
  },
}

/** One board, so large that it runs off a pale page. */
const poster: Design = {
  colours(chosen) {
    const ink = isDark(chosen) ? chosen : mixed(chosen, INK, 0.6)
    return { ground: CREAM, ink, accent: mixed(ink, CREAM, 0.22) }
  },
  drawFront(pen, setting, colours) {
    const { width, height } = setting.metrics.page
    const { margin, title, summary, author } = frontWords(setting, colours, 'left')
    const words = stacked(margin / 2.4, title, summary, author)
    const top = 2.2 * margin + heightOf(words)
    const side = Math.max(1.02 * width, height - top)
    const [item] = cardsFor(setting, side)
    const card = { item, x: margin + 0.54 * side, y: top + 0.55 * side, side, tilt: -8 }
    if (item) drawCard(pen, setting, card, colours.ink)
    drawBlocks(pen, words, margin, 1.3 * margin)
    return top - 0.7 * margin
  },
}

const MOSAIC_TILT = -12

/** Boards from edge to edge, behind a band with the title. */
const mosaic: Design = {
  colours: solid,
  drawFront(pen, setting, colours) {
    const { width, height } = setting.metrics.page
    const { margin, title, summary, author } = frontWords(setting, colours, 'center')
    const side = Math.max(0.36 * width, smallestCard(setting))
    const items = cardsFor(setting, side)
    const pitch = 1.07 * side
    const reach = Math.ceil(Math.hypot(width, height) / 2 / pitch)
    const steps = range(2 * reach + 1, -reach)
    const angle = (MOSAIC_TILT * Math.PI) / 180
    const [cos, sin] = [pitch * Math.cos(angle), pitch * Math.sin(angle)]
    steps
      .flatMap((row) => steps.map((column) => [column * cos - row * sin, column * sin + row * cos]))
      .filter(
        ([x, y]) => Math.abs(x) < width / 2 + 0.65 * side && Math.abs(y) < height / 2 + 0.65 * side,
      )
      .forEach(([x, y], i) => {
        const card = { x: width / 2 + x, y: height / 2 + y, side, tilt: MOSAIC_TILT }
        drawCard(pen, setting, { ...card, item: items[i % items.length] }, colours.ground)
      })
    const words = stacked(margin / 2.6, title, summary, author)
    const top = 0.36 * (height - heightOf(words))
    pen.fillStyle = colours.ground
    const band = heightOf(words) + 1.6 * margin
    pen.fillRect(-1, top - 0.8 * margin, width + 2 * PRINT_RULES.bleed, band)
    drawBlocks(pen, words, margin, top)
    return top + heightOf(words) + 0.2 * margin
  },
}

export const DESIGNS: Record<PublishOptions['coverDesign'], Design> = { fan, poster, mosaic }
