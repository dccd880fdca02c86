export interface Range {
  start: number
  end: number
}

/** `self` counts as evidence, `context` only explains it, and `target` is what the address points at. */
export type MarkKind = 'self' | 'context' | 'target'

/** A highlighted span, in offsets of the source. */
export interface Mark extends Range {
  kind: MarkKind
}

/** Text as it is shown, with the offset in the source of each of its characters. */
export interface Shown {
  text: string
  offsetOf: (index: number) => number
}

export interface Run {
  /** Where it begins in the shown text. */
  index: number
  text: string
  kind: MarkKind | null
}

const STRONGEST_FIRST: MarkKind[] = ['target', 'self', 'context']

export function verbatim(text: string): Shown {
  return { text, offsetOf: (index) => index }
}

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end
}

/** The marks that touch a range, counted from its start. */
export function marksWithin(marks: Mark[], range: Range): Mark[] {
  return marks
    .filter((mark) => overlaps(mark, range))
    .map(({ kind, start, end }) => ({ kind, start: start - range.start, end: end - range.start }))
}

function kindAt(marks: Mark[], offset: number): MarkKind | null {
  const covering = marks.filter(({ start, end }) => start <= offset && offset < end)
  return STRONGEST_FIRST.find((kind) => covering.some((mark) => mark.kind === kind)) ?? null
}

/** Cuts text wherever its highlighting changes. */
export function runsOf({ text, offsetOf }: Shown, marks: Mark[]): Run[] {
  const runs: Run[] = []
  for (let index = 0; index < text.length; index++) {
    const kind = kindAt(marks, offsetOf(index))
    const last = runs.at(-1)
    if (last?.kind === kind) last.text += text.charAt(index)
    else runs.push({ index, text: text.charAt(index), kind })
  }
  return runs
}
