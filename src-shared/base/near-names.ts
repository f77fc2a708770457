const MOST_OFFERED = 3

/** The fewest letters to add, drop or change. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j)
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(row[j] + +(a[i] !== b[j]), row[j + 1] + 1, next[j] + 1))
    row = next
  }
  return row[b.length]
}

/** The few known names that a mistyped or partial one may stand for, the nearest first. */
export function nearNames(
  name: string,
  known: readonly string[],
  spelling: (name: string) => string,
): string[] {
  const typed = spelling(name)
  return known
    .map((each) => {
      const spelt = spelling(each)
      const isPart = typed.length > 2 && (spelt.includes(typed) || typed.includes(spelt))
      return { each, isPart, distance: editDistance(typed, spelt) }
    })
    .filter(({ isPart, distance }) => isPart || distance <= typed.length / 3 + 0.5)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_OFFERED)
    .map(({ each }) => each)
}
