import { type Document, documentsOf } from './containers/documents'
import type { Finding } from './findings'
import type { Question, ReadItem, ReadOptions } from './items'
import { charactersIn } from './parts'
import { planOf } from './plan'
import { Unsettled } from './questions'
import { reasonOf } from './refusal'
import type { SourceFile } from './source'
import { Unrecognised } from './text/text-file'

const PROGRESS_STEPS = 1000

/** What must be answered before these files are read. Ask again after each round of answers, until none is left. */
export async function findQuestions(files: readonly SourceFile[], options: ReadOptions): Promise<Question[]> {
  const questions = new Map<string, Question>()
  for await (const found of documentsOf(files)) {
    try {
      if ('document' in found) await planOf(found.document, options)
    } catch (error) {
      // Any other bad data is reported when the files are read.
      reasonOf(error)
      for (const question of error instanceof Unsettled ? error.questions : []) {
        if (!questions.has(question.id)) questions.set(question.id, question)
      }
    }
  }
  return [...questions.values()]
}

function itemOf(finding: Exclude<Finding, 'tick'>, document: Document, encoding: string): ReadItem {
  const { name, standing, packing } = document
  if ('conversation' in finding) {
    return { kind: 'conversation', ...finding, characters: charactersIn(finding.conversation.messages) }
  }
  if ('skipped' in finding) {
    const { where, reason } = finding.skipped
    return { kind: 'skipped', skipped: { where: standing === 'alone' ? where : `${name}, ${where}`, reason } }
  }
  const details = [...new Set(packing), ...(encoding === 'UTF-8' ? [] : [encoding]), ...(finding.details ?? [])]
  return {
    kind: 'detected',
    detected: { file: name, format: finding.format.key, label: finding.format.label, details },
  }
}

async function* readDocument(document: Document, options: ReadOptions): AsyncGenerator<ReadItem> {
  try {
    const { encoding, read } = await planOf(document, options)
    for await (const finding of read()) {
      yield finding === 'tick'
        ? { kind: 'progress', bytesRead: document.progress() }
        : itemOf(finding, document, encoding)
    }
  } catch (error) {
    if (error instanceof Unrecognised && document.standing === 'incidental') return
    yield { kind: 'skipped', skipped: { where: document.name, reason: reasonOf(error) } }
  }
}

async function* readAll(files: readonly SourceFile[], options: ReadOptions): AsyncGenerator<ReadItem> {
  for await (const found of documentsOf(files)) {
    if ('skipped' in found) yield { kind: 'skipped', ...found }
    else yield* readDocument(found.document, options)
  }
}

/** Streams the conversations in the files of one import. Bad data is reported, never thrown. */
export async function* readSources(files: readonly SourceFile[], options: ReadOptions): AsyncGenerator<ReadItem> {
  const total = files.reduce((sum, { size }) => sum + size, 0)
  let bytesRead = 0
  let hasOutcome = false
  for await (const item of readAll(files, options)) {
    if (item.kind !== 'progress') {
      hasOutcome ||= item.kind !== 'detected'
      yield item
    } else if (item.bytesRead >= bytesRead + Math.max(total / PROGRESS_STEPS, 1)) {
      bytesRead = Math.min(Math.floor(item.bytesRead), total)
      yield { kind: 'progress', bytesRead }
    }
  }
  const where = files.length === 1 ? (files[0] as SourceFile).name : 'all files'
  if (!hasOutcome) yield { kind: 'skipped', skipped: { where, reason: 'No conversations were found.' } }
  yield { kind: 'progress', bytesRead: total }
}
