import { createParser, parseAsArrayOf, useQueryState } from 'nuqs'
import type { Deletable } from '@/lib/client/api'
import { isDeletableKind } from './kinds'

/** Node refuses a request whose address and headers pass 16 kB, so a longer selection would not survive a reload. */
export const SELECTION_LIMIT = 200

function keyOf({ kind, id }: Deletable): string {
  return `${kind}:${id}`
}

const parseAsItem = createParser<Deletable>({
  parse(value) {
    const [kind = '', id] = value.split(':')
    return isDeletableKind(kind) && id ? { kind, id } : null
  },
  serialize: keyOf,
  eq: (a, b) => keyOf(a) === keyOf(b),
})

const parseAsSelection = parseAsArrayOf(parseAsItem).withDefault([])

export interface Selection {
  items: Deletable[]
  has(item: Deletable): boolean
  set(items: Deletable[], selected: boolean): void
  clear(): Promise<unknown>
}

export function useSelection(): Selection {
  const [items, setItems] = useQueryState('selected', parseAsSelection)

  function set(changed: Deletable[], selected: boolean): void {
    const keys = new Set(changed.map(keyOf))
    void setItems((current) => {
      const others = current.filter((item) => !keys.has(keyOf(item)))
      return selected ? [...others, ...changed].slice(0, SELECTION_LIMIT) : others
    })
  }

  return {
    items,
    set,
    has: ({ kind, id }) => items.some((item) => item.kind === kind && item.id === id),
    clear: () => setItems(null),
  }
}
