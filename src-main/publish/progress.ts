/** Called after each page or puzzle. It throws if the export has been cancelled. */
export type OnProgress = (done: number, total: number) => void
