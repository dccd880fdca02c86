/** The data of a server-sent `change` event. It names what to fetch again, and carries no content. */
export interface Change {
  topic:
    | 'conversations'
    | 'observer'
    | 'self-model'
    | 'imports'
    | 'models'
    | 'research'
    | 'connect'
    | 'routing'
    | 'access'
    | 'recorder'
    | 'everything'
  agentId?: string
}
