import { ofAgent, ofWorkspace, type Tables } from './table'

export const MODELS = {
  ModelSpend: { key: ['id'], owner: ofWorkspace },
  Core: { key: ['id'], owner: ofAgent },
  ChatReply: { key: ['turnId'], owner: { column: 'turnId', table: 'Turn' } },
  ModelConnection: null,
} satisfies Partial<Tables>
