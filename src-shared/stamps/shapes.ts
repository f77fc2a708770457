import { bitmapOf, doubledSmoothly, enlarged, type Bitmap } from './bitmap'
import { glyphOf, type LetterHeight } from './letters'

/** Five cells across, and seven. Each is one piece, with no hole that would need a region. */
const SHAPES: Record<string, [small: string, large: string] | undefined> = {
  heart: ['##.## ##### ##### .###. ..#..', '.##.##. ####### ####### .#####. ..###.. ...#...'],
  star: ['..#.. ##### .###. .#.#.', '...#... ..###.. ####### .#####. ..###.. .##.##. .#...#.'],
  tree: [
    '..#.. .###. .###. ##### ..#..',
    '...#... ..###.. .#####. ..###.. .#####. ####### ...#...',
  ],
  crown: ['#.#.# #.#.# ##### #####', '#..#..# #..#..# ##.#.## ####### #######'],
  diamond: [
    '..#.. .###. ##### .###. ..#..',
    '...#... ..###.. .#####. ####### .#####. ..###.. ...#...',
  ],
  moon: [
    '.#### ###.. ##... ###.. .####',
    '..####. .###... ###.... ###.... ###.... .###..# ..#####',
  ],
  house: [
    '..#.. .###. ##### .#.#. .#.#.',
    '...#... ..###.. .#####. ####### .#####. .##.##. .##.##.',
  ],
  arrow: [
    '..#.. ..##. ##### ..##. ..#..',
    '...#... ...##.. ######. ####### ######. ...##.. ...#...',
  ],
  cross: [
    '..#.. ..#.. ##### ..#.. ..#..',
    '..###.. ..###.. ####### ####### ####### ..###.. ..###..',
  ],
  lightning: ['..## .##. #### .##. ##..', '...## ..##. .##.. ##### ..##. .##.. ##...'],
  fish: ['#.##. ##### #.##.', '...##.. #.####. ####### #.####. ...##..'],
  cat: ['#.#.. ###.. ###.# .##.# .####', '#..#... ####... ####..# .##...# .###..# .####.# .######'],
  duck: ['.##.. ###.. .##.# .#### .###.', '.##.... ###.... .##...# .###### .###### ..####.'],
  rabbit: ['.#.#. .#.#. ##### ##### .###.', '##.## ##.## .#.#. ##### ##### ##### .###.'],
  butterfly: ['##.## ##### .###. ##.##', '##...## ###.### ####### ..###.. .#####. .##.##.'],
  tulip: ['#.#.# ##### .###. ..#.. ..#..', '#.#.# ##### ##### .###. ..#.. #.#.# #####'],
  mushroom: ['.###. ##### ##### ..#.. ..#..', '..###.. .#####. ####### ####### ..###.. ..###..'],
  umbrella: [
    '.###. ##### ..#.. ..#.. .##..',
    '..###.. .#####. ####### ...#... ...#... .#.#... .###...',
  ],
  anchor: [
    '..#.. .###. ..#.. #.#.# #####',
    '...#... ..###.. ...#... ...#... #..#..# ##.#.## .#####.',
  ],
  boat: ['..#.. ..##. ..#.. ##### .###.', '...#... ...##.. ...###. ...#... ####### .#####.'],
  note: ['..### ..#.# ..#.. ###.. ###..', '..##### ..##### ..#...# ..#...# ###.### ###.###'],
  trophy: [
    '##### ##### .###. ..#.. .###.',
    '####### ####### .#####. ..###.. ...#... ...#... .#####.',
  ],
}

/** These are known by their corners. */
const ANGULAR = ['arrow', 'boat', 'cross', 'crown', 'house', 'mushroom', 'note']

const SHAPES_BY_COLOUR = {
  '#e0313f': 'heart mushroom house boat cross',
  '#ffc928': 'star crown moon lightning duck trophy',
  '#2f9e4f': 'tree arrow',
  '#f58a2c': 'fish cat',
  '#e8589c': 'tulip butterfly',
  '#2f7fe0': 'diamond umbrella',
  '#b98a5e': 'rabbit',
  '#3d4a66': 'anchor note',
}

/** The colour that anyone would draw it in. A letter has none. */
export const naturalColourOf = (name: string): string | undefined =>
  Object.entries(SHAPES_BY_COLOUR).find(([, names]) => names.split(' ').includes(name))?.[0]

export const SHAPE_NAMES = Object.keys(SHAPES)

/** A shape, a letter or a digit, by its name. */
export function stampOf(name: string, size: LetterHeight): Bitmap {
  const shape = SHAPES[name]
  if (!shape) return glyphOf(name, size)
  const bitmap = bitmapOf(shape[size % 5 === 0 ? 0 : 1])
  if (size < 10) return bitmap
  return ANGULAR.includes(name) ? enlarged(bitmap, 2) : doubledSmoothly(bitmap)
}
