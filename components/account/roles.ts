import type { TokenRole } from '@/lib/client/views/accounts'

export const ROLE_MEANINGS: Record<TokenRole, string> = {
  researcher: 'Sees figures and curves, and no conversation text.',
  watcher: 'Reads everything, and changes nothing.',
  steward: 'Reads everything, and also imports, deletes and configures.',
  agent: 'Records as one agent, and reads that agent’s edition and snapshot.',
  metrics: 'Reads /metrics, and nothing else.',
}
