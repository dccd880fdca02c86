import { ofAgent, ofWorkspace, type Tables } from './table'

export const PATTERNS = {
  StewardPattern: { key: ['key'], owner: ofWorkspace },
  DiscoveredPhrase: { key: ['agentId', 'pattern', 'wording', 'foundOn'], owner: ofAgent },
  Mute: { key: ['pattern', 'fromDay'], owner: ofWorkspace },
  ModelPattern: { key: ['key'], owner: ofWorkspace },
  PhraseReview: null,
} satisfies Partial<Tables>
