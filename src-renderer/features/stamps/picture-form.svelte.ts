import type { JobControl } from '@shared/jobs/jobs'
import { rulesOf } from '@shared/kinds'
import type { Look } from '@shared/puzzles/looks'
import {
  blankFor,
  PICTURE_BOARDS,
  PICTURE_KINDS,
  type PictureRequest,
} from '@shared/puzzles/picture'
import { ownRulesOf } from '@shared/puzzles/puzzle'
import { coloursIn, hexOf } from '@shared/stamps/artwork-colours'
import { wordArtwork } from '@shared/stamps/word-artwork'
import { afresh, Query } from '@renderer/analysis/query.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { pictures } from '../screenshot/pictures.svelte'

const RESULTS = 4
/** Longer than between two keys of a word. */
const PAUSE_MS = 200

/** What the dialog asks. */
export class PictureForm {
  /** The open puzzle's, if it has its own. */
  readonly rules = doc.puzzle && ownRulesOf(doc.puzzle)
  readonly kinds = PICTURE_KINDS.filter((kind) => kind !== 'custom' || this.rules)

  kind = $state(this.kinds.find((kind) => kind === doc.puzzle?.kind) ?? this.kinds[0])
  word = $state('')
  size = $state<number>()
  look = $state.raw<Look>({})
  wantsAnswer = $state(false)
  seed = $state(1)

  readonly artwork = $derived(pictures.drawing?.artwork)
  readonly colours = $derived(this.artwork ? coloursIn(this.artwork).map(hexOf) : [])
  drop = $derived(afresh<string[]>(this.artwork, []))

  private readonly genre = $derived({
    kind: this.kind,
    rules: this.kind === 'custom' ? this.rules : undefined,
  })
  readonly blank = $derived(blankFor(this.genre))
  readonly canBeAnswer = $derived(!!rulesOf(this.blank).shadesAnswer?.(this.blank))

  private readonly question = $derived.by(() => {
    const { genre, size, look, drop, seed } = this
    const subject = this.artwork ?? this.word.trim()
    const pictureAs = this.wantsAnswer && this.canBeAnswer ? 'answer' : 'regions'
    const options: Omit<PictureRequest, 'picture'> = { ...genre, ...look, size, drop, pictureAs }
    return { subject, options, seed }
  })

  readonly fitting = new Query(
    () => this.question.subject && this.question,
    async (control: JobControl<'fitPicture'>) => {
      const { subject, options, seed } = this.question
      const picture =
        typeof subject === 'string'
          ? wordArtwork(subject, this.size ?? PICTURE_BOARDS.max)
          : subject
      // The first puzzle of a batch has these seeds, so the command line gives the same board.
      const input = { request: { ...options, picture }, seeds: [seed, 0, 0], most: RESULTS }
      return runJob('fitPicture', input, control)
    },
    { pauseMs: PAUSE_MS },
  )

  readonly found = $derived(this.fitting.value?.found ?? [])
  /** The key of the board that the setter chose. */
  choice = $derived(afresh<string>(this.question, ''))
  readonly chosen = $derived(
    this.found.find(({ keys }) => keys[0] === this.choice) ?? this.found.at(0),
  )

  toggle(colour: string): void {
    const others = this.drop.filter((each) => each !== colour)
    this.drop = others.length < this.drop.length ? others : [...others, colour]
  }
}
