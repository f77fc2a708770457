import { PackFiles } from '@main/app/pack-files'
import { Autosave } from '@main/storage/autosave'
import { originOf } from '@main/storage/pack-file'
import { Versions } from '@main/storage/versions'
import { PackDocument } from '@renderer/document/document.svelte'
import { Lifecycle } from '@renderer/document/lifecycle.svelte'
import { stripes } from '../kinds/queens/fixture'

export const PATHS = ['/a.regent', '/b.regent', '/c.regent']
const NEVER = new Promise(() => {})
const marksIn = (text = '') => String(text).match(/edit-\d+/g) ?? []

/**
 * The page's lifecycle and the main process's files, over a disk and a user that are slow and
 * unreliable. Each edit adds a puzzle with a title of its own, so it can be looked for anywhere.
 */
export class Simulation {
  files = new Map(PATHS.map((path) => [path, JSON.stringify({ title: path, puzzles: [] })]))
  /** Edits that the user has not given up. */
  owed = new Set()
  faults = []
  failureRate = 0.1
  edits = 0
  packs = 0
  page = null

  constructor(random) {
    this.random = random
    this.launch()
  }

  pause = () => new Promise((resume) => setTimeout(resume, this.random.pick([0, 5, 40, 400])))

  launch() {
    const main = (this.main = {})
    const step =
      (action) =>
      async (...args) => {
        await this.pause()
        if (this.main !== main) return NEVER
        return action(...args)
      }
    const unreliable = (action) =>
      step((...args) => {
        if (this.random.chance(this.failureRate)) throw new Error('input/output error')
        return action(...args)
      })
    const { files } = this
    const disk = {
      read: unreliable((path) => (files.has(path) ? Buffer.from(files.get(path)) : null)),
      write: unreliable((path, data) => this.write(path, String(data))),
      remove: unreliable((path) => void files.delete(path)),
      rename: unreliable((from, to) => {
        if (files.has(from)) files.set(to, files.get(from))
        files.delete(from)
      }),
      list: unreliable(() => []),
      modifiedAt: unreliable(() => 1),
      isReadOnly: step(() => false),
    }
    const allowReplacing = (path) => {
      this.allowed = path
      return path
    }
    main.packs = new PackFiles({
      disk,
      autosave: new Autosave('/profile/autosave', disk),
      versions: new Versions('/profile/versions', disk),
      dialogs: {
        chooseTarget: step(() => allowReplacing(this.random.pick([null, ...PATHS]))),
        ask: step((message) => {
          const answer = this.random.pick(['same', 'elsewhere', 'cancel'])
          if (answer === 'same') allowReplacing(`/${message.split(' ')[0]}`)
          return answer
        }),
      },
      importer: {
        async pack(path) {
          const bytes = await disk.read(path)
          return { pack: JSON.parse(bytes), origin: originOf(path, bytes) }
        },
      },
      onUsed() {},
      warn() {},
    })
    void this.loadPage()
  }

  /** Unless the user has just named it, a file may be written only by the pack that came from it. */
  write(path, text) {
    if (PATHS.includes(path)) {
      const isOwn = JSON.parse(text).title === JSON.parse(this.files.get(path)).title
      if (this.allowed === path) this.forgive(marksIn(this.files.get(path)), marksIn(text))
      else if (!isOwn) this.faults.push(`${path} was written unasked`)
      this.allowed = null
    }
    this.files.set(path, text)
  }

  forgive(marks, except = []) {
    for (const mark of marks) if (!except.includes(mark)) this.owed.delete(mark)
  }

