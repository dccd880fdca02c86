// A shared server with a furnished workspace, another beside it, and mocks at every address that it calls.
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { startWithOwner } from '../accounts'
import { homeAt, removeFolder, scratchFolder } from '../product'
import { ScriptedModel } from '../scripted-model'
import { scriptedUpstream } from '../scripted-upstream'
import { conversation, exchange, PLAIN } from '../talk'
import { gatherCallers, MARKERS } from './callers'
import { furnish, modelScript } from './furnish'

const { hosted, secret } = MARKERS

export type World = Awaited<ReturnType<typeof fill>> & { stop(): Promise<void> }

async function fill(atEnd: (undo: () => unknown) => void) {
  const scratch = scratchFolder()
  atEnd(() => removeFolder(scratch))
  const home = join(scratch, hosted)
  mkdirSync(join(home, '.claude', 'projects'), { recursive: true })

  const [model, upstream] = [await ScriptedModel.start(modelScript), await scriptedUpstream()]
  const collector = createServer((request, response) => request.resume().on('end', () => response.end('{}')))
  await once(collector.listen(0, '127.0.0.1'), 'listening')
  for (const mock of [model, upstream, collector]) atEnd(() => mock.close())
  const mirror = `http://127.0.0.1:${(collector.address() as AddressInfo).port}/${hosted}`

  const product = await startWithOwner({ dataFolder: join(home, 'data'), env: homeAt(home) })
  atEnd(() => product.stop())
  const callers = await gatherCallers(product)
  const { owner, stranger } = callers
  await owner.call('PUT', '/upstreams/openai', { url: upstream.url })
  await owner.call('PUT', '/mirror', { url: mirror, authorization: `Bearer ${secret}` })
  const ids = await furnish(owner, model)
  const [{ path: folder }] = (await owner.call('GET', '/watched-folders')).offered
  await owner.call('POST', '/watched-folders', { path: folder })

  // An agent of the same name, so that the stranger's requests get past the look-up.
  await stranger.call('POST', '/conversations?ended=true', conversation(exchange(PLAIN)))
  return {
    product,
    callers,
    owner,
    model,
    upstream,
    mirror,
    folder,
    markers: { ...MARKERS, figures: ids.agent },
    ids: {
      ...ids,
      workspace: (await owner.me()).workspace.id,
      namesake: (await stranger.call('GET', '/agents/ada')).id,
    },
  }
}

export async function startWorld(): Promise<World> {
  const undoings: (() => unknown)[] = []
  async function stop(): Promise<void> {
    for (const undo of undoings.toReversed()) await undo()
  }
  try {
    return { ...(await fill((undo) => undoings.push(undo))), stop }
  } catch (error) {
    await stop()
    throw error
  }
}
