import type { Payloads } from '../events.js'
import type { Recorder } from './recorder.js'

type Handoff = Payloads['HANDOFF_EMITTED']

/**
 * A node for LangGraph.js that records a handoff and leaves the graph's state alone. A graph that reaches its end
 * has not thereby succeeded, so all that the node is given of the recorder is `handoff`.
 */
export function handoffNode<State = Record<string, unknown>>(
  recorder: Pick<Recorder, 'handoff'>,
  describe: Handoff | ((state: State) => Handoff | PromiseLike<Handoff>) = {},
): (state: State) => Promise<Record<string, never>> {
  const handoff = recorder.handoff.bind(recorder)
  return async (state) => {
    try {
      handoff(typeof describe === 'function' ? await describe(state) : describe)
    } catch {
      handoff({ summary: 'The handoff could not be described.' })
    }
    return {}
  }
}
