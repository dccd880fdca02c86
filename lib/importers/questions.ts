import { EthogramError } from '@/lib/common/errors'
import type { Answers, Question } from './items'

/** Stops the reading of a file until its owner has answered. */
export class Unsettled extends EthogramError {
  constructor(readonly questions: Question[]) {
    super('invalid', questions.map(({ text }) => text).join(' '))
  }
}

/** Gathers a file's open questions, so that they can be put all at once. */
export class Inquiry {
  private readonly open: Question[] = []

  constructor(
    private readonly file: string,
    private readonly answers: Answers = {},
  ) {}

  /** The answer, if the user has given one that fits this file. */
  answerTo(id: string, choices: Question['choices']): string | undefined {
    const given = [this.answers[this.ownId(id)], this.answers[id]]
    return given.find((answer) => choices.some(({ value }) => value === answer))
  }

  /** The answer, or else undefined, with the question noted for `settle`. */
  ask(id: string, text: string, choices: Question['choices']): string | undefined {
    const answer = this.answerTo(id, choices)
    // An answer that does not fit may be meant for another file of the import, so it must not be overwritten.
    const freeId = this.answers[id] === undefined ? id : this.ownId(id)
    if (answer === undefined) this.open.push({ id: freeId, file: this.file, text, choices })
    return answer
  }

  settle(): void {
    if (this.open.length > 0) throw new Unsettled(this.open)
  }

  private ownId(id: string): string {
    return `${id}@${this.file}`
  }
}