  async loadPage() {
    const { packs } = this.main
    const page = (this.page = { doc: new PackDocument(), isReady: false })
    const answers = {
      savePack: (request) => packs.save(request),
      openFile: (path) => packs.open(path),
      autosave: (work) => packs.keepUnsaved(work),
      closeWindow: () => this.launch(),
      askToSave: async () => {
        await this.pause()
        if (this.page !== page) return NEVER
        const answer = this.random.pick(['save', 'save', 'discard', 'cancel'])
        if (answer === 'discard') this.forgive(this.shown(), this.saved())
        return answer
      },
    }
    page.request = async (name, payload) => {
      if (this.page !== page) return NEVER
      const [{ value, reason }] = await Promise.allSettled([answers[name](payload)])
      // The user's answer is acted on at once, for the question blocks the window until then.
      if (name !== 'askToSave') await this.pause()
      if (this.page !== page) return NEVER
      if (reason) throw reason
      return value
    }
    page.lifecycle = new Lifecycle(page.doc, page.request, () => {})
    const unsaved = await packs.findUnsaved().catch(() => undefined)
    if (this.page !== page) return
    page.lifecycle.start(this.blank(), unsaved)
    page.lifecycle.noteChange()
    page.isReady = true
  }

  blank = () => ({ pack: { title: `new ${++this.packs}`, puzzles: [] }, file: null })
  shown = () => marksIn(JSON.stringify(this.page.doc.wholePack))
  saved = () => PATHS.flatMap((path) => marksIn(this.files.get(path)))
  autosaved = () =>
    [...this.files].flatMap(([path, text]) => (path.includes('autosave') ? marksIn(text) : []))

  edit(meantFor = this.page.doc.opening) {
    const { doc, lifecycle } = this.page
    const title = `edit-${++this.edits}`
    if (doc.opening !== meantFor) this.faults.push(`${title} landed in another pack`)
    this.owed.add(title)
    doc.append([stripes(4, { title })])
    lifecycle.noteChange()
  }

  /** A puzzle of a batch, which is owed once its pack has taken it. It is left waiting. */
  generate() {
    const { doc, lifecycle } = this.page
    doc.hold = (puzzle) => {
      this.owed.add(puzzle.title)
      PackDocument.prototype.hold.call(doc, puzzle)
    }
    return lifecycle.receive(stripes(4, { title: `edit-${++this.edits}` }))
  }

  /** A crash may take only the edits that had not reached the disk. */
  crash() {
    const stored = [...this.saved(), ...this.autosaved()]
    this.forgive(this.shown(), stored)
    this.launch()
  }

  act() {
    const { page, random } = this
    const { lifecycle, doc, request, isReady } = page
    if (!isReady || lifecycle.phase.name === 'closed') return
    const { phase } = lifecycle
    const always = {
      save: () => lifecycle.save(random.chance(0.2)),
      open: () => lifecycle.replace(() => request('openFile', random.pick(PATHS))),
      close: () => lifecycle.close(),
      crash: () => this.crash(),
    }
    const recovering = {
      restore: () => phase.decide(true),
      discard: () => {
        this.forgive(marksIn(JSON.stringify(phase.unsaved.pack)), this.saved())
        phase.decide(false)
      },
    }
    const editing = {
      edit: () => this.edit(),
      type: () => this.edit(),
      paint: () => this.edit(),
      generate: () => this.generate(),
      new: () => lifecycle.replace(async () => this.blank()),
      paste: () => {
        const { opening } = doc
        return lifecycle.editLater(async () => {
          await this.pause()
          if (this.page === page && lifecycle.phase.name !== 'closed') this.edit(opening)
        })
      },
    }
    const actions = { ...always, ...(phase.name === 'recovering' ? recovering : editing) }
    const name = random.pick(Object.keys(actions))
    Promise.resolve(actions[name]()).catch((error) => {
      if (!/input.output/.test(error.message)) this.faults.push(error.stack)
    })
  }

  /** What is wrong now. With `stored`, what is only in the page does not count as kept. */
  check({ stored = false } = {}) {
    const kept = new Set([...this.saved(), ...this.autosaved(), ...(stored ? [] : this.shown())])
    const lost = [...this.owed].filter((mark) => !kept.has(mark))
    return [...this.faults, ...lost.map((mark) => `${mark} is lost`)]
  }
}
