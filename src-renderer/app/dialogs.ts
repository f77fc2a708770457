import type { Component } from 'svelte'
import type { DialogName } from '@renderer/document/view.svelte'

type Dialog = Component<{ onclose(): void }>

/** Each is fetched when first opened, so that charts and the like do not slow the start. */
export const DIALOGS: Record<DialogName, () => Promise<{ default: Dialog }>> = {
  commands: () => import('./CommandPalette.svelte'),
  shortcuts: () => import('./ShortcutsDialog.svelte'),
  program: () => import('@renderer/features/lab/ProgramDialog.svelte'),
  generate: () => import('@renderer/features/generate/GenerateDialog.svelte'),
  export: () => import('@renderer/features/publish/PublishDialog.svelte'),
  print: () => import('@renderer/features/publish/PublishDialog.svelte'),
  overview: () => import('@renderer/features/pack/OverviewDialog.svelte'),
  earlier: () => import('@renderer/features/pack/EarlierDialog.svelte'),
  screenshot: () => import('@renderer/features/screenshot/ScreenshotDialog.svelte'),
  picture: () => import('@renderer/features/stamps/PictureDialog.svelte'),
  techniques: () => import('@renderer/features/logic/TechniquesDialog.svelte'),
  addRule: () => import('@renderer/features/rules/AddRuleDialog.svelte'),
  samples: () => import('@renderer/features/rules/SamplesDialog.svelte'),
  keepGenre: () => import('@renderer/features/rules/KeepGenreDialog.svelte'),
  lab: () => import('@renderer/features/lab/LabDialog.svelte'),
}
