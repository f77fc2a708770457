/** The build writes one for the whole program, in `out`, and one for the playable page. */
export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt'

/** Holds the playable page's notices. */
export const NOTICES_ELEMENT_ID = 'notices'
