import { ofWorkspace, type Tables } from './table'

export const STEWARDSHIP = {
  Deletion: { key: ['id'], owner: ofWorkspace },
  Tombstone: null,
  PatternCutoff: null,
} satisfies Partial<Tables>
