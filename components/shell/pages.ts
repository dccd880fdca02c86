import { chatPath, NEW_CHAT_PATH } from '@/components/chat/paths'
import { packetsPath } from '@/components/packets/paths'
import { researchPath } from '@/components/research/paths'
import { runsPath } from '@/components/runs/paths'
import { SETTINGS_PATH } from '@/components/settings/paths'
import { agentPath, CONNECT_PATH, conversationsPath, HEALTH_PATH, IMPORT_PATH, nightsPath, observerPath } from './paths'

export interface PageLink {
  label: string
  href: string
  /** The starts of other addresses that belong to this page. */
  details?: string[]
}

export function agentPages(agent: string): PageLink[] {
  return [
    { label: 'Self-model', href: agentPath(agent), details: ['/entries/'] },
    { label: 'Observer', href: observerPath(agent) },
    { label: 'Nights', href: nightsPath(agent) },
    { label: 'Conversations', href: conversationsPath(agent), details: ['/conversations/'] },
    { label: 'Runs', href: runsPath(agent), details: [`${runsPath(agent)}/`, packetsPath(agent)] },
    { label: 'Chat', href: chatPath(agent) },
    { label: 'Research', href: researchPath(agent) },
    { label: 'Patterns', href: `${agentPath(agent)}/patterns` },
  ]
}

/** Before there is an agent, a chat is one way to make the first. */
export const FIRST_PAGES: PageLink[] = [{ label: 'Chat', href: NEW_CHAT_PATH }]

export const WORKSPACE_PAGES: PageLink[] = [
  { label: 'Add conversations', href: IMPORT_PATH },
  { label: 'Connect an agent', href: CONNECT_PATH },
  { label: 'Health', href: HEALTH_PATH },
  { label: 'Settings', href: SETTINGS_PATH },
]
