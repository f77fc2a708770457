/** What a call or a command does unless told otherwise. */
export const USUAL = { timeout: 60, limit: 2, seed: '1' }
