import { resolve } from 'node:path'
import { createCanvas, GlobalFonts } from 'canvas'
import { board } from '../kinds/queens/fixture'

GlobalFonts.registerFromPath(
  resolve(import.meta.dirname, '../../resources/fonts/Inter-Regular.ttf'),
  'Inter',
)

/** Unique with two stars, and not with one. */
export const TWO_STARS = board(
  'CCCCIIDDD/IIIIIIDDD/AAFFFIDDD/AAAFFIHHD/AAAFFFHHH/EEEEFFHHH/EEBBFFFHH/BBBBBGGHG/BBBBGGGGG',
)

/** Screenshots in the manner of other people's games. None of this uses Regent's painter. */

export const PASTELS =
  `#bba3e2 #ffc992 #96beff #b3dfa0 #dfdfdf #ff7b60 #e6f388 #b9b29e #dfa0bf #a3d2d8 #62efea
  #ff93f3 #8acc6d #729aec #c387e0 #ffe04b #5fb8a5 #d98c5f`.split(/\s+/)

const hues = (saturation, lightness) => (region, size) =>
  `hsl(${Math.round((360 * region) / size)}, ${saturation}%, ${lightness + 12 * (region % 2)}%)`

/** Line widths and gaps are shares of a cell. */
export const STYLES = {
  bordered: { fill: (region) => PASTELS[region], ink: '#000', thin: 0.015, thick: 0.07 },
  lined: { fill: (region) => PASTELS[region], ink: '#333', thin: 0.025 },
  tiles: { fill: hues(60, 55), gap: 0.1, radius: 0.16 },
  // The lines show on the light colours, and all but vanish on the dark ones.
  faint: {
    fill: (region, size) => hues(45, region % 3 ? 62 : 16)(region, size),
    ink: '#00000018',
    thin: 0.02,
  },
  flat: { fill: hues(70, 62) },
  night: { fill: hues(40, 24), ink: '#e8e8f0', thin: 0.012, thick: 0.07, mark: '#fff' },
  newsprint: { fill: () => '#fff', ink: '#111', thin: 0.02, thick: 0.09, dashed: true },
  // Each colour has a twin that the eye can hardly tell from it.
  twins: {
    fill: (region) => `hsl(${40 * (region >> 1)}, 55%, ${72 + 4 * (region % 2)}%)`,
    ink: '#555',
    thin: 0.02,
  },
}

const WORDS = 'Each row, column and colour holds one crown. Undo | Hint | Clear 12:30 IIIII'

function drawPhone(pen, { width, height }, { left, top, side }, ink) {
  pen.fillStyle = '#0a66c2'
  pen.fillRect(0, 0, width, top * 0.4)
  pen.strokeStyle = pen.fillStyle = ink
  pen.font = `${side / 24}px Inter`
  pen.fillText(WORDS, left, top - side / 30)
  for (let i = 0; i < 3; i++) {
    pen.beginPath()
    pen.roundRect(left + (i * side) / 3, top + side * 1.05, side * 0.3, side * 0.1, side / 40)
    pen.stroke()
  }
  for (let y = top + side * 1.25; y < height; y += side / 16) pen.fillText(WORDS, left, y)
}

function drawBrowser(pen, { width, height }, { left, top, side }, ink, random) {
  pen.fillStyle = '#8885'
  pen.fillRect(0, 0, width, 70)
  pen.strokeStyle = '#888'
  const padding = random.pick([8, 20, side / 8])
  pen.strokeRect(left - padding, top - padding, side + 2 * padding, side + 2 * padding)
  for (let x = 10; x < width; x += 140) pen.strokeRect(x, 6, 130, 26)
  pen.font = '14px Inter'
  for (let y = 90; y < height; y += 44) {
    pen.strokeRect(0, y, 210, 44)
    pen.fillStyle = random.pick(PASTELS)
    pen.fillRect(8, y + 6, 32, 32)
    pen.fillStyle = ink
    pen.fillText(WORDS.slice(0, 22), 48, y + 26)
    for (const line of [0, 22]) pen.fillText(WORDS, left + side * 1.15 + 20, y + line)
  }
}

