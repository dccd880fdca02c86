import { ofAgent, type Tables } from './table'

export const CONVERSATIONS = {
  Conversation: { key: ['id'], owner: ofAgent, omit: ['identity', 'lineage'] },
  Turn: { key: ['conversationId', 'position'], owner: { column: 'conversationId', table: 'Conversation' } },
  Part: { key: ['id'], owner: { column: 'turnId', table: 'Turn' } },
  ConversationPrefix: null,
  Receipt: null,
} satisfies Partial<Tables>
