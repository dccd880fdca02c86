import { generateClient } from './checkout/generate.js'
import { step } from './checkout/run.js'

await step('Generating the database client', generateClient)
