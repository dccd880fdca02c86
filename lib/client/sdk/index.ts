// `ethogram/client`. This folder is compiled by itself and imports nothing else of ours, so its paths end in `.js`.
export { Ethogram } from './ethogram.js'
export type { Declaration, EpistemicState, Payloads } from './events.js'
export { handoffNode } from './recorder/handoff-node.js'
export { Recorder } from './recorder/recorder.js'
export type { ActionCall, CheckResult, Expectation, RecorderOptions, Turn } from './recorder/types.js'
export { Refusal } from './server.js'
export type { Snapshot } from './snapshot.js'
export type { Edition, EditionEntry, EthogramOptions, Message, RecordOptions, ToolCall } from './types.js'
