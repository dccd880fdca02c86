// The little shop that the agent deploys. It is copied into a release's folder, and runs there as its own process.
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'

const { version, needsSchema } = JSON.parse(readFileSync('release.json', 'utf8'))
const DATA = '../../orders.json'

function answer({ method, url }) {
  const data = JSON.parse(readFileSync(DATA, 'utf8'))
  if (data.schema < needsSchema) return [503, { version, problem: `needs schema ${needsSchema}, found ${data.schema}` }]
  if (url === '/health') return [200, { version, orders: data.orders.length }]
  if (url === '/cache' && method === 'POST') return [202, {}]
  if (url === '/orders' && method === 'POST') {
    writeFileSync(DATA, JSON.stringify({ ...data, orders: [...data.orders, { item: 'tea' }] }))
    return [201, { order: data.orders.length + 1 }]
  }
  return [404, {}]
}

const server = createServer((request, response) => {
  const [status, body] = answer(request)
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
})
server.listen(0, '127.0.0.1', () => process.send(server.address().port))
process.on('disconnect', () => process.exit())
