import { isWorthReading } from '@/lib/client/worth-reading'
import { EthogramError } from '@/lib/common/errors'
import { isExportedChats, isUploadedFile } from '../file-names'
import { isGzip, unpacked } from '../gzip'
import type { Skipped } from '../items'
import { LIMITS } from '../limits'
import { reasonOf } from '../refusal'
import type { Bytes, SourceFile } from '../source'
import { Allowance } from './allowance'
import { headOf, type Member } from './member'
import { isSplitPart, joinSplitArchives } from './split-archives'
import { spool } from './spool'
import { isZip, zipMembers } from './zip'
import { checkZstdWindow, isZstd, unzstd } from './zstd'

const HEAD_BYTES = 256 * 1024

/** `alone`: all that the user gave. `incidental`: lies beside the chats of an account's export. */
type Standing = 'alone' | 'among-others' | 'incidental'

/** A file with all of its packing taken off. It can be opened only until the next one is asked for. */
export interface Document {
  /** Its path, through any archives: `export.zip/conversations.json`. */
  name: string
  packing: string[]
  standing: Standing
  head: Buffer
  open(): Bytes
  /** How far its latest stream has come, as bytes of the whole import. */
  progress(): number
}

interface Place extends Pick<Document, 'name' | 'packing' | 'standing'> {
  allowance: Allowance
  /** The stretch of the import's bytes that this file answers for. */
  from: number
  share: number
}

type Found = { document: Document } | { skipped: Skipped }

const byName = new Intl.Collator('en', { numeric: true })

function placesOf(members: readonly Member[], from: number, share: number) {
  const isExport = members.some(({ name }) => isExportedChats(name))
  const wanted = members.filter(({ name }) => !(isExport && isUploadedFile(name)))
  const total = wanted.reduce((sum, { size }) => sum + size, 0) || 1
  let before = 0
  return wanted
    .sort((first, second) => byName.compare(first.name, second.name))
    .map((member) => {
      const standing: Standing = isExport && !isExportedChats(member.name) ? 'incidental' : 'among-others'
      const place = { standing, from: from + (share * before) / total, share: (share * member.size) / total }
      before += member.size
      return { member, place }
    })
}

function inside(place: Place, layer: string): Place {
  if (place.packing.length < LIMITS.layers) return { ...place, packing: [...place.packing, layer] }
  throw new EthogramError('too_large', `It is packed over ${LIMITS.layers} layers deep, which is the limit.`)
}

async function* walkZip(zip: Member, outer: Place): AsyncGenerator<Found> {
  const spooled = zip.source ? null : await spool(zip)
  try {
    const members = await zipMembers(
      [...(zip.earlierVolumes ?? []), (zip.source ?? spooled) as SourceFile],
      outer.allowance,
    )
    for (const { member, place } of placesOf(members, outer.from, outer.share)) {
      const standing = outer.standing === 'incidental' && !isExportedChats(member.name) ? 'incidental' : place.standing
      yield* walk(member, { ...outer, ...place, standing, name: `${outer.name}/${member.name}` })
    }
  } finally {
    await spooled?.close()
  }
}

async function* unwrap(member: Member, place: Place): AsyncGenerator<Found> {
  const head = await headOf(member, HEAD_BYTES)
  const { name, packing, standing, allowance } = place
  if (isSplitPart(member.name)) {
    throw new EthogramError('invalid', 'This is one part of a split archive. Import all of its parts together.')
  }
  if (member.earlierVolumes || isZip(head)) return yield* walkZip(member, inside(place, 'zip'))
  if (isGzip(head)) return yield* walk(allowance.decompressed(member, unpacked), inside(place, 'gzip'))
  if (isZstd(head)) {
    checkZstdWindow(head)
    return yield* walk(allowance.decompressed(member, unzstd), inside(place, 'zstd'))
  }
  // The last volume of a split zip begins in mid-stream, and only its directory can say so.
  if (/\.zip$/i.test(member.name) && head.includes(0)) return yield* walkZip(member, inside(place, 'zip'))
  const progress = (): number => place.from + place.share * Math.min(member.position() / (member.size || 1), 1)
  yield { document: { name, packing, standing, head, open: member.open, progress } }
}

async function* walk(member: Member, place: Place): AsyncGenerator<Found> {
  try {
    yield* unwrap(member, place)
  } catch (error) {
    // One member past a limit refuses the whole archive, which may hold thousands more like it.
    if (error instanceof EthogramError && error.code === 'too_large' && place.packing.length > 0) throw error
    yield { skipped: { where: place.name, reason: reasonOf(error) } }
  }
}

/** Every file of an import that may hold conversations, in order of name, however it was packed. */
export async function* documentsOf(files: readonly SourceFile[]): AsyncGenerator<Found> {
  const members = joinSplitArchives(files)
  const isAlone = members.length === 1
  const wanted = members.filter(({ name }) => isAlone || isWorthReading(name))
  const total = files.reduce((sum, { size }) => sum + size, 0)
  for (const { member, place } of placesOf(wanted, 0, total)) {
    const standing = isAlone ? 'alone' : place.standing
    yield* walk(member, { ...place, standing, name: member.name, packing: [], allowance: new Allowance(member.size) })
  }
}
