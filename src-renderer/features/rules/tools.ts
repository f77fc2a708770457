import { decorationsOf } from '@shared/board/decorations'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { asCustom } from '@shared/puzzles/rule-changes'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'
import type { EditorTool } from '@renderer/families/editor'
import { focusBoard } from '@renderer/ui/board/focus'
import { answerTool, takesAnswer } from './answer'
import AnswerPalette from './AnswerPalette.svelte'
import DecoratePalette from './DecoratePalette.svelte'
import { decorateTool } from './decorating.svelte'
import { looksOf, namingTool } from './naming'
import NamingPalette from './NamingPalette.svelte'
import { holeTool } from './shape'
import ShapePalette from './ShapePalette.svelte'

const HOLE = { ...holeTool, Palette: ShapePalette }
// A copy would not follow what the palette has chosen.
const DECORATE = Object.assign(decorateTool, { Palette: DecoratePalette })
const NAMING = { ...namingTool, Palette: NamingPalette }
const ANSWER = { ...answerTool, Palette: AnswerPalette }

/** These keep out of sight until the Rules tab is opened, or the puzzle has a use for them. */
export function inventingTools(puzzle: Puzzle): EditorTool<Puzzle>[] {
  const isAsked = ({ id }: EditorTool<Puzzle>) =>
    view.tab === 'rules' || view.toolIds[puzzle.kind] === id
  return [
    ...((isAsked(HOLE) || rulesOf(puzzle).holes) && asCustom(puzzle) ? [HOLE] : []),
    ...(isAsked(DECORATE) || decorationsOf(puzzle).length > 0 ? [DECORATE] : []),
    ...(looksOf(puzzle).length > 0 ? [NAMING] : []),
    ...(takesAnswer(puzzle) ? [ANSWER] : []),
  ]
}

export function takeTool({ id }: EditorTool<Puzzle>): void {
  view.toolIds[doc.selected.kind] = id
  focusBoard()
}
