import { create } from 'zustand'
import { persist } from 'zustand/middleware'

/** Whether the reader has asked for new cycles to appear by themselves. */
export const useFollow = create<{ following: boolean }>()(
  persist((): { following: boolean } => ({ following: false }), { name: 'ethogram.follow' }),
)

export function setFollowing(following: boolean): void {
  useFollow.setState({ following })
}
