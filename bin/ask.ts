import { createInterface } from 'node:readline/promises'

/** One line from the person at the terminal. Empty if there is none, or they close the input. */
export async function ask(question: string): Promise<string> {
  if (!process.stdin.isTTY) return ''
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')))
  try {
    return (await Promise.race([terminal.question(question).catch(() => ''), closed])).trim()
  } finally {
    terminal.close()
  }
}
