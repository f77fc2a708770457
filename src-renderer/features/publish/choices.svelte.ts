import * as v from 'valibot'
import {
  rememberedSchema,
  type Layout,
  type Publication,
  type PublishOptions,
} from '@shared/publish/options'
import type { SectionName } from '@shared/publish/page'
import { bookWith, optionsFor } from '@shared/publish/stored-options'
import type { TextFormat } from '@shared/puzzles/format-names'
import { titleOf } from '@shared/puzzles/puzzle'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'

export const EXPORT_FORMS = {
  book: 'Book',
  worksheet: 'Worksheet',
  page: 'Web page',
  images: 'Images',
  text: 'Text',
}
export const PRINT_FORMS = { board: 'Board', worksheet: 'Worksheet', book: 'Book' }
export const BOOK_TABS = { pages: 'Layout', words: 'Words', cover: 'Cover' }

export type Form = keyof typeof EXPORT_FORMS | keyof typeof PRINT_FORMS

type Changes = Partial<PublishOptions>

/** What the Export or Print dialog is set to. It outlasts the dialog, so that fixing a puzzle loses nothing. */
export class Choices {
  form = $state<Form>('book')
  scope = $state<'pack' | 'selection'>('pack')
  bundle = $state<'zip' | 'sheet'>('zip')
  format = $state<TextFormat>('jsonl')
  bookTab = $state<keyof typeof BOOK_TABS>('pages')
  coverPart = $state<'cover' | 'front'>('cover')
  hasGuides = $state(true)
  sheetPart = $state<'pages' | 'answers'>('pages')
  /** The part of the book that the preview opens at. */
  section = $state<SectionName>('puzzles')
  /** For the forms whose options the pack does not hold. */
  private loose = $state.raw<Changes>({})

  constructor(readonly isForPrinter: boolean) {
    if (isForPrinter) this.form = 'board'
  }

  /** The layout whose options are kept in the pack, if this form has one. */
  private readonly layout = $derived<Layout | undefined>(
    this.form === 'book' || this.form === 'worksheet' ? this.form : undefined,
  )

  /** A sheet takes nothing from the last export, and leaves nothing to the next. */
  private readonly isSheet = $derived(this.form === 'worksheet' || this.form === 'board')
  /** A book has examples from the start, or its first edit would switch them on. */
  private readonly usual = $derived(
    this.isSheet ? {} : { ...view.preferences.publishing, examples: true },
  )

  readonly options = $derived.by((): PublishOptions => {
    const { form, loose, usual } = this
    if (form === 'book')
      return optionsFor(
        doc.details,
        form,
        { part: this.bookTab === 'cover' ? this.coverPart : 'pages' },
        usual,
      )
    if (form === 'worksheet') return optionsFor(doc.details, form, { part: this.sheetPart })
    if (form !== 'board') return optionsFor({ title: '' }, 'book', loose, usual)
    const heading = doc.puzzle ? titleOf(doc.puzzle) : ''
    return optionsFor(doc.details, 'worksheet', { ...loose, heading, perPage: 1, nameLines: false })
  })

  /** Undefined for a text format, which needs no proof. */
  readonly publication = $derived.by((): Publication | undefined => {
    if (this.form === 'images') return this.bundle === 'zip' ? 'zip' : this.options.images
    return this.form === 'text' ? undefined : this.form === 'page' ? 'html' : 'pdf'
  })

  turnTo(
    changes: Partial<
      Pick<
        Choices,
        | 'form'
        | 'scope'
        | 'bundle'
        | 'format'
        | 'bookTab'
        | 'coverPart'
        | 'hasGuides'
        | 'sheetPart'
        | 'section'
      >
    >,
  ): void {
    Object.assign(this, changes)
  }

  /** Typing in one field is one undo step. */
  set(changes: Changes): void {
    const { layout, usual } = this
    if (!layout) this.loose = { ...this.loose, ...changes }
    else
      doc.editDetails(
        { book: bookWith(doc.details, layout, changes, usual) },
        `${layout} ${Object.keys(changes)}`,
      )
  }

  /** The next pack starts from these. */
  remember(): void {
    if (!this.isSheet) view.prefer({ publishing: v.parse(rememberedSchema, this.options) })
  }
}

export const exportChoices = new Choices(false)
export const printChoices = new Choices(true)
