// A Postgres server of a test's own, which it may stop and start. It listens only in its own folder.
import { execFile, execFileSync } from 'node:child_process'
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { removeFolder } from './product'

const DEBIAN = '/usr/lib/postgresql'
const newest = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a))[0] : undefined

export const HAS_POSTGRES = newest !== undefined && existsSync(join(DEBIAN, newest, 'bin/initdb'))

/** Postgres refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']))
  return { uid: idOf('-u'), gid: idOf('-g') }
}

export interface PostgresServer {
  url: string
  pid(): number
  start(): Promise<void>
  /** As in a crash: nothing is finished or flushed. */
  kill(): Promise<void>
  remove(): Promise<void>
}

export async function postgresServer(parent = '/tmp'): Promise<PostgresServer> {
  const folder = mkdtempSync(join(parent, 'ethogram-postgres-'))
  const user = owner()
  if (user) chownSync(folder, user.uid, user.gid)
  const data = join(folder, 'data')
  async function run(program: string, ...args: string[]): Promise<void> {
    await promisify(execFile)(join(DEBIAN, String(newest), 'bin', program), [...args, '-D', data], {
      ...user,
      cwd: folder,
    })
  }
  const settings = `-c listen_addresses= -c unix_socket_directories=${folder} -c port=5432 -c timezone=Pacific/Auckland`
  const start = (): Promise<void> => run('pg_ctl', 'start', '--wait', '-l', join(folder, 'log'), '-o', settings)
  const kill = (): Promise<void> => run('pg_ctl', 'stop', '--mode=immediate')

  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync')
  await start()
  return {
    url: `postgresql://postgres@localhost/postgres?host=${folder}&port=5432`,
    pid: () => Number.parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8'), 10),
    start,
    kill,
    async remove() {
      if (existsSync(join(data, 'postmaster.pid'))) await kill()
      removeFolder(folder)
    },
  }
}
