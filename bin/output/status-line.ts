/** Progress on standard error: one line that is rewritten on a terminal, and a line for each stage in a log. */
export class StatusLine {
  private stage = ''

  show(stage: string, text: string): void {
    if (process.stderr.isTTY) {
      this.clear()
      process.stderr.write(text.slice(0, (process.stderr.columns || 80) - 1))
    } else if (stage !== this.stage) {
      process.stderr.write(`${text}\n`)
    }
    this.stage = stage
  }

  clear(): void {
    if (!process.stderr.isTTY) return
    process.stderr.cursorTo(0)
    process.stderr.clearLine(0)
  }
}
