import { messageOf } from '@shared/base/words'

const TOAST_MS = 4000

class Notices {
  /** Stays until it is dismissed. */
  error = $state<string | null>(null)
  /** What went through, but not wholly. These stay too. */
  warnings = $state.raw<string[]>([])
  toast = $state<string | null>(null)
  private timer?: ReturnType<typeof setTimeout>

  tell(text: string): void {
    this.toast = text
    clearTimeout(this.timer)
    this.timer = setTimeout(() => (this.toast = null), TOAST_MS)
  }

  warn(text: string): void {
    if (!this.warnings.includes(text)) this.warnings = [...this.warnings, text]
  }

  /** Runs a user's action, and shows any failure. */
  async guard(action: () => unknown): Promise<void> {
    try {
      await action()
    } catch (error) {
      this.error = messageOf(error)
    }
  }
}

export const notices = new Notices()

export function announceExport(fileName: string | null): void {
  if (fileName) notices.tell(`Exported ${fileName}`)
}
