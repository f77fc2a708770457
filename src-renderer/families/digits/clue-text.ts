import { operatorFor, type Operator } from '@shared/constraints/cage/cage'
import type { ToolState } from '@shared/input/tool'
import { typedAt } from '@shared/input/typing'

export interface TypedClue {
  target: number | null
  op?: Operator
}

const MOST_FIGURES = 15

/** Reads "12x", "12 ×", "÷2", "7" or nothing at all. Null if the text is no clue. */
export function parseClue(text: string): TypedClue | null {
  const [, before, figures, after] = /^(\D?)(\d*)(\D?)$/.exec(text.replace(/\s/g, '')) ?? []
  if (figures === undefined || figures.length > MOST_FIGURES) return null
  const op = operatorFor(before + after)
  return before + after && !op ? null : { target: figures ? Number(figures) : null, op }
}

/** The target after a figure or an erasing key, or undefined for any other key. */
export function typedTarget(toolState: ToolState, cell: number, key: string, old: number | null) {
  let text: string
  if (/^\d$/.test(key)) text = (typedAt(toolState, cell) + key).slice(0, MOST_FIGURES)
  else if (key === 'Backspace') text = String(old ?? '').slice(0, -1)
  else if (key === 'Delete') text = ''
  else return undefined
  toolState.typed = { cell, text }
  return text ? Number(text) : null
}
