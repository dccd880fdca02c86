import type { Tables } from './table'

export const TRACES = {
  HeldSpan: null,
} satisfies Partial<Tables>
