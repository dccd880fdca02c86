import { groupBy } from '@/lib/common/collections'
import type { SourceFile } from '../source'
import { type Member, memberOfSource } from './member'

/** `export.zip.001`: any file, cut into pieces. */
const PIECE = /^(.+\.(?:zip|gz|zst|jsonl?))\.(\d{3})$/i
/** `export.z01`: a volume of a zip whose last volume is `export.zip`. */
const VOLUME = /^(.+)\.z(\d{2,})$/i

function joined(name: string, pieces: readonly SourceFile[]): SourceFile {
  return {
    name,
    size: pieces.reduce((sum, { size }) => sum + size, 0),
    async *read(start, end) {
      let offset = 0
      for (const piece of pieces) {
        const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, piece.size)]
        if (from < to) yield* piece.read(from, to)
        offset += piece.size
      }
    },
  }
}

/** Sets of numbered files, in order, under the name that they share. A set with a gap is left apart. */
function numberedSets(files: readonly SourceFile[], pattern: RegExp): Map<string, SourceFile[]> {
  const numberOf = ({ name }: SourceFile): number => Number(pattern.exec(name)?.[2])
  const numbered = files.filter(({ name }) => pattern.test(name)).sort((a, b) => numberOf(a) - numberOf(b))
  const sets = groupBy(numbered, ({ name }) => name.replace(pattern, '$1'))
  const isUnbroken = (set: SourceFile[]): boolean =>
    set.map(numberOf).every((n, i, all) => i === 0 || n - 1 === all[i - 1])
  return new Map([...sets].filter(([, set]) => isUnbroken(set)))
}

export function isSplitPart(name: string): boolean {
  return PIECE.test(name) || VOLUME.test(name)
}

/** Puts the parts of split archives together, and passes other files through. */
export function joinSplitArchives(files: readonly SourceFile[]): Member[] {
  const pieces = numberedSets(files, PIECE)
  const volumes = numberedSets(files, VOLUME)
  const volumesBefore = ({ name }: SourceFile): SourceFile[] | undefined =>
    /\.zip$/i.test(name) ? volumes.get(name.slice(0, -'.zip'.length)) : undefined

  const parts = new Set([...pieces.values(), ...files.map((file) => volumesBefore(file) ?? [])].flat())
  const wholes = [...files.filter((file) => !parts.has(file)), ...[...pieces].map(([name, set]) => joined(name, set))]
  return wholes.map((file) => {
    const earlierVolumes = volumesBefore(file)
    const size = (earlierVolumes ?? []).reduce((sum, volume) => sum + volume.size, file.size)
    return { ...memberOfSource(file), earlierVolumes, size }
  })
}
