/* How hard an explanation tries. Work is in a budget's units of about a microsecond. */

/** What one question gets at first, so that a hard one does not hold up the rest. */
export const FIRST_ASKING_WORK = 30_000
/** Each time that it is asked again, it gets this many times as much. */
export const RETRY_GROWTH = 8

/** Past these, asking about each value is quicker than listing the solutions. */
export const LISTING = { solutions: 200, work: 1_000_000 }

/** For the dots that show how often a cell is used. With fewer than the least, they would mislead. */
export const SAMPLING = { least: 30, most: 500, work: 80_000 }

/** For the plain deductions that spare the solver most questions. */
export const LOGIC_WORK = 200_000
