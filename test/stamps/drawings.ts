import { createCanvas } from 'canvas'

const INKS = {
  r: '#e03c4b',
  g: '#3aa655',
  b: '#3f7fe0',
  y: '#f5c431',
  o: '#f08a24',
  n: '#9a6536',
  c: '#f3dfb8',
  p: '#9b5de0',
}

export const coloursOfArt = (art: string) =>
  [...art.replaceAll(' ', '')].map((letter) => INKS[letter] ?? null)

export const PIXEL_ART = {
  apple: '...gg. ...g.. .rrrr. rrrrrr rrrrrr .rrrr.',
  mushroom: '..rrrr.. .rrccrr. rrrccrrr rrrrrrrr ...cc... ...cc... ..cccc..',
  boat: '...y.... ...yy... ...yyy.. ...yyyy. ...n.... nnnnnnnn .nnnnnn.',
  flower: '..ppp.. .ppypp. .ppypp. ..ppp.. ...g... gg.g.gg .ggggg.',
  ghost: '..bbbb.. .bbbbbb. bccbbccb bccbbccb bbbbbbbb bbbbbbbb bb.bb.bb',
  rocket:
    '...rr... ..rrrr.. ..cccc.. ..cbbc.. ..cbbc.. ..cccc.. .pccccp. ppccccpp pp.oo.pp ...oo... ...yy... ...yy...',
}

function picture(width: number, height: number, ground: string | null, draw, format = 'png') {
  const canvas = createCanvas(width, height)
  const pen = canvas.getContext('2d')
  pen.fillStyle = ground ?? 'transparent'
  pen.fillRect(0, 0, width, height)
  draw(pen)
  return format === 'png' ? canvas.toBuffer('image/png') : canvas.toBuffer('image/jpeg', 90)
}

export function pixelArt(art: string, { scale = 16, ground = null, format = 'png' } = {}) {
  const rows = art.split(' ')
  const at = (place: number) => Math.round((place + 1) * scale)
  const draw = (pen) =>
    coloursOfArt(art).forEach((colour, cell) => {
      const [x, y] = [cell % rows[0].length, Math.floor(cell / rows[0].length)]
      pen.fillStyle = colour ?? 'transparent'
      pen.fillRect(at(x), at(y), at(x + 1) - at(x), at(y + 1) - at(y))
    })
  return picture(at(rows[0].length + 1), at(rows.length + 1), ground, draw, format)
}

/** Discs as x, y and radius, and polygons as their corners, on a square of 100. */
export const ICONS: Record<string, [colour: string, ...numbers: number[]][]> = {
  heart: [
    [INKS.r, 30, 35, 23],
    [INKS.r, 70, 35, 23],
    [INKS.r, 12, 50, 50, 35, 88, 50, 50, 92],
  ],
  star: [[INKS.y, 50, 5, 63, 36, 96, 38, 71, 60, 79, 93, 50, 75, 21, 93, 29, 60, 4, 38, 37, 36]],
  tree: [
    [INKS.n, 42, 70, 58, 70, 58, 96, 42, 96],
    [INKS.g, 50, 4, 88, 74, 12, 74],
  ],
  house: [
    [INKS.c, 18, 45, 82, 45, 82, 92, 18, 92],
    [INKS.r, 50, 6, 96, 48, 4, 48],
    [INKS.b, 42, 64, 58, 64, 58, 92, 42, 92],
  ],
  fish: [
    [INKS.o, 45, 50, 5, 22, 5, 78],
    [INKS.b, 64, 50, 30],
  ],
  cherries: [
    ['#000000', 20, 60, 50, 5, 62, 5, 80, 60, 68, 60, 55, 24, 32, 60],
    [INKS.r, 26, 72, 19],
    [INKS.r, 74, 72, 19],
  ],
}

export const icon = (name: string, ground: string | null = null, format = 'png') =>
  picture(
    300,
    300,
    ground,
    (pen) => {
      pen.scale(3, 3)
      for (const [colour, ...numbers] of ICONS[name]) {
        pen.fillStyle = colour
        pen.beginPath()
        if (numbers.length === 3) pen.arc(...numbers, 0, 2 * Math.PI)
        else for (let i = 0; i < numbers.length; i += 2) pen.lineTo(numbers[i], numbers[i + 1])
        pen.fill()
      }
    },
    format,
  )
