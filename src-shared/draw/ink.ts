import { luminanceOf } from '@shared/base/colour'

export const PAPER = '#ffffff'
export const INK = '#1c1a26'
export const FAINT_INK = 'rgba(28, 26, 38, 0.26)'
export const SOFT_INK = 'rgba(28, 26, 38, 0.68)'
export const ANSWER_INK = '#2f3fc4'

/** Below this luminance, ink falls short of a contrast of 3 to 1. */
const DEEP = 0.135
/** Below this, white stands out more than ink does. */
const DARK = 0.2
/** Below this, the weaker inks fall short of a contrast of 3 to 1. */
const MIDDLING = 0.35

const ON_DARK: Partial<Record<string, string>> = {
  [INK]: PAPER,
  [FAINT_INK]: 'rgba(255, 255, 255, 0.34)',
  [SOFT_INK]: '#ececf0',
  [ANSWER_INK]: '#d6deff',
}

const ON_MIDDLING: Partial<Record<string, string>> = { [SOFT_INK]: INK, [ANSWER_INK]: '#16207f' }

export const isDark = (ground?: string): boolean =>
  ground !== undefined && luminanceOf(ground) < DARK

export const hidesInk = (ground?: string): boolean =>
  ground !== undefined && luminanceOf(ground) < DEEP

/** What stands in for one of the inks, so that it can be read on a colour. */
export function inkOn(ground: string | undefined, ink: string): string {
  if (ground === undefined || luminanceOf(ground) >= MIDDLING) return ink
  return (isDark(ground) ? ON_DARK : ON_MIDDLING)[ink] ?? ink
}
