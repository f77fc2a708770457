export function plural(count: number, one: string, many = `${one}s`): string {
  const figure = count < 1000 ? String(count) : count.toLocaleString('en')
  return `${figure} ${count === 1 ? one : many}`
}

export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('')
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten'.split(' ')

export const spelled = (count: number): string => NUMBER_WORDS[count] ?? String(count)

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error)

export const withArticle = (name: string): string =>
  `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`
