import { ACCOUNTS } from './accounts'
import { CONNECT } from './connect'
import { CONSOLIDATION } from './consolidation'
import { CONVERSATIONS } from './conversations'
import { IMPORTS } from './imports'
import { MODELS } from './models'
import { OBSERVER } from './observer'
import { OPERATION } from './operation'
import { PACKETS } from './packets'
import { PATTERNS } from './patterns'
import { RECORDER } from './recorder'
import { RESEARCH } from './research'
import { STEWARDSHIP } from './stewardship'
import type { Tables } from './table'
import { TRACES } from './traces'
import { WORKSPACE } from './workspace'

/** One file for each of the schema's. The type names every table, so that a new one cannot be forgotten. */
export const TABLES: Tables = {
  ...WORKSPACE,
  ...CONVERSATIONS,
  ...OBSERVER,
  ...CONSOLIDATION,
  ...PATTERNS,
  ...MODELS,
  ...RECORDER,
  ...PACKETS,
  ...RESEARCH,
  ...IMPORTS,
  ...CONNECT,
  ...TRACES,
  ...STEWARDSHIP,
  ...OPERATION,
  ...ACCOUNTS,
}
