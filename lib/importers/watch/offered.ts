import { realpath, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { OfferedFolder } from '@/lib/client/api'

/** A folder's one true path, or null if there is no such folder. */
export async function findFolder(path: string): Promise<string | null> {
  const real = await realpath(/* turbopackIgnore: true */ path).catch(() => null)
  return real !== null && (await stat(/* turbopackIgnore: true */ real)).isDirectory() ? real : null
}

/** The log folders of the coding tools on this machine. It asks only whether each exists, and opens none. */
export async function offeredFolders(env: NodeJS.ProcessEnv = process.env): Promise<OfferedFolder[]> {
  const usual = [
    { tool: 'Claude Code', home: env.CLAUDE_CONFIG_DIR, name: '.claude', logs: 'projects' },
    { tool: 'Codex', home: env.CODEX_HOME, name: '.codex', logs: 'sessions' },
  ]
  const offered: OfferedFolder[] = []
  for (const { tool, home, name, logs } of usual) {
    const toolHome = home || join(/* turbopackIgnore: true */ homedir(), name)
    const path = await findFolder(join(/* turbopackIgnore: true */ toolHome, logs))
    if (path !== null) offered.push({ tool, path })
  }
  return offered
}
