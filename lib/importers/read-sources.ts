import type { Question, ReadItem, ReadOptions } from './items'
import { readFile } from './read-file'
import type { SourceFile } from './source'

/** What must be answered before these files are read. Ask again after each round of answers, until none is left. */
export async function findQuestions(_files: readonly SourceFile[], _options: ReadOptions): Promise<Question[]> {
  return []
}

/** Streams the conversations in the files of one import. Bad data is reported, never thrown. */
export async function* readSources(files: readonly SourceFile[], options: ReadOptions): AsyncGenerator<ReadItem> {
  let bytesRead = 0
  for (const file of files) {
    yield { kind: 'detected', detected: { file: file.name, format: 'messages', label: 'Message lists', details: [] } }
    for await (const item of readFile(file.read(0, file.size), options)) {
      yield 'skipped' in item ? { kind: 'skipped', ...item } : { kind: 'conversation', ...item }
    }
    bytesRead += file.size
    yield { kind: 'progress', bytesRead }
  }
}
