import type { Tables } from './table'

export const TRACES = {
  HeldSpan: null,
  TraceLink: null,
} satisfies Partial<Tables>