/** Where the board goes on each sort of page. */
export const PAGES = {
  cropped: (side) => ({ width: side, height: side, left: 0, top: 0 }),
  margin(side, random) {
    const [left, top, right, bottom] = [0, 0, 0, 0].map(() => 4 + random.below(side / 3))
    return { width: left + side + right, height: top + side + bottom, left, top }
  },
  // For a board of 8, the panel's edge is where one more line of the grid would be.
  panelled: (side) => ({
    width: side * 1.5,
    height: side * 1.5,
    left: side / 4,
    top: side / 4,
    draw: (pen) => pen.strokeRect(side / 8, side / 8, side * 1.25, side * 1.25),
  }),
  phone: (side) => ({
    width: side * 1.08,
    height: side * 2.2,
    left: side * 0.04,
    top: side * 0.45,
    draw: drawPhone,
  }),
  browser(side, random) {
    const [left, top] = [230 + side / 8 + random.below(200), 90 + side / 8 + random.below(60)]
    return {
      width: left + side * 1.15 + 400,
      height: top + side * 1.15 + 80,
      left,
      top,
      draw: drawBrowser,
    }
  },
}

function trace(pen, x1, y1, x2, y2) {
  pen.moveTo(x1, y1)
  pen.lineTo(x2, y2)
}

function drawLines(pen, { size, regions }, { ink, thin, thick, dashed }, pixel) {
  const strokeSides = (width, isDrawn) => {
    pen.beginPath()
    regions.forEach((region, cell) => {
      const [x, y] = [cell % size, Math.floor(cell / size)]
      if (x > 0 && isDrawn(region, regions[cell - 1])) trace(pen, x, y, x, y + 1)
      if (y > 0 && isDrawn(region, regions[cell - size])) trace(pen, x, y, x + 1, y)
    })
    pen.lineWidth = width
    pen.stroke()
  }
  pen.strokeStyle = ink
  pen.setLineDash(dashed ? [0.1, 0.1] : [])
  strokeSides(Math.max(thin, 0.7 * pixel), () => true)
  pen.setLineDash([])
  pen.lineCap = 'square'
  if (thick) strokeSides(Math.max(thick, 2 * pixel), (a, b) => a !== b)
  pen.lineWidth *= 1.5
  pen.strokeRect(0, 0, size, size)
}

/** How games show a row that breaks a rule. */
function drawStripes(pen, size, row) {
  pen.save()
  pen.beginPath()
  pen.rect(0, row, size, 1)
  pen.clip()
  pen.beginPath()
  for (let x = -1; x < size; x += 0.23) trace(pen, x, row, x + 1, row + 1)
  pen.strokeStyle = '#cb112f'
  pen.lineWidth = 0.06
  pen.stroke()
  pen.restore()
}

const CROWN = [0.22, 0.76, 0.16, 0.3, 0.36, 0.48, 0.5, 0.2, 0.64, 0.48, 0.84, 0.3, 0.78, 0.76]

function drawMarks(pen, size, colour, crossed, random) {
  const queens = random.shuffled(Array(size).keys())
  pen.fillStyle = pen.strokeStyle = colour
  pen.lineWidth = 0.05
  for (let cell = 0; cell < size * size; cell++) {
    const [x, y] = [cell % size, Math.floor(cell / size)]
    pen.beginPath()
    if (queens[y] === x) {
      for (let i = 0; i < CROWN.length; i += 2) pen.lineTo(x + CROWN[i], y + CROWN[i + 1])
      pen.fill()
    } else if (random.chance(crossed)) {
      for (const from of [0.3, 0.7]) trace(pen, x + from, y + 0.3, x + 1 - from, y + 0.7)
      pen.stroke()
    }
  }
}

function drawWriting(pen, size, { textOf, inCorner }, colour) {
  const [x, y, height] = inCorner ? [12, 34, 26] : [32, 72, 60]
  pen.scale(0.01, 0.01)
  pen.fillStyle = colour
  pen.font = `${height}px Inter`
  for (let cell = 0; cell < size * size; cell++)
    pen.fillText(String(textOf(cell)), 100 * (cell % size) + x, 100 * Math.floor(cell / size) + y)
}

