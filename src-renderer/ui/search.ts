const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .replaceAll('×', 'x')
    .match(/[\p{L}\d]+/gu) ?? []

/** Each word typed must start a word of the text. */
export function matches(typed: string, text: string): boolean {
  const words = wordsOf(text)
  return wordsOf(typed).every((start) => words.some((word) => word.startsWith(start)))
}
