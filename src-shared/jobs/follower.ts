interface Follower {
  signal: AbortSignal
  /** Stops following. */
  release(): void
  /** Aborts this signal alone, and stops following. */
  abort(): void
}

const followersOf = new WeakMap<AbortSignal, Set<AbortController>>()

/** One listener serves them all, since Node warns when a signal has many. */
function abortFollowers(this: AbortSignal): void {
  for (const each of followersOf.get(this) ?? []) each.abort(this.reason)
}

/**
 * A signal that aborts when `leader` does. `AbortSignal.any` will not do: it holds its sources
 * weakly, so one from `AbortSignal.timeout` is collected as garbage and never fires.
 */
export function follower(leader?: AbortSignal): Follower {
  const own = new AbortController()
  const followers = (leader && followersOf.get(leader)) ?? new Set()
  followers.add(own)
  if (leader?.aborted) own.abort(leader.reason)
  else if (leader && followers.size === 1) {
    followersOf.set(leader, followers)
    leader.addEventListener('abort', abortFollowers)
  }
  const release = () => {
    followers.delete(own)
    if (followers.size === 0) leader?.removeEventListener('abort', abortFollowers)
  }
  return {
    signal: own.signal,
    release,
    abort() {
      release()
      own.abort()
    },
  }
}
