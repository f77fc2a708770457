import { memoizeWeakly } from '@shared/base/lists'
import { ruleSetOf, type RegionPuzzle } from '@shared/regions/puzzle'
import type { Rule } from '@shared/rules'
import type { KindEditor } from '@renderer/families/editor'
import { editorFor } from './editor'
import RegionsPalette from './RegionsPalette.svelte'

const editorsWith = memoizeWeakly<Rule[], Map<string, KindEditor<RegionPuzzle>>>(() => new Map())

export function regionEditor(puzzle: RegionPuzzle): KindEditor<RegionPuzzle> {
  const set = ruleSetOf(puzzle)
  const [known, key] = [editorsWith(set.rules), `${set.fill} ${set.mark}`]
  const editor = known.get(key) ?? { ...editorFor(set), Palette: RegionsPalette }
  known.set(key, editor)
  return editor
}
