import { Switch } from 'radix-ui'
import { type ReactNode, useId } from 'react'
import { setFollowing, useFollow } from './follow-store'

export function FollowSwitch(): ReactNode {
  const id = useId()
  const following = useFollow((state) => state.following)
  return (
    <div
      title="Show new cycles as they come, except while you point at the feed or have scrolled down it"
      className="flex shrink-0 items-center text-caption text-muted"
    >
      <label htmlFor={id} className="cursor-pointer pr-1.5">
        Follow
      </label>
      <Switch.Root
        id={id}
        checked={following}
        onCheckedChange={setFollowing}
        className="relative h-4 w-7 rounded-full border border-faded transition-colors after:absolute after:-inset-2 data-[state=checked]:border-established data-[state=checked]:bg-established"
      >
        <Switch.Thumb className="block size-2.5 translate-x-0.5 rounded-full bg-faded transition-transform data-[state=checked]:translate-x-3.5 data-[state=checked]:bg-paper" />
      </Switch.Root>
    </div>
  )
}
