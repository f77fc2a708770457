import { square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import type { JobControl } from '@shared/jobs/jobs'
import { PICTURE_BOARDS, PICTURE_KINDS, type PictureRequest } from '@shared/puzzles/picture'
import { layWord } from '@shared/stamps/letters'
import { coloursIn, motifOf, usualBoard, usualSide } from '@shared/stamps/motif'
import { Query } from '@renderer/analysis/query.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { pictures } from '../screenshot/pictures.svelte'

const FITTING_MS = 10_000
const LEAST_WORD_BOARD = 9

export const BOARD_SIZES = range(PICTURE_BOARDS.max - PICTURE_BOARDS.min + 1, PICTURE_BOARDS.min)

/** The least board that holds a word with a margin round it. */
const boardFor = (word: string) =>
  BOARD_SIZES.find(
    (size) => size >= LEAST_WORD_BOARD && 'letters' in layWord(word, square(size - 2)),
  ) ?? PICTURE_BOARDS.max

/** What the dialog asks. Each derived field can be set, and starts afresh with a new subject. */
export class PictureForm {
  kind = $state(PICTURE_KINDS.find((kind) => kind === doc.puzzle?.kind) ?? PICTURE_KINDS[0])
  word = $state('')

  readonly artwork = $derived(pictures.drawing?.artwork)
  readonly mostColours = $derived(this.artwork ? coloursIn(this.artwork).length : 0)
  colours = $derived(this.artwork ? coloursIn(this.artwork).length : 0)
  wantedSide = $derived(this.artwork ? usualSide(this.artwork) : 0)
  size = $derived.by(() => {
    if (this.artwork) return usualBoard(usualSide(this.artwork))
    return this.word.trim() ? boardFor(this.word) : LEAST_WORD_BOARD
  })
  readonly side = $derived(Math.min(this.wantedSide, this.size))

  private readonly request: PictureRequest | null = $derived.by(() => {
    const { kind, size, artwork } = this
    const subject = artwork ? motifOf(artwork, this.side, this.colours) : this.word.trim()
    return subject ? { kind, size, subject, seed: 1 } : null
  })

  readonly fitting = new Query(
    () => this.request,
    (control: JobControl<'fitPicture'>) =>
      runJob(
        'fitPicture',
        { request: this.request as PictureRequest, timeoutMs: FITTING_MS },
        control,
      ),
  )
}
