/** The web process overwrites this header on each request with the address at the other end of its socket. */
export const PEER_HEADER = 'x-ethogram-peer'
