import type { ImportView } from '@/lib/client/api'
import { hasEnded } from '@/lib/client/imports'
import { counted } from '@/lib/common/text'
import { importProgress, importSummary } from './import-text'
import { printable } from './printable'
import type { StatusLine } from './status-line'

/** What `ethogram watch` prints about one folder: its history once, and then each change. */
export class WatchLog {
  private caughtUp = false
  private printed: ImportView | undefined
  private problem: string | null = null

  constructor(private readonly line: StatusLine) {}

  markCaughtUp(): void {
    this.caughtUp = true
  }

  async update(fetch: () => Promise<{ view: ImportView; problem: string | null }>): Promise<void> {
    // Taken before the fetch, so that the summary has all of the history.
    const { caughtUp, printed } = this
    const { view, problem } = await fetch()
    const folder = printable(view.filename)
    if (problem !== null && problem !== this.problem) this.print(`${folder}: ${problem}`, 'error')
    this.problem = problem

    if (!caughtUp) {
      if (!hasEnded(view)) this.line.show(view.status, importProgress(view))
      return
    }
    if (!printed) {
      this.print(`${importSummary(view)}\nWatching ${folder}. Press Ctrl-C to stop.`)
    } else if (view.messages > printed.messages) {
      const masked = view.masked > printed.masked ? `, ${counted(view.masked - printed.masked, 'secret')} masked` : ''
      this.print(`${folder}: ${counted(view.messages - printed.messages, 'new message')}${masked}.`)
    }
    this.printed = view
  }

  private print(text: string, stream: 'log' | 'error' = 'log'): void {
    this.line.clear()
    console[stream](text)
  }
}
