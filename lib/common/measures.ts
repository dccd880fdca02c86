import { counted } from './text'

const BYTE_UNITS = ['bytes', 'kB', 'MB', 'GB', 'TB']

const TIME_UNITS = [
  { name: 'day', seconds: 86_400 },
  { name: 'hour', seconds: 3600 },
  { name: 'minute', seconds: 60 },
]

export function sizeInWords(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3))
  const size = bytes / 1000 ** power
  return `${size.toFixed(power > 0 && size < 10 ? 1 : 0)} ${BYTE_UNITS[power]}`
}

/** In the largest unit of which there are at least two. */
export function durationInWords(seconds: number): string {
  const unit = TIME_UNITS.find((each) => seconds >= 2 * each.seconds) ?? { name: 'second', seconds: 1 }
  return counted(Math.round(seconds / unit.seconds), unit.name)
}
