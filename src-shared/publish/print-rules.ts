/** Points. Every length in a book is in these. */
export const INCH = 72

/** KDP-style rules for a printed interior. */
export const PRINT_RULES = {
  thinnestLine: 0.75,
  smallestType: 7,
  outerMargin: 0.25 * INCH,
  /** The inside margin, which grows with the thickness of the book. */
  gutters: [
    { upToPages: 150, width: 0.375 * INCH },
    { upToPages: 300, width: 0.5 * INCH },
    { upToPages: 500, width: 0.625 * INCH },
    { upToPages: 700, width: 0.75 * INCH },
    { upToPages: 828, width: 0.875 * INCH },
  ],
  mostPages: 828,
}

/** Pages count from 1, and the odd ones lie on the right. */
export const isRightHand = (pageNumber: number): boolean => pageNumber % 2 === 1
