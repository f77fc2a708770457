export const ASSIST_LABELS = {
  crosses: 'Cross out cells automatically',
  highlights: 'Highlight related cells and matching numbers',
  tidying: 'Tidy pencil marks as numbers go in',
}

export type Assist = keyof typeof ASSIST_LABELS

/** The help that a player may switch off. */
export const assists: Record<Assist, boolean> = $state({
  crosses: true,
  highlights: true,
  tidying: true,
})
