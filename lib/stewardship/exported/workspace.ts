import { ofWorkspace, type Tables } from './table'

export const WORKSPACE = {
  Agent: {
    key: ['id'],
    owner: ofWorkspace,
    omit: ['lifecycle', 'missRuns', 'needsRederiving', 'needsAbsences', 'watchCount'],
  },
  Workspace: null,
  AgentAlias: null,
} satisfies Partial<Tables>
