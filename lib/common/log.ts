import { destination, pino } from 'pino'

/** Errors are logged by kind and stack frames only: a database error's message can quote conversation text. */
function withoutMessage(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error }
  const frames = error.stack?.split('\n').filter((line) => /^\s+at .+:\d+:\d+\)?$/.test(line))
  return { type: error.name, code: 'code' in error ? error.code : undefined, frames: frames?.slice(0, 8) }
}

export const log = pino(
  { level: process.env.ETHOGRAM_LOG_LEVEL ?? 'warn', base: undefined, serializers: { error: withoutMessage } },
  destination({ fd: 2, sync: true }),
)
