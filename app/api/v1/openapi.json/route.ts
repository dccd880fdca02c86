import { guarded } from '@/app/api/_http/handler'
import { openApiDocument } from '@/app/api/_http/openapi'
import { ROUTE_FILES } from '@/app/api/_http/routes.generated'
import packageJson from '@/package.json'

export const GET = guarded(() => openApiDocument(ROUTE_FILES, packageJson.version))
