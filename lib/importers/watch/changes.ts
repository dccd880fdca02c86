import { basename, relative, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type FSWatcher, watch } from 'chokidar'
import { countFailure } from '@/lib/common/failures'
import { isIgnoredFolder } from './disk'
import { isLog } from './place'

const TICK_MS = 100
/** Events can be lost, and network drives send none, so the whole folder is looked over now and then. */
const SCAN_EVERY_MS = 5000
const SCAN_WITHOUT_EVENTS_MS = 1000

/** Says which logs of a folder may have changed. */
export class FolderChanges {
  private readonly watcher: FSWatcher
  private changed = new Set<string>()
  private scanEveryMs = SCAN_EVERY_MS
  private scannedAt = performance.now()

  constructor(root: string) {
    this.watcher = watch(root, {
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      ignored: (path, stats) => (stats?.isFile() ? !isLog(path) : path !== root && isIgnoredFolder(basename(path))),
    })
    this.watcher.on('all', (_event, path) => this.changed.add(relative(root, path).replaceAll(sep, '/')))
    // What changed while it was getting ready raised no event.
    this.watcher.on('ready', () => {
      this.scannedAt = Number.NEGATIVE_INFINITY
    })
    // As when the system allows no more watches.
    this.watcher.on('error', (error) => {
      countFailure('watch', error)
      this.scanEveryMs = SCAN_WITHOUT_EVENTS_MS
    })
  }

  /** Waits for changes and resolves to the logs' names, or to undefined when all should be looked at. */
  async next(signal: AbortSignal): Promise<Set<string> | undefined> {
    for (;;) {
      await sleep(TICK_MS, undefined, { signal })
      const names = this.changed
      this.changed = new Set()
      if (performance.now() - this.scannedAt >= this.scanEveryMs) {
        this.scannedAt = performance.now()
        return undefined
      }
      if (names.size > 0) return names
    }
  }

  close(): Promise<void> {
    return this.watcher.close()
  }
}
