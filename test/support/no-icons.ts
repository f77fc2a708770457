// Stands in for the icon library where there is no window, since compiling it takes half a minute.
export {}
