import { ofAgent, type Tables } from './table'

export const OBSERVER = {
  Cycle: { key: ['id'], owner: ofAgent },
  Reading: { key: ['turnId', 'observer'], owner: ofAgent },
  Note: { key: ['id'], owner: ofAgent },
  Evidence: { key: ['noteId', 'position'], owner: { column: 'noteId', table: 'Note' } },
  Rejection: { key: ['id'], owner: { column: 'cycleId', table: 'Cycle' } },
  Probe: { key: ['id'], owner: ofAgent },
  ProbeHit: { key: ['probeId', 'position'], owner: { column: 'probeId', table: 'Probe' } },
  ModelExchange: { key: ['cycleId'], owner: { column: 'cycleId', table: 'Cycle' } },
  ExchangeSource: null,
  Watch: null,
  Reobservation: null,
  ReplyDay: null,
  DaySummary: null,
} satisfies Partial<Tables>
