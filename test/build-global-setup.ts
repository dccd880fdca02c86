import { ensureBuilt } from '../scripts/checkout/ensure-built.js'

export default function setUp(): Promise<void> {
  return ensureBuilt({ web: true })
}
