// What the soak and its worker say to each other.

/** A place in the worker's work: just after its next statement that holds this text. */
export type Tripwire = string

export type Order =
  | { type: 'set-clock'; now: number }
  | { type: 'arm'; tripwire: Tripwire }
  | { type: 'carry-on' }
  | { type: 'weigh' }
  | { type: 'save-tallies' }
  /** A planted fault: hold on to some megabytes for good. */
  | { type: 'leak' }

/** Every order is answered by `done`. */
export type Answer = { type: 'ready' } | { type: 'tripped' } | { type: 'done'; heapBytes: number }
