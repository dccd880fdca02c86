import { ofAgent, type Tables } from './table'

const ofRun = { column: 'runId', table: 'Run' } as const

export const RECORDER = {
  Run: { key: ['id'], owner: ofAgent },
  RunEvent: { key: ['runId', 'sequence'], owner: ofRun },
  RunPayload: { key: ['runId', 'sequence'], owner: ofRun },
  RunFrame: { key: ['runId', 'sequence'], owner: ofRun },
  RunTurn: { key: ['runId', 'turn'], owner: ofRun },
  SnapshotRecord: { key: ['agentId', 'number'], owner: ofAgent },
  Declaration: { key: ['agentId'], owner: ofAgent },
  Mirror: null,
  MirrorOutbox: null,
} satisfies Partial<Tables>
