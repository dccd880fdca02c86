import { useEffect, useState } from 'react'

/**
 * Follows what is typed once the typing pauses, so that a search is not sent for every letter.
 * `value` must keep its identity while it is unchanged.
 */
export function useSettled<Value>(value: Value, pauseMs = 250): Value {
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), pauseMs)
    return () => clearTimeout(timer)
  }, [value, pauseMs])
  return settled
}
