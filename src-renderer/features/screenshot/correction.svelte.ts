import { square } from '@shared/base/grid'
import type { ToolState } from '@shared/input/tool'
import type { BoardReading } from '@shared/puzzles/screenshot'
import { abandon, historyOf, record, redo, undo, type History } from '@renderer/document/history'
import { chooseRegionByKey } from '@renderer/families/regions/region-choices'
import { regionTools } from '@renderer/families/regions/region-tools'
import type { BoardInput } from '@renderer/ui/board/board-controls.svelte'
import { recoloured } from './recoloured'

interface Draft {
  size: number
  regions: (number | null)[]
  doubtful: number[]
}

const { brush, fill, picker } = regionTools<Draft>({
  grid: ({ size }) => square(size),
  read: ({ regions }) => regions,
  write: (draft, regions) => ({
    ...draft,
    regions,
    doubtful: draft.doubtful.filter((cell) => regions[cell] === draft.regions[cell]),
  }),
})

export const TOOLS = [brush, fill, picker]

/** A reading while it is corrected. Its tools and history are apart from the pack's. */
export class Correction {
  private history: History<Draft>
  readonly toolState: ToolState = $state({ region: 0, typed: null })
  tool = $state.raw(brush)
  cursor = $state(0)

  constructor(reading: BoardReading) {
    const { size, doubtful } = reading
    const regions = recoloured(reading)
    this.history = $state.raw(historyOf<Draft>({ size, regions, doubtful }))
    this.cursor = doubtful[0] ?? 0
    this.toolState.region = regions[this.cursor]
  }

  get draft(): Draft {
    return this.history.present
  }

  undo(): void {
    this.history = undo(this.history)
  }

  redo(): void {
    this.history = redo(this.history)
  }

  goToNextDoubt(): void {
    const { doubtful } = this.draft
    this.cursor = doubtful.find((cell) => cell > this.cursor) ?? doubtful.at(0) ?? this.cursor
  }

  readonly input: BoardInput = {
    begin: (press) => {
      const stroke = this.tool.start(this.draft, press, this.toolState)
      const gesture = Symbol()
      return {
        enter: (cells) => {
          const painted = cells.reduce((draft, cell) => stroke(draft, cell), this.draft)
          const next = this.tool === picker ? painted : confirmed(painted, cells)
          if (next !== this.draft) this.history = record(this.history, next, gesture)
        },
        abandon: () => (this.history = abandon(this.history, gesture)),
      }
    },

    type: (key) => {
      const tool = TOOLS.find((each) => each.key === key.toUpperCase())
      if (tool) this.tool = tool
      else if (key.toUpperCase() === 'N') this.goToNextDoubt()
      else return chooseRegionByKey(this.draft.regions, key, this.toolState, this.draft.size)
      return true
    },
  }
}

/** Painting a cell settles it, even in the region that it had. */
function confirmed(draft: Draft, cells: number[]): Draft {
  const doubtful = draft.doubtful.filter((cell) => !cells.includes(cell))
  return doubtful.length < draft.doubtful.length ? { ...draft, doubtful } : draft
}
