import { researchPath } from '@/components/research/paths'
import { SETTINGS_PATH } from '@/components/settings/paths'
import { agentPath, CONNECT_PATH, conversationsPath, IMPORT_PATH, nightsPath, observerPath } from './paths'

export interface PageLink {
  label: string
  href: string
  /** The start of other addresses that belong to this page. */
  details?: string
}

export function agentPages(agent: string): PageLink[] {
  return [
    { label: 'Self-model', href: agentPath(agent), details: '/entries/' },
    { label: 'Observer', href: observerPath(agent) },
    { label: 'Nights', href: nightsPath(agent) },
    { label: 'Conversations', href: conversationsPath(agent), details: '/conversations/' },
    { label: 'Research', href: researchPath(agent) },
    { label: 'Patterns', href: `${agentPath(agent)}/patterns` },
  ]
}

export const WORKSPACE_PAGES: PageLink[] = [
  { label: 'Add conversations', href: IMPORT_PATH },
  { label: 'Connect an agent', href: CONNECT_PATH },
  { label: 'Settings', href: SETTINGS_PATH },
]
