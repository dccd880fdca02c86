import { ofAgent, type Tables } from './table'

export const CONNECT = {
  Briefing: { key: ['agentId'], owner: ofAgent },
  Upstream: null,
  Thread: null,
  Traffic: null,
} satisfies Partial<Tables>
