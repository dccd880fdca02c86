import { useTheme } from 'next-themes'
import { ToggleGroup } from 'radix-ui'
import { type ReactNode, useEffect, useState } from 'react'
import { THEMES } from './themes'

export function ThemeSwitch(): ReactNode {
  const { theme, setTheme } = useTheme()
  // The server cannot know the choice, and the first render has to match the server's.
  const [shown, setShown] = useState('')
  useEffect(() => setShown(theme ?? ''), [theme])

  return (
    <ToggleGroup.Root
      type="single"
      aria-label="Theme"
      value={shown}
      onValueChange={(next) => next && setTheme(next)}
      className="flex rounded-lg border p-px"
    >
      {THEMES.map(({ value, label, Icon }) => (
        <ToggleGroup.Item
          key={value}
          value={value}
          aria-label={label}
          title={label}
          className="grid size-7 place-items-center rounded-md border border-transparent text-muted hover:text-ink data-[state=on]:border-line-strong data-[state=on]:bg-raised data-[state=on]:text-ink"
        >
          <Icon aria-hidden className="size-3.5" />
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  )
}
