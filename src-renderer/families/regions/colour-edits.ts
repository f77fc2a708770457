import { coloursOf, withDesign, type Designed } from '@shared/board/design'
import { shownColours, type Paint } from '@shared/draw/region-colours'

/* None of these touches a cell, so no change of colour can merge two regions. */

export const withColour = <P extends Designed>(puzzle: P, region: number, colour: string): P =>
  coloursOf(puzzle)[region] === colour
    ? puzzle
    : withDesign(puzzle, 'colours', { ...coloursOf(puzzle), [region]: colour })

export function withoutColour<P extends Designed>(puzzle: P, region: number): P {
  const { [region]: old, ...others } = coloursOf(puzzle)
  return old ? withDesign(puzzle, 'colours', others) : puzzle
}

export function withColoursSwapped<P extends Designed>(
  puzzle: P,
  paint: Paint,
  first: number,
  second: number,
): P {
  const colourOf = shownColours(paint)
  return withColour(withColour(puzzle, first, colourOf(second)), second, colourOf(first))
}
