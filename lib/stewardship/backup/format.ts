// A backup is gzipped JSON Lines: a header, then sections that are each followed by their rows, then a digest.
import { z } from 'zod'

export const FORMAT = { format: 'ethogram-backup', version: 1 } as const

export const headerSchema = z.object({
  format: z.literal(FORMAT.format),
  version: z.int(),
  /** The version of the Ethogram that wrote the file. */
  release: z.string(),
  createdAt: z.iso.datetime(),
  /** These, and not the release, say what shape the rows have. */
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
})

export type Header = z.infer<typeof headerSchema>

export const sectionSchema = z.discriminatedUnion('section', [
  z.object({ section: z.literal('table'), name: z.string(), columns: z.array(z.string()) }),
  z.object({ section: z.literal('sequences') }),
  z.object({ section: z.literal('jobs') }),
])

export type Section = z.infer<typeof sectionSchema>

/** The SHA-256 of every line before it. */
export const endSchema = z.object({ sha256: z.string() })

/** A row is a JSON array of its values in Postgres's text form, which every major version reads alike. */
export const isRow = (line: string): boolean => line.startsWith('[')

export interface Summary {
  header: Header
  /** Of the tables alone. */
  rows: number
  jobs: number
}

export function countRows(summary: Summary, { section }: Section, count: number): void {
  if (section === 'table') summary.rows += count
  if (section === 'jobs') summary.jobs += count
}
