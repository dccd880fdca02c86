import { itemRoute } from '@/app/api/_http/route'
import { deleteMarker } from '@/lib/research/markers'

export const DELETE = itemRoute({ summary: 'Delete a marker' }, ({ scope, id }) => deleteMarker(scope, id))
