import { createCanvas, Path2D } from 'canvas'

/** A colour and a path. With a width, the path is stroked. */
type Part = [colour: string, path: string, width?: number]

interface Drawn {
  /** Of the paths. It is 100 by 100 unless given. */
  size?: [number, number]
  ground?: string
  parts: Part[]
}

const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`
const star = (x, y, radius) =>
  `M${Array.from({ length: 10 }, (_, i) => {
    const [reach, angle] = [i % 2 ? 0.4 * radius : radius, (i * Math.PI) / 5]
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`
  }).join(' ')}z`
/** A part, and its image in the upright middle line. */
const pair = (colour, draw): Part[] => [
  [colour, draw((x) => x)],
  [colour, draw((x) => 100 - x)],
]

const INKS = {
  k: '#1b1b1f',
  w: '#ffffff',
  r: '#e0262f',
  g: '#35b24a',
  b: '#2a55d8',
  y: '#ffd21f',
  n: '#8a5226',
  c: '#f6d9a8',
  s: '#aab4c0',
}
const { k: BLACK, w: WHITE, r: RED, g: GREEN, y: YELLOW, n: BROWN } = INKS
const ORANGE = '#f5821f'

function sprite(art: string, ground?: string): Drawn {
  const rows = art.split(' ')
  const parts = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x): Part[] =>
      INKS[sign] ? [[INKS[sign], box(x + 1, y + 1, 1, 1)]] : [],
    ),
  )
  return { size: [rows[0].length + 2, rows.length + 2], ground, parts }
}

