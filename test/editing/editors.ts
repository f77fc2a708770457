import { lineLayer } from '@renderer/constraints/edits'
import * as kenkenEdits from '@renderer/kinds/kenken/edits'
import * as queensTools from '@renderer/kinds/queens/tools'
import * as sudokuEdits from '@renderer/kinds/sudoku/edits'

/* The kinds' layers and tools, without the palettes that need a window. */

export const queens = {
  tools: [queensTools.brush, queensTools.fill, queensTools.eraser],
  regionLayer: () => queensTools.regionLayer,
  givenLayer: queensTools.givenLayer,
}

export const kenken = {
  tools: [kenkenEdits.cage, kenkenEdits.newCage],
  givenLayer: kenkenEdits.givenLayer,
  cageLayer: kenkenEdits.cageLayer,
}

export const sudoku = {
  tools: [sudokuEdits.variantRules],
  givenLayer: sudokuEdits.givenLayer,
  cageLayer: sudokuEdits.cageLayer,
  lineLayer: lineLayer(),
  hasGivenClues: true,
}
