import { capitalized } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import { percentDecoded, Unreadable } from './code'
import { KEEN_PARAMETERS, readKeen } from './keen'
import { readSolo } from './solo'

/** Simon Tatham's game IDs, and the links that open them in the web versions. */

export const tathamLink = (game: 'keen' | 'solo', id: string): string =>
  `https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/${game}.html#${id}`

export const TATHAM_LINK = /\/(\w{1,20})\.html#(\d\w*(?:[:#]|%3A|%23).*)/i

/** A bare ID does not name its game, but only Keen has a comma after so plain a size. */
export function readGameId(text: string, game?: string): Puzzle {
  const [, parameters, mark, description] = /^([^:#]*)(.?)(.*)/s.exec(text.toLowerCase()) ?? []
  if (mark === '#') {
    throw new Unreadable('this is a random seed, not a puzzle; copy the game ID, which has a colon')
  }
  const isKeen = KEEN_PARAMETERS.test(parameters) && description.includes(',')
  return (game ? game === 'keen' : isKeen)
    ? readKeen(parameters, description)
    : readSolo(parameters, description)
}

export function readTathamLink(link: string): Puzzle {
  const [, page = '', id = ''] = TATHAM_LINK.exec(link) ?? []
  const game = page.toLowerCase()
  if (game === 'keen' || game === 'solo') return readGameId(percentDecoded(id), game)
  throw new Unreadable(`this is a link to ${capitalized(game)}, and Regent reads Keen and Solo`)
}
