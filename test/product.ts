// Runs the built product as a user would, on a free port and in a folder of its own.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'

/** Past the bootstrap, so that saving a file during a test run starts no build. */
const BUILT_CLI = [process.execPath, fileURLToPath(new URL('../dist/bin/cli.js', import.meta.url))]

/** Runs `start FLAGS` as `npm start -- FLAGS`. */
export const NPM_START = ['sh', '-c', 'shift; exec npm start -- "$@"', 'sh']

const PERSONAL = /^(ETHOGRAM_|(DATABASE_URL|CLAUDE_CONFIG_DIR|CODEX_HOME)$)/

/** npm keeps the real home's registry and cache. */
const NPM_SETTINGS = { npm_config_userconfig: join(homedir(), '.npmrc'), npm_config_cache: join(homedir(), '.npm') }

export interface RunOptions {
  env?: Record<string, string>
  cwd?: string
  /** What to run in place of the checkout's `ethogram`. */
  command?: string[]
}

export interface Outcome {
  code: number | null
  stdout: string
  stderr: string
}

/** A command in a process group of its own, which sees neither the developer's settings nor their home folder. */
export class Run {
  readonly pid: number
  readonly outcome: Outcome = { code: null, stdout: '', stderr: '' }
  /** Resolves once the command, and every child that shares its output, has ended. */
  readonly ended: Promise<Outcome>
  private readonly child: ChildProcess

  constructor(args: string[], { env, cwd, command = BUILT_CLI }: RunOptions = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !PERSONAL.test(name))
    const home = scratchFolder()
    const [executable = '', ...leading] = command
    this.child = spawn(executable, [...leading, ...args], {
      cwd,
      env: {
        ...NPM_SETTINGS,
        ...Object.fromEntries(inherited),
        ...homeAt(home),
        NODE_ENV: 'production',
        TZ: 'UTC',
        ...env,
      },
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    if (this.child.pid === undefined) throw new Error(`Could not run ${executable}.`)
    this.pid = this.child.pid
    for (const stream of ['stdout', 'stderr'] as const) {
      this.child[stream]?.setEncoding('utf8').on('data', (text: string) => {
        this.outcome[stream] += text
      })
    }
    this.ended = once(this.child, 'close').then(([code]) => {
      removeFolder(home)
      return Object.assign(this.outcome, { code })
    })
  }

  get running(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null
  }

  async printed(text: string): Promise<void> {
    while (!this.outcome.stdout.includes(text)) {
      if (!this.running) throw new Error(`It ended without printing "${text}":\n${(await this.ended).stderr}`)
      await sleep(50)
    }
  }

  /** Signals the whole group, as a terminal does, and waits for all of it to end. */
  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<Outcome> {
    try {
      process.kill(-this.pid, signal)
    } catch {
      // The group has already gone, or this is Windows, which has none.
      this.child.kill(signal)
    }
    return this.ended
  }
}

/** Runs `ethogram ARGS` to its end. Pass `--data`, so that it stays out of the developer's own folder. */
export function runCommand(args: string[], options?: RunOptions): Promise<Outcome> {
  return new Run(args, options).ended
}

export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), 'ethogram-test-'))

export const homeAt = (folder: string): Record<string, string> => ({ HOME: folder, USERPROFILE: folder })

export const removeFolder = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await new Promise((resolve) => server.close(resolve))
  return port
}

export interface Product {
  url: string
  port: number
  dataFolder: string
  run: Run
  /** Stops it, and removes the data folder unless that was the caller's. */
  stop(): Promise<void>
}

export async function startProduct(
  options: RunOptions & { dataFolder?: string; port?: number; flags?: string[] } = {},
): Promise<Product> {
  const dataFolder = options.dataFolder ?? scratchFolder()
  const port = options.port ?? (await freePort())
  const url = `http://127.0.0.1:${port}`
  const run = new Run(['start', '--port', String(port), '--data', dataFolder, ...(options.flags ?? [])], options)
  async function stop(): Promise<void> {
    await run.stop()
    if (!options.dataFolder) removeFolder(dataFolder)
  }
  try {
    await run.printed(url)
  } catch (error) {
    await stop()
    throw error
  }
  return { url, port, dataFolder, run, stop }
}
