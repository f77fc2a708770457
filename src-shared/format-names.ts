/** The text formats that a pack can be written in. */
export const TEXT_FORMATS = {
  regent: { label: 'Regent pack', extension: 'regent' },
  jsonl: { label: 'JSON Lines', extension: 'jsonl' },
}

export type TextFormat = keyof typeof TEXT_FORMATS

export const TEXT_FORMAT_NAMES = Object.keys(TEXT_FORMATS) as TextFormat[]

export const IMAGE_FORMATS = ['png', 'svg'] as const
export type ImageFormat = (typeof IMAGE_FORMATS)[number]
