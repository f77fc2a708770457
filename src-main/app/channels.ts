export const REQUEST_CHANNEL = 'regent:request'
export const DROP_CHANNEL = 'regent:drop'
export const eventChannel = (event: string): string => `regent:event:${event}`
