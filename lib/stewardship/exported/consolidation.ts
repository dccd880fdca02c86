import { ofAgent, type Tables } from './table'

export const CONSOLIDATION = {
  Pass: { key: ['agentId', 'day'], owner: ofAgent },
  Verdict: { key: ['agentId', 'day', 'pattern'], owner: ofAgent },
  Entry: { key: ['id'], owner: ofAgent },
  Edition: { key: ['id'], owner: ofAgent },
  Proposal: { key: ['id'], owner: ofAgent },
  ProposalRound: { key: ['id'], owner: ofAgent },
  HoldOutTest: { key: ['id'], owner: ofAgent, omit: ['key'] },
  HoldOutArm: { key: ['testId', 'conversation'], owner: { column: 'testId', table: 'HoldOutTest' } },
  Prediction: { key: ['agentId', 'day', 'pattern'], owner: ofAgent },
} satisfies Partial<Tables>
