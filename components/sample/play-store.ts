import { create } from 'zustand'
import { recordEnded } from '@/components/data/conversations'
import { agentRoute, get } from '@/components/data/http'
import { messageOf } from '@/lib/common/errors'

interface Script {
  id: string
  agent: string
  model: string
  steps: object[][]
}

interface PlayState {
  /** `total` is null until the script has arrived. */
  playing: { agent: string; sent: number; total: number | null } | null
  error: string | null
}

/** Lives outside any page, so that a conversation keeps playing while its watcher looks around. */
export const usePlay = create<PlayState>(() => ({ playing: null, error: null }))

let current: AbortController | undefined

async function sendScript(agent: string, pauseSeconds: number, signal: AbortSignal): Promise<void> {
  const { steps, ...conversation } = await get<Script>(agentRoute(agent, '/sample-script'), signal)
  for (const [index, messages] of steps.entries()) {
    if (index > 0) await new Promise((resolve) => setTimeout(resolve, pauseSeconds * 1000))
    if (signal.aborted) return
    usePlay.setState({ playing: { agent, sent: index + 1, total: steps.length } })
    await recordEnded({ ...conversation, messages })
  }
}

export function stopPlaying(): void {
  current?.abort()
  usePlay.setState({ playing: null })
}

export async function play(agent: string, pauseSeconds: number): Promise<void> {
  current?.abort()
  current = new AbortController()
  const { signal } = current
  usePlay.setState({ playing: { agent, sent: 0, total: null }, error: null })

  const error = await sendScript(agent, pauseSeconds, signal).then(() => null, messageOf)
  // Once stopped, the state may already belong to a later run.
  if (!signal.aborted) usePlay.setState({ playing: null, error })
}
