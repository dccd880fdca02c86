import { itemHandler } from '@/app/api/_http/handler'
import { deleteMarker } from '@/lib/research/markers'

export const DELETE = itemHandler(({ scope, id }) => deleteMarker(scope, id))
