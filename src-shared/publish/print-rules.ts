/** Points. Every length in a book is in these. */
export const INCH = 72

export const PAPERS = { white: 'White', cream: 'Cream', colour: 'Premium colour' }

/** KDP-style rules for a paperback. */
export const PRINT_RULES = {
  thinnestLine: 0.75,
  dotsPerInch: 300,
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
  /** What each page adds to the spine, and the most pages, with the trims that allow fewer. */
  papers: {
    white: {
      thickness: 0.002252 * INCH,
      takesColour: true,
      mostPages: 828,
      mostPagesAt: { letter: 590, '8.5x8.5': 590, a4: 780 },
    },
    cream: {
      thickness: 0.0025 * INCH,
      takesColour: false,
      mostPages: 776,
      mostPagesAt: { letter: 550, '8.5x8.5': 550, a4: 730 },
    },
    colour: {
      thickness: 0.002347 * INCH,
      takesColour: true,
      mostPages: 828,
      mostPagesAt: { letter: 590, '8.5x8.5': 590, a4: 590 },
    },
  },
  smallestTrim: '4x6',
  largestTrim: '8.5x11.69',
  bleed: 0.125 * INCH,
  spineTextFromPages: 80,
  /** What the spine's text keeps clear of each fold. */
  spineMargin: 0.0625 * INCH,
  barcode: { width: 2 * INCH, height: 1.2 * INCH },
}

export const smallestTypeOf = ({ largePrint }: { largePrint: boolean }): number =>
  largePrint ? PRINT_RULES.smallestLargeType : PRINT_RULES.smallestType

/** Pages count from 1, and the odd ones lie on the right. */
export const isRightHand = (pageNumber: number): boolean => pageNumber % 2 === 1
