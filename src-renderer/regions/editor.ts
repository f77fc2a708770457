import { Crown, SquareCheck, Star } from '@lucide/svelte'
import type { RuleSet } from '@shared/genres/genre'
import { isErasing } from '@shared/input/typing'
import { givenClashes } from '@shared/regions/clashes'
import { type RegionPuzzle } from '@shared/regions/puzzle'
import { countsRegions, reads, regionLimitOf, regionsNeededBy } from '@shared/regions/typed-rules'
import { WORDS, type Mark } from '@shared/rules/words'
import { lineLayer, typeAtChosen, withCellCleared } from '@renderer/constraints/edits'
import { CONSTRAINT_TOOL, constraintChoices, constraintTool } from '@renderer/constraints/tools'
import { digitAmbiguity } from '@renderer/families/digits/ambiguity'
import { eraserTool, type Typist, type KindEditor } from '@renderer/families/editor'
import { chooseRegionByKey, REGION_KEYS } from '@renderer/families/regions/region-choices'
import { shadingAmbiguity } from '@renderer/families/shading/ambiguity'
import { markTools } from '@renderer/families/shading/marks'
import type { Icon } from '@renderer/ui/widgets/icon'
import { clueTool, givenTool, marginTool, typeClue, typeGiven, typeLineClue } from './clue-tools'
import { clueLayer, digitLayer, FITTING, isOnBoard, withCellsCleared } from './edits'
import { paintingTools } from './painting-tools'

const eraser = eraserTool<RegionPuzzle>(
  'Drag to clear cells.',
  () => (puzzle, cell) => withCellsCleared(puzzle, [cell]),
)

const GIVEN_ICONS: Partial<Record<Mark, Icon>> = { crown: Crown, star: Star }

const typeRegion: Typist<RegionPuzzle> = (puzzle, key, _, toolState) =>
  chooseRegionByKey(puzzle.regions, key, toolState, regionsNeededBy(puzzle)) ? puzzle : null

const typeAtConstraint: Typist<RegionPuzzle> = (puzzle, key, cell, toolState) =>
  typeAtChosen(puzzle, key, cell, toolState) ??
  (isErasing(key) && !puzzle.givens?.[cell]
    ? withCellCleared(puzzle, cell)
    : typeGiven(puzzle, key, cell, toolState))

/** Its tools follow from what the rules read. */
export function editorFor(set: RuleSet): Omit<KindEditor<RegionPuzzle>, 'Palette'> {
  const isNumbers = set.fill === 'numbers'
  const [hasClues, hasLineClues] = [reads(set, 'clues'), reads(set, 'line clues')]
  const { layer, tools } = paintingTools(regionLimitOf(set), countsRegions(set))
  const marks = markTools<RegionPuzzle>(WORDS[set.mark ?? 'shade'].shaded, isOnBoard)
  const typists: Partial<Record<string, Typist<RegionPuzzle>>> = {
    [clueTool.id]: typeClue,
    [givenTool.id]: typeGiven,
    [marginTool.id]: typeLineClue,
    [CONSTRAINT_TOOL]: typeAtConstraint,
    ...(countsRegions(set) && Object.fromEntries(tools.map(({ id }) => [id, typeRegion]))),
  }
  const usualTypist = hasClues ? typeClue : isNumbers ? typeGiven : undefined
  return {
    tools: [
      ...tools,
      ...(hasClues ? [clueTool] : []),
      ...(hasLineClues ? [marginTool] : []),
      ...(isNumbers
        ? [givenTool, constraintTool<RegionPuzzle>(FITTING)]
        : [{ ...marks.given, icon: GIVEN_ICONS[set.mark ?? 'shade'] ?? SquareCheck }, marks.block]),
      eraser,
    ],
    type(puzzle, key, cell, toolState, toolId) {
      const typed = (typists[toolId] ?? usualTypist)?.(puzzle, key, cell, toolState) ?? null
      const isIdle = !typed || JSON.stringify(typed) === JSON.stringify(puzzle)
      return isErasing(key) && isIdle && toolId !== marginTool.id && toolId !== CONSTRAINT_TOOL
        ? withCellsCleared(puzzle, [cell])
        : typed
    },
    regionLayer: () => layer,
    givenLayer: isNumbers ? digitLayer : marks.givenLayer,
    clueLayer,
    ...(isNumbers && {
      lineLayer: lineLayer(),
      choices: (puzzle, toolState, edit) => constraintChoices(puzzle, toolState, edit, FITTING),
    }),
    keys: usualTypist
      ? [
          hasClues ? ['0 … 9', 'Type a clue'] : ['1 … 16', 'Enter a given'],
          ['Delete', 'Clear the number, or else the cell'],
        ]
      : countsRegions(set)
        ? REGION_KEYS
        : [['Delete', 'Clear the cell']],
    clashes: givenClashes,
    ambiguity: isNumbers ? digitAmbiguity : shadingAmbiguity,
    hasRoom: (_, verdict) =>
      (verdict === 'multiple' || verdict === 'unknown') && (isNumbers || hasClues || hasLineClues),
    hasGivenClues: isNumbers && !hasClues,
    hasClues: hasClues || hasLineClues,
  }
}
