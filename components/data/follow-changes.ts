import type { QueryClient } from '@tanstack/react-query'
import type { Change } from '@/lib/client/api'
import { useConnection } from './connection-store'
import { apiUrl } from './http'
import { createRefresher } from './refresher'

const RECONNECT_MS = 2_000

/** Keeps queries fresh from the server's stream of changes. Returns the function that stops it. */
export function followChanges(client: QueryClient, onDrop: () => void): () => void {
  const refresh = createRefresher(client)
  let source: EventSource | undefined
  let reconnect: ReturnType<typeof setTimeout> | undefined

  function disconnect(): void {
    clearTimeout(reconnect)
    source?.close()
  }

  function connect(): void {
    disconnect()
    // Browsers allow six connections to a host, so a few hidden tabs holding one each would starve the visible one.
    if (document.hidden) return

    source = new EventSource(apiUrl('/events'))
    source.addEventListener('open', () => {
      useConnection.setState({ lost: false })
      // Nothing replays what changed while no stream was open.
      refresh({ topic: 'everything' })
    })
    source.addEventListener('change', (event) => refresh(JSON.parse(event.data) as Change))
    source.addEventListener('error', () => {
      useConnection.setState({ lost: true })
      onDrop()
      // EventSource retries by itself after a dropped connection, but gives up for good after an error status.
      disconnect()
      reconnect = setTimeout(connect, RECONNECT_MS)
    })
  }

  connect()
  document.addEventListener('visibilitychange', connect)
  return () => {
    document.removeEventListener('visibilitychange', connect)
    disconnect()
  }
}
