import type { TestProject } from 'vitest/node'
import { migrate } from '@/lib/db/migrate'
import { throwawayDatabase } from './throwaway-database'

declare module 'vitest' {
  interface ProvidedContext {
    databaseUrl: string
  }
}

export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const database = await throwawayDatabase()
  try {
    await migrate(database.url)
  } catch (error) {
    await database.drop()
    throw error
  }
  project.provide('databaseUrl', database.url)
  return database.drop
}
