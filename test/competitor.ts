// One of several processes that share the database at the URL given. It fails on any answer that is not its own.
import assert from 'node:assert'
import pg from 'pg'

const CLIENTS = 4
const ROUNDS = 50

async function compete(name: string): Promise<void> {
  const client = new pg.Client(process.argv[2])
  await client.connect()
  for (let round = 0; round < ROUNDS; round++) {
    const echo = await client.query({ name: 'echo', text: `SELECT '${name}' || $1 AS text`, values: [round] })
    assert.equal(echo.rows[0].text, `${name}${round}`)
    await assert.rejects(client.query('SELECT $1::int', [name]), new RegExp(name))

    // Reading and then writing loses updates unless the transaction has the database to itself.
    await client.query('BEGIN')
    const { rows } = await client.query('SELECT n FROM item')
    await client.query('UPDATE item SET n = $1', [rows[0].n + 1])
    await client.query('COMMIT')
  }
  await client.end()
}

await Promise.all(Array.from({ length: CLIENTS }, (_, index) => compete(`p${process.pid}c${index}`)))
