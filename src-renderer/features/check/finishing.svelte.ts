import { messageOf } from '@shared/base/words'
import { coloursOf, keptOf } from '@shared/board/design'
import type { Puzzle } from '@shared/kinds'
import type { Advice, Suggestion } from '@shared/puzzles/advice'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Look } from '@shared/puzzles/looks'
import { Task } from '@renderer/analysis/task.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { coauthor, inputKeyOf } from './coauthor.svelte'

const MOST_KEPT = 12

interface Result {
  made: Suggestion
  note?: string
  asked?: Difficulty
}

interface Series {
  id?: number
  sketch: Puzzle
  /** The newest comes first. */
  results: Result[]
}

const isOnBoard = (puzzle: Puzzle) => inputKeyOf(puzzle) === coauthor.inputKey

/** Completes a sketch, and goes back to the sketch for each further completion. */
class Finishing {
  difficulty = $state<Difficulty | undefined>()
  look = $state.raw<Look>({})
  /** Why the last try came to nothing. */
  failure = $state.raw<Advice | undefined>()
  searched = $state<Advice['searched']>()
  readonly task = new Task()
  private last = $state.raw<Series | null>(null)

  /** Present while the board is the sketch or one of its results, with no later edit, lock or pin. */
  private readonly series = $derived.by(() => {
    const { last } = this
    const boards =
      last && last.id === doc.entry?.id
        ? [last.sketch, ...last.results.map(({ made }) => made.puzzle)]
        : []
    return boards.some(isOnBoard) ? last : null
  })

  readonly results = $derived(this.series?.results ?? [])
  readonly current = $derived(this.results.find(({ made }) => isOnBoard(made.puzzle)))

  async start(): Promise<void> {
    this.failure = this.searched = undefined
    const { difficulty, results } = this
    const sketch = this.series?.sketch ?? doc.selected
    // A shape in a colour of its own is a picture, which pastels would crowd.
    const isPicture = keptOf(sketch).some((region) => coloursOf(sketch)[region])
    const palette = this.look.palette ?? (isPicture ? ('contrast' as const) : undefined)
    const look = { ...this.look, palette }
    const input = { puzzle: sketch, difficulty, seed: Math.random(), ...look, ...coauthor.ordered }
    const onProgress = ({ searched }: Advice) => (this.searched = searched)
    const advice = await this.task
      .run((signal) => runJob('complete', input, { signal, onProgress }))
      .catch((error): Advice => ({
        suggestions: [],
        obstacle: `Finishing failed: ${messageOf(error)}.`,
      }))
    if (!advice) return
    const [made] = advice.suggestions
    if (!made) return void (this.failure = advice)
    const others = results.filter(
      (each) => inputKeyOf(each.made.puzzle) !== inputKeyOf(made.puzzle),
    )
    const result = { made, note: advice.note, asked: difficulty }
    this.last = { id: doc.entry?.id, sketch, results: [result, ...others].slice(0, MOST_KEPT) }
    coauthor.apply(made)
  }

  cancel(): void {
    this.task.cancel()
    this.failure = undefined
  }

  /** Call once, from a component. An edit, or a move to another puzzle, cancels the search. */
  follow(): void {
    const question = $derived(`${doc.entry?.id} ${coauthor.inputKey}`)
    $effect(() => (question ? () => this.cancel() : undefined))
  }
}

export const finishing = new Finishing()
