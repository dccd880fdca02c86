import type { Scope } from './scope'

export const DEFAULT_WORKSPACE_ID = '00000000-0000-4000-8000-000000000001'

/** What that workspace is called until a steward names it. */
export const DEFAULT_WORKSPACE_NAME = 'Default'

/**
 * The variables that name a model and an upstream serve the default workspace alone.
 * The stewards of any other could otherwise spend the owner's key and reach the owner's network.
 */
export function variablesFor({ workspaceId }: Pick<Scope, 'workspaceId'>): Record<string, string | undefined> {
  return workspaceId === DEFAULT_WORKSPACE_ID ? process.env : {}
}
