import type { QueryClient } from '@tanstack/react-query'

/** Leaves no answer from before a deletion in memory. What is on screen is replaced in place, keeping the reader's position. */
export async function forgetDeleted(client: QueryClient): Promise<void> {
  const queries = client.getQueryCache()
  // A request in flight may have read the store before the deletion.
  await client.cancelQueries()
  await client.invalidateQueries()

  for (const query of queries.getAll()) {
    if (query.getObserversCount() === 0) queries.remove(query)
    // React Query keeps the last answer when fetching again fails, as it does for the thing that was deleted.
    else if (query.state.status === 'error' || query.isDisabled()) query.setState({ data: undefined })
  }

  // A finished mutation remembers what it sent, such as a pasted exchange.
  const mutations = client.getMutationCache()
  for (const mutation of mutations.getAll()) {
    if (mutation.state.status !== 'pending') mutations.remove(mutation)
  }
}
