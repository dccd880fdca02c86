// No exception is swallowed uncounted. Lint refuses an error that is named and never used, and this one that is not named.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const FOLDERS = ['app', 'bin', 'lib', 'workers']

/** The client runs in its user's process, where it reports to `onError`. */
const NOT_OURS = /\.test\.ts$|^lib\/(client|db\/generated|sample\/text)\//

const UNNAMED_ERROR = /catch \{|\.catch\(\(\) =>|\.on\('error', \(\) =>|onError = \(\) =>/g
const MERELY_LOGGED = /log\.\w+\(\{[^}]*\berror\b/

/** Each place where an error is dropped, by why that is no failure. A file is listed once for each such place. */
const NO_FAILURE: Record<string, string[]> = {
  'It asks whether text parses, and the answer is no': [
    'lib/cognition/proxy/exchange.ts',
    'lib/cognition/proxy/utterance.ts',
    'lib/common/json.ts',
    'lib/importers/formats/open-webui-details.ts',
    'lib/importers/formats/sharegpt.ts',
    'lib/importers/text/json-layout.ts',
    'lib/importers/times.ts',
    'lib/models/json-answer.ts',
    'lib/pipeline/connect/brief.ts',
    'lib/settings/schema.ts',
  ],
  'It asks whether a file, a socket or a server is there, and the answer is no': [
    'bin/commands/start.ts',
    'bin/handover.ts',
    'bin/handover.ts',
    'lib/db/disk-space.ts',
    'lib/db/embedded/folder-lock.ts',
    'lib/importers/watch/disk.ts',
    'lib/importers/watch/log-folder.ts',
    'lib/importers/watch/offered.ts',
  ],
  'It is thrown on, reported or counted in other words': [
    'bin/chosen-files.ts',
    'lib/importers/native-schema.ts',
    'lib/importers/text/json-records.ts',
    'lib/pipeline/connect/copier.ts',
    'lib/recorder/mirror/drain.ts',
    'lib/recorder/pack/verify.ts',
  ],
  'The same error reaches whoever awaits the work': [
    'bin/child.ts',
    'bin/commands/mcp.ts',
    'lib/cognition/proxy/forward.ts',
    'lib/db/embedded/turns.ts',
    'lib/db/migrate.ts',
    'lib/db/session.ts',
    'lib/importers/table/rows.ts',
    'workers/queue.ts',
  ],
  'A wait was stopped, or the other end left': [
    'app/api/_http/revocable.ts',
    'bin/ask.ts',
    'lib/common/pause.ts',
    'lib/db/embedded/connection.ts',
  ],
  'The log cannot be written, and failures are counted apart from it': ['lib/common/log.ts'],
}

const sources = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`.replaceAll('\\', '/')),
)
  .filter((path) => /\.tsx?$/.test(path) && !NOT_OURS.test(path))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }))

test('an error is dropped only where it is no failure; anywhere else, pass it to countFailure', () => {
  const dropped = sources.flatMap(({ path, text }) => (text.match(UNNAMED_ERROR) ?? []).map(() => path))
  expect(dropped.sort()).toEqual(Object.values(NO_FAILURE).flat().sort())
})

test('an error is logged only by countFailure', () => {
  const logging = sources.filter(({ text }) => MERELY_LOGGED.test(text))
  expect(logging.map(({ path }) => path)).toEqual(['lib/common/failures.ts'])
})
