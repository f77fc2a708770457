import type { Engine, Kind, KindOptions, Level, Palette, Puzzle, Rules, Style } from './results'

export interface Cancellable {
  /** Aborting it rejects the call with its reason. */
  signal?: AbortSignal
}

export interface Timed extends Cancellable {
  /** Seconds allowed, 60 unless given. */
  timeout?: number
}

export interface ReadOptions extends Cancellable {
  /** What to read a text as, if it could be more than one kind. */
  kind?: Kind
  /** Told of anything that was left out or assumed. */
  onWarning?(text: string): void
}

export interface WriteOptions extends Cancellable {
  /** The pack's title, where the format has one. */
  title?: string
}

export interface CheckOptions extends Timed {
  /** `all` cross-checks every engine. */
  engine?: Engine | 'all'
  /** Counting stops here, at 2 unless given. */
  limit?: number
  presolve?: boolean
}

export interface GradeOptions extends Timed {
  /** A difficulty or a technique. The steps go only that far, and are given for a draft too. */
  upTo?: string
}

export interface LookOptions {
  /** The pattern of the regions round a drawing or a picture. */
  style?: Style
  /** Their colours. */
  palette?: Palette
}

export interface RepairOptions extends Timed, DemandOptions, LookOptions {
  /** The same seed gives the same repair. */
  seed?: number | string
  /** For a draft, the difficulty to finish it at. */
  difficulty?: Level
  /** Told if a drawing had to grow, or the difficulty was missed. */
  onWarning?(text: string): void
  /** Told why, if there is no repair. */
  onObstacle?(text: string): void
}

export interface DemandOptions {
  /** Techniques that solving needs, by their names in `techniques`, in any letter case. */
  require?: string[]
  /** Techniques that solving does without. */
  forbid?: string[]
  /** The fewest times that solving needs a technique of the puzzle's own level. */
  hardMoments?: number
  /** A difficulty or a technique: no step is harder. */
  upTo?: string
}

export interface GenerateOptions
  extends Omit<KindOptions, 'style'>, DemandOptions, LookOptions, Cancellable {
  kind: Kind
  /** Needed unless there is a `picture`. */
  size?: number
  /** No puzzle is a duplicate of these, or of one in the files at these paths. */
  avoid?: (Puzzle | string)[]
  /** A PNG or JPEG file that the board is to look like: its path, or its bytes. */
  picture?: string | Uint8Array
  /** Whether the picture is the regions, as is usual, or appears as the answer is shaded. */
  pictureAs?: 'regions' | 'answer'
  /** Colours of the picture to leave out, as `#rrggbb`. */
  drop?: string[]
  /** Told if a board is a poor likeness. */
  onWarning?(text: string): void
  /** For an oblong board, whose width is `size`. */
  height?: number
  /** For `custom`: any object with `fill` and `rules`, such as another custom puzzle. */
  rules?: Rules
  /** For a genre or `custom`: the cells that are cut out of every board. */
  holes?: number[]
  count?: number
  /** With none, that of the hardest technique required, or else any that needs no search. */
  difficulty?: Level
  /** The same seed gives the same puzzles. */
  seed?: number | string
  /** Start at this puzzle of the seed's run, from 0. */
  first?: number
  /** Threads to use; one for each core unless given. */
  jobs?: number
}
