/** A browser may refuse storage, and then what it refused lasts as long as the page. */
const refused = new Map<string, string>()

/** Undefined if there is nothing, or nothing that can be read. */
export function load(key: string): unknown {
  try {
    return JSON.parse(refused.get(key) ?? localStorage.getItem(key) ?? '')
  } catch {
    return undefined
  }
}

/** Returns whether the value will outlast the page. */
export function store(key: string, value: unknown): boolean {
  const text = JSON.stringify(value)
  try {
    localStorage.setItem(key, text)
    refused.delete(key)
    return true
  } catch {
    refused.set(key, text)
    return false
  }
}
