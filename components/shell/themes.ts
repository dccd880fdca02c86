import { type LucideIcon, Monitor, Moon, Sun } from 'lucide-react'

export const THEMES: { value: string; label: string; Icon: LucideIcon }[] = [
  { value: 'system', label: 'System theme', Icon: Monitor },
  { value: 'light', label: 'Light theme', Icon: Sun },
  { value: 'dark', label: 'Dark theme', Icon: Moon },
]
