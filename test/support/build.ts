import { execSync } from 'node:child_process'

/** The command-line, worker and window tests all run the built program. */
export default function build() {
  // vitest's own NODE_ENV would give a development build.
  const { NODE_ENV, ...env } = process.env
  if (!env.SKIP_BUILD) execSync('npm run --silent build', { stdio: 'inherit', env })
}
