/** Points. Every length in a book is in these. */
export const INCH = 72

export const PAPERS = { white: 'White', cream: 'Cream', colour: 'Premium colour' }

/** KDP-style rules for a paperback. */
export const PRINT_RULES = {
  thinnestLine: 0.75,
  smallestType: 7,
  smallestLargeType: 16,
  outerMargin: 0.25 * INCH,
  /** The inside margin, which grows with the thickness of the book. */
  gutters: [
    { upToPages: 150, width: 0.375 * INCH },
    { upToPages: 300, width: 0.5 * INCH },
    { upToPages: 500, width: 0.625 * INCH },
    { upToPages: 700, width: 0.75 * INCH },
    { upToPages: 828, width: 0.875 * INCH },
  ],
  fewestPages: 24,
  mostPages: 828,
  /** The trims that allow fewer. */
  mostPagesAt: { letter: 590, a4: 780 },
  largestTrim: '8.5x11.69',
  bleed: 0.125 * INCH,
  /** What each page adds to the spine. */
  pageThickness: { white: 0.002252 * INCH, cream: 0.0025 * INCH, colour: 0.002347 * INCH },
  spineTextFromPages: 80,
  barcode: { width: 2 * INCH, height: 1.2 * INCH },
}

export const smallestTypeOf = ({ largePrint }: { largePrint: boolean }): number =>
  largePrint ? PRINT_RULES.smallestLargeType : PRINT_RULES.smallestType

/** Pages count from 1, and the odd ones lie on the right. */
export const isRightHand = (pageNumber: number): boolean => pageNumber % 2 === 1
