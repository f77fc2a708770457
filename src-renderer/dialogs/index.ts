import type { Component } from 'svelte'
import type { DialogName } from '../state/view.svelte'

type Dialog = Component<{ onclose(): void }>

/** Each is fetched when first opened, so that charts and the like do not slow the start. */
export const DIALOGS: Record<DialogName, () => Promise<{ default: Dialog }>> = {
  shortcuts: () => import('./ShortcutsDialog.svelte'),
  program: () => import('./ProgramDialog.svelte'),
  generate: () => import('../generate/GenerateDialog.svelte'),
  export: () => import('../publish/ExportDialog.svelte'),
  overview: () => import('../pack/OverviewDialog.svelte'),
  screenshot: () => import('../screenshot/ScreenshotDialog.svelte'),
  lab: () => import('../lab/LabDialog.svelte'),
}
