import { mixed } from '@shared/base/colour'
import { today } from '@shared/base/days'
import { dateOf } from '@shared/board/schedule'
import { isDark } from '@shared/draw/ink'
import { INK, PAPER, type Pen } from '@shared/draw/scene'
import { rulesOf } from '@shared/kinds'
import { drawCard } from './cover/cards'
import { itemsOf, type Edition } from './edition'
import { drawBlocks, headline, heightOf, paragraph, spaced } from './flow'
import type { Illustration } from './page'
import { fillPanel } from './shapes'
import { isAfter } from './site'
import { tidied, typeset } from './type'

/** The size that social sites ask for. */
export const SOCIAL_SIZE = { width: 1200, height: 630 }

const MARGIN = 70
const LOGO = { width: 300, height: 90, pad: 12 }

/** The title and the logo, beside the first puzzle to come out. Until it is out, its kind's example stands in. */
export function drawSocialPicture(pen: Pen, edition: Edition, logo?: Illustration): void {
  const { width, height } = SOCIAL_SIZE
  const { pack, options } = edition
  const [first] = itemsOf(edition).sort((a, b) =>
    (dateOf(a.puzzle) ?? '').localeCompare(dateOf(b.puzzle) ?? ''),
  )
  const example = isAfter(today(), first.puzzle) && rulesOf(first.puzzle).examples[0]
  const item = example ? { ...first, ...example } : first
  const ground = options.accent || '#5440d0'
  const ink = isDark(ground) ? PAPER : INK
  pen.fillStyle = ground
  pen.fillRect(0, 0, width, height)
  const side = height - 2 * MARGIN
  const style = { options: { ...options, coverSolved: false, largePrint: false } }
  drawCard(pen, style, { item, x: width - MARGIN - side / 2, y: height / 2, side, tilt: 4 }, ground)

  const room = width - side - 3 * MARGIN
  const quiet = { size: 28, colour: mixed(ink, ground, 0.12) }
  const measure = { width: room, leading: 1.35, mostLines: 4 }
  const words = [
    ...headline(tidied(pack.title) || 'Puzzles', { size: 76, bold: true, colour: ink }, room, 30),
    ...spaced(20, paragraph(typeset(options.description), quiet, measure)),
  ]
  const scale = logo ? Math.min(LOGO.width / logo.width, LOGO.height / logo.height) : 0
  const above = logo ? scale * logo.height + 2 * LOGO.pad + 30 : 0
  const top = (height - heightOf(words) - above) / 2
  if (logo) {
    const size = { width: scale * logo.width, height: scale * logo.height }
    const box = { x: MARGIN + LOGO.pad, y: top + LOGO.pad, ...size }
    fillPanel(pen, box, LOGO.pad, PAPER, LOGO.pad)
    logo.drawIn(box)
  }
  drawBlocks(pen, words, MARGIN, top + above)
}
