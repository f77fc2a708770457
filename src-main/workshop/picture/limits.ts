/** How hard the search for a picture's board tries, in a budget's units of work. */
export const WORK = {
  /** For all sizes together, while there is no board, and once there is one. */
  all: 15_000_000,
  enough: 4_000_000,
  /** For one size. If that fails, larger ones are not tried. */
  each: 3_500_000,
  /** For a better board of a size that has one, or twice this while a cell is astray. */
  choosing: 1_100_000,
  /** For an answer in the picture's own shape, which most rules forbid. */
  shaping: 500_000,
}
