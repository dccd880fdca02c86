import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

export interface Relay {
  url: string
  /** Drops every connection, and refuses new ones until `mend`. */
  cut(): void
  mend(): void
}

/** Stands between the browser and the product, so that a test can break the line while the product runs on. */
export async function startRelay(port: number): Promise<Relay> {
  const sockets = new Set<Socket>()
  let open = true

  const server = createServer((browser) => {
    if (!open) return void browser.destroy()
    const product = connect(port, '127.0.0.1')
    browser.pipe(product).pipe(browser)
    for (const socket of [browser, product]) sockets.add(socket.on('error', () => browser.destroy()))
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cut() {
      open = false
      for (const socket of sockets) socket.destroy()
    },
    mend() {
      open = true
    },
  }
}
