import { afterAll, inject } from 'vitest'
import { disconnect } from '@/lib/db/client'

process.env.DATABASE_URL = inject('databaseUrl')
afterAll(disconnect)
