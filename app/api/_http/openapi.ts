import { z } from 'zod'
import { accessOf } from './admit'
import { ANSWERS } from './answers'
import type { Operation } from './operation'

type Json = Record<string, unknown>

/** The exports of each route file, under its path as Next.js names it. */
export type RouteFiles = Record<string, Record<string, unknown>>

const PARAMETER = /\[(?:\.\.\.)?(\w+)\]/g

/** As a caller writes it: before any default or transformation. */
function jsonSchema(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  return rest
}

function content(schema: z.ZodType | undefined, mediaTypes: string[] | undefined): Json {
  if (mediaTypes) return Object.fromEntries(mediaTypes.map((type) => [type, {}]))
  return { 'application/json': { schema: schema ? jsonSchema(schema) : { type: 'object' } } }
}

function parametersOf(path: string, { query }: Operation): Json[] {
  const inPath = [...path.matchAll(PARAMETER)].map(([, name]) => {
    return { name, in: 'path', required: true, schema: { type: 'string' } }
  })
  const { properties = {}, required = [] } = query ? jsonSchema(query) : {}
  const inQuery = Object.entries(properties).map(([name, schema]) => {
    return { name, in: 'query', required: required.includes(name), schema }
  })
  return [...inPath, ...inQuery]
}

function operationObject(path: string, method: string, operation: Operation): Json {
  const { summary, body, takes, status = 200, answer, gives } = operation
  const words = path.replace(/^\/api\/v1/, '').match(/[a-z\d]+/gi) ?? []
  const [subject] = words[0] === 'agents' && words.length > 2 ? words.slice(2) : words
  return {
    operationId: [method, ...words].join('_'),
    summary,
    tags: [subject],
    'x-needs': accessOf(operation, method),
    parameters: parametersOf(path, operation),
    requestBody: (body || takes) && method !== 'get' ? { required: true, content: content(body, takes) } : undefined,
    responses: {
      [status]: { description: 'Done.', content: content(answer, gives) },
      default: { $ref: '#/components/responses/Error' },
    },
  }
}

function operationOf(path: string, method: string, exported: unknown): Operation {
  if (typeof exported === 'function' && 'operation' in exported) return exported.operation as Operation
  throw new Error(`${method} ${path} does not describe itself. Define it with route() or described().`)
}

export function openApiDocument(files: RouteFiles, version: string): Json {
  const paths = Object.entries(files).map(([path, exports]) => {
    const methods = Object.entries(exports).map(([name, exported]) => {
      const method = name.toLowerCase()
      return [method, operationObject(path, method, operationOf(path, name, exported))]
    })
    return [path.replace(PARAMETER, '{$1}'), Object.fromEntries(methods)]
  })
  const description = 'Answers may hold more fields than are listed. Days are YYYY-MM-DD in the workspace’s time zone.'
  return {
    openapi: '3.1.0',
    info: { title: 'Ethogram', version, description, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: '/' }],
    paths: Object.fromEntries(paths),
    components: {
      responses: { Error: { description: 'A refusal, or a failure.', content: content(ANSWERS.error, undefined) } },
    },
  }
}
