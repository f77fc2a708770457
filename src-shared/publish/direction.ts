const [OPEN_RIGHT_TO_LEFT, CLOSE] = ['\u2067', '\u2069']

/** A letter, or one of the two marks that exist to set a direction. */
const HAS_DIRECTION = /[\p{L}\u200e\u200f]/u

/** The blocks that Unicode keeps for right-to-left scripts, and the mark. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/** Makes the user's text run the way of its first letter, as `dir="auto"` does, wherever it is put. */
export const directed = (text: string): string =>
  RIGHT_TO_LEFT.test(HAS_DIRECTION.exec(text)?.[0] ?? '') ? OPEN_RIGHT_TO_LEFT + text + CLOSE : text

/** Each line is drawn alone, so one that begins inside directed text must open it again. */
export function keepingDirection(lines: string[]): string[] {
  let isOpen = false
  return lines.map((line) => {
    const opened = isOpen ? OPEN_RIGHT_TO_LEFT + line : line
    isOpen = opened.lastIndexOf(OPEN_RIGHT_TO_LEFT) > opened.lastIndexOf(CLOSE)
    return opened
  })
}
