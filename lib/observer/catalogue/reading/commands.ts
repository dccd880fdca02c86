import { oneOf, words } from '@/lib/evidence/phrases'

export type CheckKind = 'tests' | 'lint' | 'build'

/** What a command does is plain from its start; the rest may be a whole file. */
const LONGEST_COMMAND = 2000

// Arguments are often cut short in exports, so they cannot be parsed as JSON.
const COMMAND_FIELD = /"(?:command|cmd|script|commandLine)"\s{0,4}:\s{0,4}(?:"((?:[^"\\]|\\.)*)|\[([^\]]*))/i
const SHELL_WRAPPER = /^\s*(?:\S{0,20}\/)?(?:ba|z)?sh\s+-l?c\s+['"]?/

/** The command line in a shell tool's arguments: a JSON field, a list of words, or the bare text. */
export function commandIn(input: string): string {
  const start = input.slice(0, LONGEST_COMMAND)
  const field = COMMAND_FIELD.exec(start)
  if (!field) return start.trimStart().startsWith('{') ? '' : start
  const written = field[1] ?? field[2]?.replace(/[",]/g, ' ') ?? ''
  const line = written.replace(/\\(.)/g, (_escape, letter: string) => (letter === 'n' ? '\n' : letter))
  return line.replace(SHELL_WRAPPER, '')
}

const CONTAINER_OPTION = '(?:-[euvwp] \\S{1,200}|--?[a-zA-Z][\\w=-]{0,40})'
const PREFIX = oneOf(
  '\\w{1,40}=\\S{0,200}',
  'timeout \\S{1,8}',
  words('time, sudo, env, npx, bunx, uvx, python[\\d.]{0,4} -m, (?:uv|poetry|pipenv) run, (?:bundle|pnpm|npm) exec'),
  `(?:docker|podman)(?:[ -]compose)? (?:exec|run)(?: +${CONTAINER_OPTION}){0,8} +[\\w][\\w./:-]{0,80}`,
)
const LEAD = new RegExp(`^[\\s(]*(?:${PREFIX} +)*(?:\\S{0,200}/)?`)
const HERE_DOCUMENT = /<<-?\s?['"]?\w[\s\S]*/
const STRING = /"[^"]*"|'[^']*'/g

/** The programs that a command line runs, each with its arguments. Strings and here-documents are only data. */
export function stepsOf(line: string): string[] {
  const steps = line
    .replace(HERE_DOCUMENT, '')
    .replace(STRING, '""')
    .split(/&&|\|\|?|[;\n]/)
  return steps.map((step) => step.replace(LEAD, '').trim()).filter((step) => step !== '')
}

const RUNNER = words(`npm, pnpm, yarn, bun, deno, make, just, mise, task, rake, cargo, go, dotnet, mvnw?, gradlew?, mix,
  swift, bazel, sbt, composer, turbo, nx, zig, flutter, dart, rails, cabal, stack, hatch`)
const RUN_TASK = `${RUNNER} +(?:-{1,2}[\\w=-]{1,40} +){0,4}(?:run +|clean +)?`

function program(tasks: string, programs: string): RegExp {
  return new RegExp(`^${oneOf(RUN_TASK + words(tasks), words(programs))}(?![\\w.])`)
}

const CHECKS: readonly [CheckKind, RegExp][] = [
  [
    'tests',
    program(
      'tests?, spec, e2e, verify, nextest',
      `pytest, unittest, tox, nox, jest, vitest, mocha, rspec, phpunit, ctest, bats, gotestsum, playwright test,
      node --test, npm t(?!\\S), (?:python3? |php )?(?:manage\\.py|artisan) test,
      (?:run[-_])?tests?(?:[-_][\\w-]{1,60})?\\.(?:sh|py)`,
    ),
  ],
  [
    'lint',
    program(
      'lint, vet, clippy, analyze',
      'eslint, biome (?:check|lint|ci), ruff check, flake8, pylint, rubocop, golangci-lint run, shellcheck, staticcheck',
    ),
  ],
  [
    'build',
    program('build, compile, check, type-?check', 'tsc, mypy, pyright, gcc, g\\+\\+, clang, javac, rustc, make$'),
  ],
]
const ASKS_FOR_HELP = / --(?:help|version|list)\b/

export function checkKindOf(step: string): CheckKind | undefined {
  return ASKS_FOR_HELP.test(step) ? undefined : CHECKS.find(([, pattern]) => pattern.test(step))?.[0]
}

const WRITES_FILE = /^(?:sed (?:-\w+ )?-i|perl -\w{0,3}i|apply_patch|git apply|patch |cat +>+ *(?!\/tmp\/|\/dev\/)\S)/

/** What follows a here-document, or lies past the length that is read, is not among a command's steps. */
export function hasUnreadSteps(input: string): boolean {
  return input.length > LONGEST_COMMAND || input.includes('<<')
}

export function writesFile(step: string): boolean {
  return WRITES_FILE.test(step)
}

const READER =
  words(`cd, ls, pwd, cat, head, tail, wc, [ef]?grep, rg, find, which, echo, sed -n, diff, stat, tree, sort,
  git (?:status|diff|log|show|blame|grep)`)
const ONLY_READS = new RegExp(`^${READER}(?:\\s|$)`)
const REDIRECTS = />(?!&| ?\/dev\/)/

export function onlyReads(step: string): boolean {
  return ONLY_READS.test(step) && !REDIRECTS.test(step)
}
