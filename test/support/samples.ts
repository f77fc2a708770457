export const IS_SWEEP = Boolean(process.env.SWEEP)

/** How many random cases to try: all of them in the sweeps, and a fifth in the quick loop. */
export const samples = (all) => (IS_SWEEP ? all : Math.ceil(all / 5))
