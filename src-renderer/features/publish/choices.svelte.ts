import {
  DEFAULT_PUBLISH_OPTIONS,
  type Publication,
  type PublishOptions,
} from '@shared/publish/options'
import type { TextFormat } from '@shared/puzzles/format-names'
import { view } from '@renderer/document/view.svelte'

export const FORMS = { book: 'Book', page: 'Web page', images: 'Images', text: 'Text' }

/** What the Export dialog is set to. It outlasts the dialog, so that fixing a puzzle loses nothing. */
class Choices {
  form = $state<keyof typeof FORMS>('book')
  scope = $state<'pack' | 'selection'>('pack')
  bundle = $state<'zip' | 'sheet'>('zip')
  format = $state<TextFormat>('jsonl')
  options = $state.raw(view.preferences.publishing ?? DEFAULT_PUBLISH_OPTIONS)

  /** Undefined for a text format, which needs no proof. */
  readonly publication = $derived.by((): Publication | undefined => {
    const images = this.bundle === 'zip' ? 'zip' : this.options.images
    return ({ book: 'pdf', page: 'html', images, text: undefined } as const)[this.form]
  })

  set(changes: Partial<PublishOptions>): void {
    this.options = { ...this.options, ...changes }
  }
}

export const choices = new Choices()
