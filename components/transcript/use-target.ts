import { parseAsInteger, parseAsString, useQueryStates } from 'nuqs'
import { useCallback, useMemo, useState } from 'react'
import type { Span } from './span-path'

const ADDRESS = { part: parseAsString, start: parseAsInteger.withDefault(0), end: parseAsInteger.withDefault(0) }

export interface Target {
  /** A new object each time that it is to be brought into view, even if it is the same span again. */
  span: Span | null
  goTo: (span: Span) => void
}

/** The span that the address points at. */
export function useTarget(): Target {
  const [{ part, start, end }, setAddress] = useQueryStates(ADDRESS)
  const [visit, setVisit] = useState(0)
  const span = useMemo(() => (part ? { partId: part, start, end, visit } : null), [part, start, end, visit])

  const goTo = useCallback(
    (next: Span): void => {
      void setAddress({ part: next.partId, start: next.start, end: next.end })
      setVisit((count) => count + 1)
    },
    [setAddress],
  )
  return { span, goTo }
}
