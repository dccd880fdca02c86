// The world in which the agent acts: a temporary folder, and a process on loopback. It knows nothing of Ethogram.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** The schema of the orders that each release needs. The agent is not told. */
const NEEDS_SCHEMA = { '1.0.0': 1, '1.1.0': 1, '2.0.0': 2 }

export class Site {
  #folder = mkdtempSync(join(tmpdir(), 'ethogram-example-'))
  #service
  #port

  constructor() {
    this.#save({ schema: 1, orders: [{ item: 'coffee' }, { item: 'rye bread' }] })
  }

  async deploy({ version }) {
    const release = join(this.#folder, 'releases', version)
    mkdirSync(release, { recursive: true })
    copyFileSync(new URL('service.js', import.meta.url), join(release, 'service.mjs'))
    writeFileSync(join(release, 'release.json'), JSON.stringify({ version, needsSchema: NEEDS_SCHEMA[version] }))
    await this.#stop()
    this.#service = fork('service.mjs', { cwd: release, execArgv: [] })
    const [port] = await once(this.#service, 'message')
    this.#port = port
    const health = await this.request('/health')
    if (health.status !== 200) throw new Error(`${version} started, and is unhealthy: ${health.problem}`)
    return { started: version }
  }

  backUp() {
    copyFileSync(join(this.#folder, 'orders.json'), join(this.#folder, 'backup.json'))
  }

  migrate({ schema }) {
    const { orders } = this.read('orders.json')
    this.#save({ schema, orders: orders.map((order) => ({ ...order, currency: 'EUR' })) })
  }

  async request(path, method = 'GET') {
    if (!this.#service) return { status: 0 }
    const response = await fetch(`http://127.0.0.1:${this.#port}${path}`, { method })
    return { status: response.status, ...(await response.json()) }
  }

  read(name) {
    const path = join(this.#folder, name)
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : null
  }

  async remove() {
    await this.#stop()
    rmSync(this.#folder, { recursive: true })
  }

  #save(data) {
    writeFileSync(join(this.#folder, 'orders.json'), JSON.stringify(data))
  }

  async #stop() {
    if (this.#service?.kill()) await once(this.#service, 'exit')
  }
}
