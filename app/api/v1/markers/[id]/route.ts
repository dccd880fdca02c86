import { itemRoute } from '@/app/api/_http/define'
import { deleteMarker } from '@/lib/research/markers'

export const DELETE = itemRoute({ summary: 'Delete a marker' }, ({ scope, id }) => deleteMarker(scope, id))
