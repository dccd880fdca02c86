import { otlpRoute } from '../_otlp/handler'

export const POST = otlpRoute('traces', 'Record the model calls in OpenTelemetry traces')
