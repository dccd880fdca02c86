import { Validator } from '@seriousme/openapi-schema-validator'
import { expect, test } from 'vitest'
import { openApiDocument } from './openapi'
import { ROUTE_FILES } from './routes.generated'

const documentOf = (files) => JSON.parse(JSON.stringify(openApiDocument(files, '1.0.0')))

test('every route describes itself, in a valid OpenAPI document', async () => {
  const document = documentOf(ROUTE_FILES)
  expect(await new Validator().validate(document)).toEqual({ valid: true })
  expect(Object.keys(document.paths)).toEqual(expect.arrayContaining(['/api/health', '/proxy/{agent}/v1/{path}']))
  const ids = Object.values(document.paths).flatMap((methods) => Object.values(methods).map((each) => each.operationId))
  expect(new Set(ids).size).toBe(ids.length)
})

test('the bounds in it are those that requests are checked by', () => {
  const { paths } = documentOf(ROUTE_FILES)
  const settings = paths['/api/v1/settings'].patch.requestBody.content['application/json'].schema
  expect(settings.properties.promotionDays).toMatchObject({ type: 'integer', minimum: 2 })
  expect(paths['/api/v1/agents/{name}/notes'].get.parameters).toContainEqual(
    expect.objectContaining({ name: 'limit', required: false, schema: expect.objectContaining({ maximum: 500 }) }),
  )
  expect(paths['/api/v1/conversations'].post.requestBody.content['application/json'].schema.required).toEqual([
    'messages',
  ])
})

test('a route that does not describe itself is refused', () => {
  expect(() => documentOf({ '/api/v1/silent': { GET: () => null } })).toThrow('GET /api/v1/silent')
})
