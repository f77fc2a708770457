/** How many random cases to try: all of them in the sweeps, and a fifth in the quick loop. */
export const samples = (all) => (process.env.SWEEP ? all : Math.ceil(all / 5))
