import { otlpRoute } from '../_otlp/handler'

export const POST = otlpRoute('logs', 'Record the GenAI events in OpenTelemetry logs')
