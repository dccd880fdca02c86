/** The same items, but each is being made while the caller works on the one before it. */
export async function* oneAhead<Item>(source: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    let current = await source.next()
    while (!current.done) {
      const next = source.next()
      // Its failure is thrown below, once the caller is ready for it.
      next.catch(() => {})
      yield current.value
      current = await next
    }
  } finally {
    await source.return(undefined)
  }
}
