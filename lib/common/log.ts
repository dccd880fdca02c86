import { destination, pino, stdTimeFunctions } from 'pino'

/** A log on a full disk keeps this much waiting, and drops the rest. */
const MOST_WAITING_BYTES = 1024 * 1024

/** The message is cut out first, because a conversation that it quotes may hold a stack trace of its own. */
function framesOf({ stack = '', message }: Error): string[] {
  const start = stack.indexOf(message)
  if (start < 0) return []
  const lines = stack.slice(start + message.length).split('\n')
  return lines.slice(1).filter((line) => /^\s+at .+:\d+:\d+\)?$/.test(line))
}

/** Errors are logged by kind and stack frames only: a database error's message can quote conversation text. */
export function withoutMessage(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error }
  return { type: error.name, code: 'code' in error ? error.code : undefined, frames: framesOf(error).slice(0, 8) }
}

const standardError = destination({ fd: 2, sync: true, maxLength: MOST_WAITING_BYTES })
// A log that cannot be written must not end the process. Failures are counted apart from it.
standardError.on('error', () => {})

export const log = pino(
  {
    level: process.env.ETHOGRAM_LOG_LEVEL ?? 'warn',
    base: { pid: process.pid },
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { error: withoutMessage },
  },
  standardError,
)
