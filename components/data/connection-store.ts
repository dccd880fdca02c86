import { create } from 'zustand'

/** Whether the stream of changes has dropped, so that what is on screen may be out of date. */
export const useConnection = create<{ lost: boolean }>(() => ({ lost: false }))
