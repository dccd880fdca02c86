import { ofAgent, type Tables } from './table'

export const PACKETS = {
  Packet: { key: ['id'], owner: ofAgent },
  ActionReading: { key: ['packetId'], owner: ofAgent },
  ActionPattern: { key: ['agentId', 'key'], owner: ofAgent },
} satisfies Partial<Tables>
