import { ofAgent, type Tables } from './table'

export const RESEARCH = {
  Marker: { key: ['id'], owner: ofAgent },
} satisfies Partial<Tables>
