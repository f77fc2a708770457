import { realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** What Chromium says as it aborts, having neither user namespaces nor a setuid helper. */
export const SANDBOX_BLOCKED =
  /No usable sandbox|SUID sandbox helper binary|namespace.*not permitted/

const PROFILE = '/etc/apparmor.d/regent'

/** Chromium refuses to start its sandbox as root. */
export const isRoot = (): boolean => process.getuid?.() === 0

/** Why the sandbox will be off, if it will. */
export function sandboxWarning(): string | undefined {
  const off = 'Chromium’s sandbox is off, because'
  if (process.env.ELECTRON_DISABLE_SANDBOX !== undefined) {
    return `${off} ELECTRON_DISABLE_SANDBOX is set`
  }
  return isRoot() ? `${off} it cannot run as root; start Regent as an ordinary user` : undefined
}

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`

export function sandboxAdvice(electron: string): string {
  // AppArmor knows a program by its real path.
  const path = realpathSync(electron)
  const profile = `abi <abi/4.0>, profile regent "${path}" flags=(unconfined) { userns, }`
  const helper = quoted(join(dirname(path), 'chrome-sandbox'))
  return `
The studio could not start, because this system blocks Chromium’s sandbox.
The sandbox needs user namespaces, which Ubuntu from 24.04 allows only to programs
with an AppArmor profile. To give this Electron one:

  echo ${quoted(profile)} | sudo tee ${PROFILE}
  sudo apparmor_parser -r ${PROFILE}

Where AppArmor is not the cause, let the sandbox use its setuid helper instead:

  sudo chown root:root ${helper}
  sudo chmod 4755 ${helper}

To run with no sandbox, which is less safe, set ELECTRON_DISABLE_SANDBOX=1.`
}
