/** For when the control that had the keyboard has gone. */
export const focusBoard = () => document.querySelector<HTMLElement>('main .surface')?.focus()
