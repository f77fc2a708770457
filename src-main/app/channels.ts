export const REQUEST_CHANNEL = 'regent:request'
export const FIRST_REPORT_CHANNEL = 'regent:first-report'
export const DROP_CHANNEL = 'regent:drop'
export const eventChannel = (event: string): string => `regent:event:${event}`
