export const STYLE_NAMES = ['organic', 'blocks', 'stripes', 'bars', 'rings', 'spirals'] as const
