import fs from 'node:fs'
import type { PGlite } from '@electric-sql/pglite'
import { NodeFS } from '@electric-sql/pglite/nodefs'

type EmscriptenOptions = Parameters<NodeFS['init']>[1]

/** The parts of Emscripten's file system that PGlite's types leave out. */
interface Emscripten {
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd?: number }) => number }
    tryFSOperation(operation: () => void): void
  }
}

/** PGlite's file system with an fsync that reaches the disk. Its own reports success and does nothing. */
export class DurableFs extends NodeFS {
  override async init(postgres: PGlite, options: EmscriptenOptions): ReturnType<NodeFS['init']> {
    return super.init(postgres, { ...options, preRun: [...(options.preRun ?? []), addFsync] })
  }
}

function addFsync(module: unknown): void {
  const { NODEFS } = module as Emscripten
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) NODEFS.tryFSOperation(() => syncDescriptor(nfd))
    return 0
  }
}

function syncDescriptor(descriptor: number): void {
  // Windows cannot sync a folder, and has no need to.
  if (process.platform === 'win32' && fs.fstatSync(descriptor).isDirectory()) return
  fs.fsyncSync(descriptor)
}

export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, fs.statSync(path).isDirectory() ? 'r' : 'r+')
  try {
    syncDescriptor(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}
