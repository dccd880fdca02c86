/** Spread on whatever j and k should stop at. */
export const ROW = { 'data-row': true, 'data-item': true, tabIndex: -1 } as const
