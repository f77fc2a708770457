import { oklabOf } from '@shared/base/colour'
import { cheapest, memoize } from '@shared/base/lists'
import { PALETTE } from './palette'

/** The strong, dark and very pale colours, which the palette's pastels would misname. */
const EXAMPLES = {
  black: '#000000 #1a1a1a',
  charcoal: '#3c3c40',
  grey: '#6b6b6b #8c8c8c #9c9c9c #b8b8b8 #e8e8e8',
  white: '#ffffff #f8f8f8',
  cream: '#fff8dc',
  red: '#ff0000 #e03a3a #b81c1c #ff5c5c #dc2450',
  maroon: '#7a1020 #4a0a10',
  orange: '#ff8000 #ffa033 #e06000 #e69a10',
  brown: '#8a5226 #553311 #96734f',
  gold: '#c9a000',
  yellow: '#ffff00 #ffdd22 #fff7a8',
  olive: '#7d7d14 #4d4d14',
  lime: '#a0e000',
  green: '#00e000 #3aa83a #1a7a2a #0f4418 #6cc050 #10a070',
  teal: '#008080 #14a5a5 #0a4a4a',
  cyan: '#00ffff #00c8e0',
  sky: '#87ceeb',
  blue: '#5b73cd #0000ff #2255dd #3388ff #1070b0 #2a4a9a',
  navy: '#000080 #14224d',
  slate: '#566880',
  indigo: '#4a38b0 #33207f',
  purple: '#800080 #8a3ad0 #a866e8 #45145a #62488c #80608f',
  magenta: '#ff00ff #c02090 #8a2058',
  pink: '#ff69b4 #ff2a8a #ffc0cb #ff8fb0 #ffdde8 #e8508a #cc7aa8',
}

const NAMED = [
  ...PALETTE,
  ...Object.entries(EXAMPLES).flatMap(([name, colours]) =>
    colours.split(' ').map((colour) => ({ name, colour })),
  ),
]

/** A colour keeps its name through more change of lightness than of hue. */
const LIGHTNESS_WEIGHT = 0.5

export const nameOfColour = memoize((hex: string): string => {
  const { l, a, b } = oklabOf(hex)
  const nearest = cheapest(NAMED, ({ colour }) => {
    const other = oklabOf(colour)
    return Math.hypot(LIGHTNESS_WEIGHT * (l - other.l), a - other.a, b - other.b)
  })
  return (nearest ?? NAMED[0]).name
})

const SHADE_WORDS: Partial<Record<number, string[]>> = {
  2: ['dark', 'light'],
  3: ['dark', 'mid', 'light'],
}

/** The least step in Oklab lightness at which anyone can say which colour is the darker. */
const CLEAR_STEP = 0.05

/** Names for colours that share `name`: "dark pink" and "light pink", or else with their letters. */
export function namesApart(name: string, shades: { colour: string; letter: string }[]): string[] {
  if (shades.length === 1) return [name]
  const levels = shades.map(({ colour }) => oklabOf(colour).l)
  const ranks = levels.map((l) => levels.filter((other) => other < l - CLEAR_STEP).length)
  const isRanked = new Set(ranks).size === ranks.length && !['black', 'white'].includes(name)
  const words = isRanked ? SHADE_WORDS[shades.length] : undefined
  return shades.map(({ letter }, i) => (words ? `${words[ranks[i]]} ${name}` : `${name} ${letter}`))
}
