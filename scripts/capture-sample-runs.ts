// Runs the example agent, and writes what it recorded into the sample.
import { writeFileSync } from 'node:fs'
import { captureRuns } from '@/test/example-runs'
import { runNode, tool } from './checkout/run.js'

const FILE = 'lib/sample/captured-runs.json'

writeFileSync(FILE, JSON.stringify(await captureRuns()))
await runNode([tool('@biomejs/biome/bin/biome'), 'format', '--write', FILE])
