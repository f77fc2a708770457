import { mixed } from '@shared/base/colour'
import { cheapest } from '@shared/base/lists'
import { PAPER } from './ink'
import { colourDifference } from './region-colours'

/** A ground's colour, and the second that a pattern needs. */
export type Tones = readonly [string, string]

/** The commonest choice first. */
export const TONES = {
  blues: ['#bfe0f7', '#74aee6'],
  sands: ['#f7e9c6', '#dfb975'],
  greens: ['#c9e9c2', '#7cc184'],
  roses: ['#fbdbe3', '#ea96b1'],
  violets: ['#dfd5f6', '#aa93e0'],
  greys: ['#e4e5e9', '#a9adb8'],
  nights: ['#33427a', '#5a69a8'],
} satisfies Record<string, Tones>

/** `contrast` is whichever of the list sets a picture off best, and `tints` are of its own colour. */
export const TONE_NAMES = [
  'contrast',
  'tints',
  ...(Object.keys(TONES) as (keyof typeof TONES)[]),
] as const

export type ToneName = (typeof TONE_NAMES)[number]

/** A ground this far from every colour of a picture is clear of it, whatever shades the two take. */
const CLEAR = 0.16

/** Either tone of a pair may lead. Walls turn white on a dark ground, so that comes last. */
const BEHIND = Object.values<Tones>(TONES).flatMap(([a, b]): Tones[] => [
  [a, b],
  [b, a],
])

/** For a picture with these colours, the commonest first. */
export function tonesBehind(picture: readonly string[], name: ToneName, choices = BEHIND): Tones {
  if (name !== 'contrast' && name !== 'tints') return TONES[name]
  if (name === 'tints' && picture.length > 0)
    return [mixed(picture[0], PAPER, 0.8), mixed(picture[0], PAPER, 0.55)]
  const clarity = ([tone]: Tones) =>
    Math.min(CLEAR, ...picture.map((colour) => colourDifference(colour, tone)))
  return cheapest(choices, (tones) => -clarity(tones)) ?? TONES.blues
}
