import { resolve } from 'node:path'
import { _electron } from 'playwright-core'
import { electronFlags, findElectron } from '../../src-main/cli/electron-runtime'

const ROOT = resolve(import.meta.dirname, '../..')

/** A known fault of Electron's, as Playwright's log of the launch shows it. */
const CRASH_ON_ATTACH = /Debugger listening on .*<process did exit: exitCode=null, signal=SIGSEGV>/s

/** Drives the real window. Native dialogs, which Playwright cannot reach, get prepared answers. */
export async function launchStudio(profile, { file = '', flags = [], executable = '' } = {}) {
  const launch = () =>
    _electron.launch({
      executablePath: executable || findElectron(),
      args: [
        executable ? '' : ROOT,
        ...electronFlags(),
        `--user-data-dir=${profile}`,
        ...flags,
        file,
      ].filter(Boolean),
      colorScheme: null,
    })
  const app = await launch().catch((error) => {
    if (!CRASH_ON_ATTACH.test(error.message)) throw error
    console.warn(
      `Electron crashed as the debugger attached; launching once more.\n${error.message}`,
    )
    return launch()
  })
  const page = await app.firstWindow()
  page.setDefaultTimeout(20_000)
  const errors = []
  page.on('pageerror', (error) => errors.push(error.stack))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.waitForSelector('.studio')
  const child = app.process()

  async function centreOf(cell, columns) {
    const { x, y, width } = await page.locator('main .sheet').boundingBox()
    const size = width / columns
    return [x + ((cell % columns) + 0.5) * size, y + (Math.floor(cell / columns) + 0.5) * size]
  }

  return {
    app,
    page,
    errors,
    centreOf,
    verdict: () => page.locator('[role=status][data-verdict]').getAttribute('data-verdict'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    choose: (name) => page.getByRole('radio', { name }).first().click(),
    menu: (id) =>
      app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id),

    /** One jump of the pointer from each cell to the next. */
    async drag(columns, [first, ...rest], { release = true } = {}) {
      await page.mouse.move(...(await centreOf(first, columns)))
      await page.mouse.down()
      for (const cell of rest) await page.mouse.move(...(await centreOf(cell, columns)))
      if (release) await page.mouse.up()
    },

    answerFileDialogs: (path) =>
      app.evaluate(({ dialog }, path) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
      }, path),

    answerQuestions: (label) =>
      app.evaluate(({ dialog }, label) => {
        globalThis.questions = []
        dialog.showMessageBox = async (_, { message, buttons }) => {
          globalThis.questions.push(message)
          return { response: buttons.indexOf(label) }
        }
      }, label),
    questions: () => app.evaluate(() => globalThis.questions),

    resize: (width, height) =>
      app.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setSize(...size),
        [width, height],
      ),
    setTheme: (theme) =>
      app.evaluate(({ nativeTheme }, theme) => void (nativeTheme.themeSource = theme), theme),

    /** Ends the app at once, with no questions about unsaved work. */
    async kill() {
      if (child.exitCode !== null || child.signalCode !== null) return
      const ended = new Promise((resolve) => child.once('exit', resolve))
      process.kill(-child.pid, 'SIGKILL')
      await ended
    },
  }
}
