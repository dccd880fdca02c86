export const SETTINGS_PATH = '/settings'

export const MODEL_PATH = `${SETTINGS_PATH}?tab=model`

/** The stewardship log, with one of its lines pointed out. */
export function logPath(deletionId: string | null): string {
  const search = new URLSearchParams({ tab: 'log', ...(deletionId && { deletion: deletionId }) })
  return `${SETTINGS_PATH}?${search}`
}
