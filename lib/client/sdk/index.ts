// `ethogram/client`. This folder is compiled by itself and imports nothing else, so its paths end in `.js`.
export { Ethogram } from './ethogram.js'
export { Refusal } from './server.js'
export type { Edition, EditionEntry, EthogramOptions, Message, RecordOptions, ToolCall } from './types.js'
