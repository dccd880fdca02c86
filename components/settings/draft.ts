import type { PanelSettings, SettingsChange } from '@/components/data/settings'
import { formatNumber, plural } from '@/components/format/numbers'
import { type Control, FIELDS, SETTING_KEYS, type SettingKey } from './fields'

/** What was typed into each field that was touched. The others follow the saved settings. */
export type Draft = Partial<Record<SettingKey, string>>

export type Problems = Partial<Record<SettingKey, string>>

type Value = PanelSettings[SettingKey]

const MUST_EXCEED = [
  { higher: 'vividPromotionDays', lower: 'promotionDays' },
  { higher: 'removalDays', lower: 'staleDays' },
] as const

/** 0.07 × 100 is 7.000000000000001. */
function rounded(value: number): number {
  return Number(value.toPrecision(12))
}

export function asTyped(key: SettingKey, value: Value): string {
  if (value === null) return ''
  return String(FIELDS[key].control.type === 'percent' ? rounded(Number(value) * 100) : value)
}

/** "14 days", "2%", "Every day". */
export function valueInWords(control: Control, value: Value): string {
  if (control.type === 'choice') return control.options.find((option) => option.value === value)?.label ?? ''
  if (control.type === 'whole') return value === null ? (control.empty ?? '') : plural(Number(value), ...control.unit)
  return control.type === 'percent' ? `${rounded(Number(value) * 100)}%` : String(value)
}

export function inWords(key: SettingKey, value: Value): string {
  return valueInWords(FIELDS[key].control, value)
}

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name })
    return /^[a-z]/i.test(name)
  } catch {
    return false
  }
}

/** Undefined if the text is not a value that the control allows. */
export function read(control: Control, text: string): Value | undefined {
  switch (control.type) {
    case 'whole':
      if (text === '' && control.empty) return null
      return /^\d+$/.test(text) && Number(text) >= control.min && Number(text) <= control.max ? Number(text) : undefined
    case 'percent': {
      const percent = Number(text.replace(',', '.'))
      return percent > 0 && percent < 100 ? rounded(percent / 100) : undefined
    }
    case 'time':
      return /^([01]\d|2[0-3]):[0-5]\d$/.test(text) ? text : undefined
    case 'zone':
      return isTimeZone(text) ? text : undefined
    case 'choice':
      return control.options.find(({ value }) => String(value) === text)?.value
  }
}

export function adviceFor(control: Control): string {
  if (control.type === 'whole')
    return `Give a whole number from ${formatNumber(control.min)} to ${formatNumber(control.max)}${control.empty ? ', or leave it empty' : ''}.`
  return {
    percent: 'Give a percentage above 0 and below 100.',
    time: 'Give a time of day, such as 03:00.',
    zone: 'Give a time zone, such as Europe/Oslo.',
    choice: 'Choose one.',
  }[control.type]
}

/** The server checks again. Checking here puts every problem beside its field, in the field's own words. */
export function review(saved: PanelSettings, draft: Draft): { change: SettingsChange; problems: Problems } {
  const change: SettingsChange = {}
  const problems: Problems = {}
  for (const key of SETTING_KEYS) {
    const text = draft[key]?.trim()
    if (text === undefined) continue
    const value = read(FIELDS[key].control, text)
    if (value === undefined) problems[key] = adviceFor(FIELDS[key].control)
    else if (value !== saved[key]) Object.assign(change, { [key]: value })
  }

  const next = { ...saved, ...change }
  for (const { higher, lower } of MUST_EXCEED) {
    if (problems[higher] || problems[lower] || next[higher] > next[lower]) continue
    if (higher in change) problems[higher] = `Give more than “${FIELDS[lower].label}”, which is ${next[lower]}.`
    else problems[lower] = `Give fewer than “${FIELDS[higher].label}”, which is ${next[higher]}.`
  }
  return { change, problems }
}
