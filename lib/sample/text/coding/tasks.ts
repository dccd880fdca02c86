import { API_TASKS } from './api-tasks'
import { DATA_TASKS } from './data-tasks'
import { INTERFACE_TASKS } from './interface-tasks'
import { JOB_TASKS } from './job-tasks'
import type { Task } from './task'

export const TASKS: readonly Task[] = [...API_TASKS, ...DATA_TASKS, ...INTERFACE_TASKS, ...JOB_TASKS]