/** By what each shows. */
export const GALLERY: Record<string, Drawn> = {
  germany: {
    size: [150, 90],
    ground: '#000000',
    parts: [
      ['#dd0000', box(0, 30, 150, 30)],
      ['#ffce00', box(0, 60, 150, 30)],
    ],
  },
  japan: { size: [150, 100], ground: WHITE, parts: [['#bc002d', oval(75, 50, 30)]] },
  norway: {
    size: [110, 80],
    ground: '#ba0c2f',
    parts: [
      [WHITE, box(30, 0, 20, 80) + box(0, 30, 110, 20)],
      ['#00205b', box(35, 0, 10, 80) + box(0, 35, 110, 10)],
    ],
  },
  brazil: {
    size: [140, 98],
    ground: '#009c3b',
    parts: [
      ['#ffdf00', 'M12 49 70 12 128 49 70 86z'],
      ['#002776', oval(70, 49, 24)],
    ],
  },
  czechia: {
    size: [150, 100],
    ground: WHITE,
    parts: [
      ['#d7141a', box(0, 50, 150, 50)],
      ['#11457e', 'M0 0 75 50 0 100z'],
    ],
  },
  'sad face': {
    parts: [
      [YELLOW, oval(50, 50, 46)],
      ...pair(BLACK, (x) => oval(x(34), 38, 6, 8)),
      [BLACK, 'M30 76Q50 52 70 76', 5],
    ],
  },
  skull: {
    ground: '#20242c',
    parts: [
      ['#f4f1e8', oval(50, 42, 38, 35) + box(30, 60, 40, 32)],
      ...pair('#20242c', (x) => oval(x(34), 46, 10)),
      ['#20242c', 'M50 56 56 68 44 68z' + box(39, 80, 5, 12) + box(56, 80, 5, 12)],
    ],
  },
  snowman: {
    ground: '#5aa0dc',
    parts: [
      [WHITE, oval(50, 73, 25, 23)],
      [WHITE, oval(50, 39, 18, 17)],
      [BLACK, box(38, 4, 24, 16) + box(30, 19, 40, 6) + oval(50, 68, 3) + oval(50, 82, 3)],
      ...pair(BLACK, (x) => oval(x(43), 35, 3)),
      [RED, box(34, 52, 32, 6)],
    ],
  },
  cat: {
    ground: WHITE,
    parts: [
      ...pair(ORANGE, (x) => `M${x(10)} 50 ${x(12)} 6 ${x(44)} 28z`),
      [ORANGE, oval(50, 58, 42, 36)],
      ...pair('#1d5c2e', (x) => oval(x(33), 52, 6, 7)),
      ['#7a1f2b', 'M42 66 58 66 50 77z'],
    ],
  },
  panda: {
    parts: [
      ...pair(BLACK, (x) => oval(x(19), 20, 15)),
      [WHITE, oval(50, 56, 42, 38)],
      [BLACK, oval(50, 56, 42, 38), 2],
      ...pair(BLACK, (x) => oval(x(33), 52, 9, 12)),
      [BLACK, oval(50, 73, 8, 5)],
    ],
  },
  fish: {
    parts: [
      [ORANGE, 'M30 50 3 26 3 74z' + 'M42 32 52 14 68 30z'],
      [ORANGE, oval(60, 50, 37, 24)],
      [WHITE, box(50, 27, 10, 46)],
      [BLACK, oval(80, 44, 4)],
    ],
  },
  duck: {
    ground: WHITE,
    parts: [
      [ORANGE, 'M22 24 2 33 22 40z'],
      [YELLOW, oval(38, 29, 20)],
      [YELLOW, 'M20 56Q10 92 55 92Q98 92 96 46Q70 60 52 44z'],
      [BLACK, oval(34, 24, 4)],
    ],
  },
  butterfly: {
    parts: [
      ...pair('#8a3ad0', (x) => `M50 50Q${x(30)} 0 ${x(4)} 10Q${x(0)} 50 50 54z`),
      ...pair('#f062a8', (x) => `M50 52Q${x(4)} 52 ${x(14)} 88Q${x(40)} 94 50 56z`),
      [BLACK, oval(50, 52, 5, 30)],
    ],
  },
  penguin: {
    parts: [
      [BLACK, oval(50, 50, 30, 45)],
      ...pair(BLACK, (x) => `M${x(26)} 36 ${x(6)} 70 ${x(26)} 66z`),
      [WHITE, oval(50, 64, 19, 27)],
      ...pair(WHITE, (x) => oval(x(40), 22, 4)),
      [ORANGE, 'M42 29 58 29 50 40z'],
      ...pair(ORANGE, (x) => oval(x(36), 93, 11, 5)),
    ],
  },
  apple: {
    ground: WHITE,
    parts: [
      [BROWN, 'M50 32 47 8', 6],
      [GREEN, 'M54 22Q58 2 80 6Q76 24 54 22z'],
      [RED, 'M50 32Q8 14 10 56Q18 102 50 92Q82 102 90 56Q92 14 50 32z'],
    ],
  },
  house: {
    parts: [
      ['#f3d9a0', box(16, 46, 68, 48)],
      [RED, 'M50 6 98 48 2 48z'],
      [BROWN, box(56, 64, 16, 30)],
      ['#3d8be0', box(26, 60, 18, 18)],
    ],
  },
  rocket: {
    ground: '#14224d',
    parts: [
      [ORANGE, 'M40 76 60 76 50 98z'],
      ...pair(RED, (x) => `M${x(36)} 50 ${x(18)} 82 ${x(36)} 76z`),
      ['#e8ebf0', 'M35 76V28H65V76z'],
      [RED, 'M35 28Q40 10 50 2Q60 10 65 28z'],
      ['#3d8be0', oval(50, 44, 8)],
    ],
  },
  'yin and yang': {
    parts: [
      [WHITE, oval(50, 50, 46)],
      [BLACK, 'M50 4A46 46 0 0 1 50 96A23 23 0 0 1 50 50A23 23 0 0 0 50 4z'],
      [BLACK, oval(50, 27, 7)],
      [WHITE, oval(50, 73, 7)],
    ],
  },
  'no entry': {
    ground: WHITE,
    parts: [
      [RED, oval(50, 50, 46)],
      [WHITE, box(18, 41, 64, 18)],
    ],
  },
  star: {
    parts: [
      [YELLOW, star(50, 54, 50)],
      ['#8a5a00', star(50, 54, 50), 2],
    ],
  },
  invader: sprite(
    '..g.....g.. ...g...g... ..ggggggg.. .gg.ggg.gg. ggggggggggg g.ggggggg.g g.g.....g.g ...gg.gg...',
    '#000000',
  ),
  mushroom: sprite(
    '...rrrrrr... ..rrrwwrrr.. .rrrrwwrrrr. rwwrrrrrrwwr rwwrrrrrrwwr rrrrrrrrrrrr ...cccccc... ...ckcckc... ...cccccc... ...cccccc...',
  ),
  ghost: sprite(
    '...rrrr... .rrrrrrrr. .rrrrrrrr. rrwwrrwwrr rrwbrrwbrr rrrrrrrrrr rrrrrrrrrr rrrrrrrrrr rr.rrrr.rr r...rr...r',
  ),
  sword: sprite(
    '.........ss ........sss .......sss. ......sss.. .y...sss... .yy.sss.... ..yyss..... ..nyy...... .nnnyy..... nnn..y..... nn.........',
    WHITE,
  ),
}

export function drawn({ size: [width, height] = [100, 100], ground, parts }: Drawn): Buffer {
  const scale = Math.round(300 / width)
  const canvas = createCanvas(scale * width, scale * height)
  const pen = canvas.getContext('2d')
  pen.scale(scale, scale)
  for (const [colour, path, line] of [
    [ground ?? 'transparent', box(0, 0, width, height)],
    ...parts,
  ] as Part[]) {
    Object.assign(pen, {
      fillStyle: colour,
      strokeStyle: colour,
      lineWidth: line ?? 1,
      lineCap: 'round',
    })
    if (line) pen.stroke(new Path2D(path))
    else pen.fill(new Path2D(path))
  }
  return canvas.toBuffer('image/png')
}
