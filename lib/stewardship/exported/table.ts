import type { Prisma } from '@/lib/db/generated/client'

export interface Exported {
  /** Columns that together are unique, and that an index starts with. */
  key: string[]
  /** The foreign key that leads toward the workspace. */
  owner: { column: string; table: Prisma.ModelName }
  omit?: string[]
}

/** Null is for the store's own workings. */
export type Tables = Record<Prisma.ModelName, Exported | null>

export const ofWorkspace = { column: 'workspaceId', table: 'Workspace' } as const
export const ofAgent = { column: 'agentId', table: 'Agent' } as const
