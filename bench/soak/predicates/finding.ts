/** One way in which a life broke a predicate. A predicate holds when it has none. */
export interface Finding {
  rule: string
  detail: string
}

/** A finding, unless the two are alike. */
export function expectSame(rule: string, subject: string, found: unknown, expected: unknown): Finding[] {
  const [was, due] = [JSON.stringify(found), JSON.stringify(expected)]
  return was === due ? [] : [{ rule, detail: `${subject}: found ${was}, expected ${due}` }]
}

/** A finding for each item that only one of the two lists has, or has more often. */
export function expectSameItems(rule: string, subject: string, found: string[], expected: string[]): Finding[] {
  const surplus = new Map<string, number>()
  for (const item of found) surplus.set(item, (surplus.get(item) ?? 0) + 1)
  for (const item of expected) surplus.set(item, (surplus.get(item) ?? 0) - 1)
  return [...surplus]
    .filter(([, count]) => count !== 0)
    .map(([item, count]) => ({ rule, detail: `${subject}: ${count > 0 ? 'unexpected' : 'missing'} ${item}` }))
}
