import { EthogramError } from '@/lib/common/errors'
import type { Document } from '../containers/documents'
import type { Inquiry } from '../questions'
import { type Bytes, sourceOfBytes } from '../source'
import { encodingOf, toUtf8, unicodeEncodingOf } from './encoding'

const CR = 0x0d
const LF = 0x0a
const REPACK = 'Unpack it and import the folder, or pack it as a zip.'

const OTHER_KINDS = [
  { at: 257, hex: '7573746172', reason: `This is a tar archive. ${REPACK}` },
  { at: 0, hex: '377abcaf', reason: `This is a 7z archive. ${REPACK}` },
  { at: 0, hex: '526172211a', reason: `This is a RAR archive. ${REPACK}` },
  { at: 0, hex: 'fd377a585a', reason: `This is an xz archive. ${REPACK}` },
  { at: 0, hex: 'd0cf11e0', reason: 'This is an office document. Save it as CSV.' },
  { at: 0, hex: '50415231', reason: 'This is a Parquet file. Save it as JSON Lines or CSV.' },
]

/** The file is not one of conversations, which is no fault in a file that only lies beside them. */
export class Unrecognised extends EthogramError {
  constructor(reason: string) {
    super('invalid', reason)
  }
}

/** A document as UTF-8, however it was saved. */
export interface TextFile {
  encoding: string
  /** Its opening, from which its layout is worked out. */
  head: string
  open(): Bytes
}

function checkIsText(head: Buffer): void {
  const kind = OTHER_KINDS.find(({ at, hex }) => head.toString('hex', at, at + hex.length / 2) === hex)
  if (kind && head.includes(0)) throw new Unrecognised(kind.reason)
  if (unicodeEncodingOf(head) !== 'UTF-8') return
  const sample = head.subarray(0, 1024)
  const controls = sample.filter((byte) => byte < 0x09 || (byte > CR && byte < 0x1b)).length
  if (controls > 2 && controls > sample.length / 32) throw new Unrecognised('This is not a text file or an archive.')
}

async function* withLineFeeds(source: Bytes): Bytes {
  for await (const piece of source) yield piece.map((byte) => (byte === CR ? LF : byte))
}

export async function textFileOf(document: Document, inquiry: Inquiry): Promise<TextFile> {
  checkIsText(document.head)
  const encoding = encodingOf(document.head, inquiry)
  let head = ''
  for await (const piece of toUtf8(sourceOfBytes('', document.head).read(0, document.head.length), encoding)) {
    head += piece.toString()
  }
  if (head.trim() === '') throw new Unrecognised('The file is empty.')

  const open = (): Bytes => toUtf8(document.open(), encoding)
  if (head.includes('\n') || !/\r./s.test(head)) return { encoding, head, open }
  return { encoding, head: head.replaceAll('\r', '\n'), open: () => withLineFeeds(open()) }
}
