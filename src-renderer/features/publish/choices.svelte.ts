import * as v from 'valibot'
import {
  copyOfEdition,
  editionNames,
  inEdition,
  withEdition,
  withOthers,
} from '@shared/publish/editions'
import {
  rememberedSchema,
  type Layout,
  type Publication,
  type PublishOptions,
} from '@shared/publish/options'
import type { SectionName } from '@shared/publish/page'
import { bookWith, keyedFrom, optionsFor, siteIn } from '@shared/publish/stored-options'
import type { TextFormat } from '@shared/puzzles/format-names'
import { titleOf } from '@shared/puzzles/puzzle'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { view } from '@renderer/document/view.svelte'

export const EXPORT_FORMS = {
  book: 'Book',
  worksheet: 'Worksheet',
  page: 'Web page',
  images: 'Images',
  text: 'Text',
}
export const PRINT_FORMS = { board: 'Board', worksheet: 'Worksheet', book: 'Book' }
export const BOOK_TABS = { pages: 'Layout', words: 'Words', cover: 'Cover', more: 'More' }

export const PAGE_PARTS = { page: 'Page', preview: 'Social preview', feed: 'Feed' }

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
  pagePart = $state<keyof typeof PAGE_PARTS>('page')
  /** The part of the book that the preview opens at. */
  section = $state<SectionName>('puzzles')
  /** For the forms whose options the pack does not hold. */
  private loose = $state.raw<Changes>({})

  constructor(readonly isForPrinter: boolean) {
    if (isForPrinter) this.form = 'board'
  }

  /** Its place among the pack's editions. Another pack starts from its first. */
  private wantedEdition: number = $derived(doc.opening && 0)

  get edition(): number {
    return this.form === 'book'
      ? Math.min(this.wantedEdition, editionNames(doc.details).length - 1)
      : 0
  }

  set edition(index: number) {
    this.wantedEdition = index
  }

  private readonly details = $derived(inEdition(doc.details, this.edition))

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
        this.details,
        form,
        { part: this.bookTab === 'cover' ? this.coverPart : 'pages' },
        usual,
      )
    if (form === 'worksheet') return optionsFor(doc.details, form, { part: this.sheetPart })
    if (form === 'page')
      return optionsFor(
        { title: '' },
        'book',
        { ...siteIn(doc.details), part: this.pagePart === 'preview' ? 'preview' : 'pages' },
        usual,
      )
    if (form !== 'board') return optionsFor({ title: '' }, 'book', loose, usual)
    const heading = doc.puzzle ? titleOf(doc.puzzle) : ''
    return optionsFor(doc.details, 'worksheet', { ...loose, heading, perPage: 1, nameLines: false })
  })

  /** Undefined for a text format, which needs no proof. */
  readonly publication = $derived.by((): Publication | undefined => {
    if (this.form === 'images') return this.bundle === 'zip' ? 'zip' : this.options.images
    if (this.form === 'page') return this.pagePart === 'feed' ? 'json' : 'html'
    return this.form === 'text' ? undefined : 'pdf'
  })

  /** The options again, as properties that a field can be bound to. */
  readonly bound = new Proxy({} as PublishOptions, {
    get: (_, name: keyof PublishOptions) => this.options[name],
    set: (_, name, value) => (this.set({ [name]: value }), true),
  })

  /** Typing in one field is one undo step. */
  set(changes: Changes): void {
    const { layout, usual, edition, options } = this
    const gesture = `${this.form} ${edition} ${Object.keys(changes)}`
    if (this.form === 'page')
      doc.editDetails({ site: { ...keyedFrom(doc.details.site), ...changes } }, gesture)
    else if (!layout) this.loose = { ...this.loose, ...changes }
    // Large print is another book, which cannot have this one's ISBN.
    else if (layout === 'book' && changes.largePrint !== undefined && options.isbn.trim())
      this.turnToPrint(changes.largePrint)
    else
      doc.editDetails(
        withEdition(doc.details, edition, bookWith(this.details, layout, changes, usual)),
        gesture,
      )
  }

  private turnToPrint(largePrint: boolean): void {
    const isWanted = (_: string, i: number) =>
      optionsFor(inEdition(doc.details, i), 'book').largePrint === largePrint
    const found = editionNames(doc.details).findIndex(isWanted)
    if (found < 0) this.addEdition(largePrint ? 'Large print' : 'Standard print', { largePrint })
    else this.edition = found
  }

  /** A copy of the one that is shown, but for its ISBN. */
  addEdition(name = '', changes: Changes = {}): void {
    const names = editionNames(doc.details)
    const book = copyOfEdition(
      bookWith(this.details, 'book', changes, this.usual),
      name && !names.includes(name) ? name : `Edition ${names.length + 1}`,
    )
    doc.editDetails(withOthers(doc.details, (others) => [...others, book]))
    this.edition = names.length
    notices.tell('This is a new edition, which needs an ISBN of its own')
  }

  removeEdition(): void {
    const index = this.edition - 1
    doc.editDetails(withOthers(doc.details, (others) => others.toSpliced(index, 1)))
    this.edition = index
  }

  /** The next pack starts from these. */
  remember(): void {
    if (!this.isSheet) view.prefer({ publishing: v.parse(rememberedSchema, this.options) })
  }
}

export const exportChoices = new Choices(false)
export const printChoices = new Choices(true)