/**
 * `crossed` is the share of cells with a cross, beside a queen in each row. `quality` makes a JPEG.
 * `cut` is how many cells are cropped from the top, right, bottom and left.
 */
export function pictureOf(puzzle, random, options = {}) {
  const {
    style = 'bordered',
    page = 'margin',
    pitch = 48,
    dark,
    crossed,
    scale = 1,
    quality,
    smudged,
    striped,
    written,
    cut = [0, 0, 0, 0],
  } = options
  const { size, regions } = puzzle
  const look = STYLES[style]
  const side = pitch * size
  const { width, height, left, top, draw } = PAGES[page](side, random)
  const canvas = createCanvas(Math.round(width), Math.round(height))
  const pen = canvas.getContext('2d')
  pen.fillStyle = dark ? '#1b1f23' : '#f4f2ee'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  draw?.(pen, canvas, { left, top, side }, dark ? '#ddd' : '#222', random)
  pen.setTransform(pitch, 0, 0, pitch, left, top)
  const { gap = 0, radius = 0 } = look
  const extent = gap ? 1 - gap : 1 + 0.5 / pitch
  regions.forEach((region, cell) => {
    pen.beginPath()
    pen.roundRect(
      (cell % size) + gap / 2,
      Math.floor(cell / size) + gap / 2,
      extent,
      extent,
      radius,
    )
    pen.fillStyle = cell === smudged ? '#402060' : (options.fill ?? look.fill)(region, size)
    pen.fill()
  })
  if (striped !== undefined) drawStripes(pen, size, striped)
  if (look.ink) drawLines(pen, puzzle, look, 1 / pitch)
  if (crossed !== undefined) drawMarks(pen, size, look.mark ?? '#111', crossed, random)
  if (written) drawWriting(pen, size, written, look.mark ?? '#111')

  // Sides with something cut off them end inside the board. The others keep their page.
  const [x, y] = [cut[3] && left + cut[3] * pitch, cut[0] && top + cut[0] * pitch]
  const right = cut[1] ? left + side - cut[1] * pitch : width
  const bottom = cut[2] ? top + side - cut[2] * pitch : height
  const scaled = createCanvas(Math.round((right - x) * scale), Math.round((bottom - y) * scale))
  const copier = scaled.getContext('2d')
  copier.imageSmoothingQuality = 'high'
  copier.drawImage(canvas, -x * scale, -y * scale, canvas.width * scale, canvas.height * scale)
  return {
    bytes: quality ? scaled.encodeSync('jpeg', quality) : scaled.encodeSync('png'),
    rectangle: {
      left: (left - x) * scale,
      top: (top - y) * scale,
      width: side * scale,
      height: side * scale,
    },
  }
}

/** A screen of tiles, such as a level menu or a calendar. `tile` gives each one's fill and text. */
export function tilesOf(columns, rows, tile, { pitch = 80, gap = 0.15, outlined = false } = {}) {
  const canvas = createCanvas(columns * pitch + 60, rows * pitch + 180)
  const pen = canvas.getContext('2d')
  pen.fillStyle = '#faf6ee'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.font = `${pitch / 3}px Inter`
  pen.textAlign = 'center'
  pen.lineWidth = gap ? 2 : 1
  for (let i = 0; i < columns * rows; i++) {
    const [x, y] = [30 + (i % columns) * pitch, 120 + Math.floor(i / columns) * pitch]
    const [fill, text] = tile(i)
    const [inset, extent] = [(gap * pitch) / 2, (1 - gap) * pitch]
    pen.beginPath()
    pen.roundRect(x + inset, y + inset, extent, extent, gap * pitch)
    pen.fillStyle = fill
    pen.fill()
    if (outlined) pen.stroke()
    pen.fillStyle = '#223'
    pen.fillText(String(text), x + pitch / 2, y + 0.62 * pitch)
  }
  return canvas.encodeSync('png')
}
