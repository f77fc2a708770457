export const ENGINE_NOTES: Record<string, string> = {
  auto: 'Regent’s own fast path for each kind',
  backtrack: 'Plain recursive search',
  propagate: 'Domains, propagation and smallest domain first',
  sat: 'CNF on logic-solver',
  cpsat: 'Google OR-Tools CP-SAT',
  asp: 'An answer set program on clingo',
}
