export type Way = 'proxy' | 'otlp' | 'mcp' | 'client' | 'recorder' | 'api'

export type Dialect = 'openai' | 'anthropic'

/** `recorded`, or why something was not. */
export type TrafficOutcome =
  'recorded' | 'unreadable' | 'too-large' | 'deleted' | 'database' | 'no-content' | 'truncated'

export interface TrafficView {
  way: Way
  outcome: TrafficOutcome
  count: number
  lastAt: string
  lastAgent: string | null
}

export interface UpstreamView {
  dialect: Dialect
  url: string | null
  /** It comes from ETHOGRAM_UPSTREAM_URL, because a steward has stored none. */
  fromEnvironment: boolean
}

export interface ConnectView {
  upstreams: UpstreamView[]
  /** The agents whose edition the proxy adds to their system prompt. */
  briefed: string[]
  traffic: TrafficView[]
  /** What starts `ethogram mcp` on this machine, on this store. */
  mcpCommand: string[]
}
