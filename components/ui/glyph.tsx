import type { ReactNode } from 'react'
import { classes } from './classes'

const SHAPES = {
  full: <circle cx="5" cy="5" r="4" fill="currentColor" />,
  ring: <circle cx="5" cy="5" r="4" />,
  half: (
    <>
      <circle cx="5" cy="5" r="4" />
      <path d="M5 1a4 4 0 0 0 0 8z" fill="currentColor" stroke="none" />
    </>
  ),
  dotted: <circle cx="5" cy="5" r="4" strokeDasharray="1.6 1.54" />,
  dash: <path d="M1 5h8" />,
  cross: <path d="m1.5 1.5 7 7m0-7-7 7" />,
}

export type Shape = keyof typeof SHAPES

/** The shape that goes with a state, so that no state is told by its colour alone. */
export function Glyph({ shape, className }: { shape: Shape; className?: string }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 10 10"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.3"
      className={classes('inline-block size-2.5 shrink-0 align-baseline', className)}
    >
      {SHAPES[shape]}
    </svg>
  )
}
