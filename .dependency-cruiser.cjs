const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

/** In each list, a folder may import only those after it. `*` stands for each kind or family. */
const LAYERS = {
  'src-shared':
    'protocol lab jobs publish drawings puzzles stamps kinds regions genres rules families constraints input draw board base',
  'src-main':
    'app|cli api jobs publish storage formats workshop kinds regions families interfaces engines solving system',
  'src-main/workshop': 'rules picture generate repair explain grade check',
  'src-main/kinds/*': 'repair generate search logic',
  'src-main/regions': 'repair generate logic search',
  'src-main/families': 'digits regions',
  'src-main/families/*': 'repair generate search logic',
  'src-renderer': 'app features kinds regions constraints families analysis document ui',
  'src-renderer/features':
    'edit rules selection stamps check page play logic lab publish screenshot pack generate',
  'src-renderer/ui': 'board widgets',
}

const oneWay = Object.entries(LAYERS).flatMap(([root, order]) => {
  const within = (names) => `^${root.replace('*', '[^/]+')}/(?:${names.join('|')})/`
  return order
    .split(' ')
    .slice(1)
    .map((layer, i) =>
      forbid(
        'imports-point-down',
        { path: within([layer]) },
        { path: within(order.split(' ').slice(0, i + 1)) },
      ),
    )
})

module.exports = {
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    ...oneWay,
    forbid('shared-stands-alone', { path: '^src-shared' }, { path: '^src-(main|renderer)' }),
    forbid(
      'no-node-in-the-page',
      { path: '^src-(shared|renderer)' },
      { dependencyTypes: ['core'] },
    ),
    forbid('renderer-never-solves', { path: '^src-renderer' }, { path: '^src-main' }),
    forbid('main-has-no-views', { path: '^src-main' }, { path: '^src-renderer' }),
    forbid('front-ends-stand-apart', { path: '^src-main/cli/' }, { path: '^src-main/app/' }),
    forbid(
      'electron-only-in-app',
      // The launcher only asks the package where its executable is.
      { pathNot: '^src-main/(app/|cli/electron-runtime)' },
      { path: 'node_modules/electron/' },
    ),
    forbid(
      'kinds-through-their-registry',
      // The `sudoku` command and a link's drawings are about one kind by definition.
      { pathNot: '^src-[a-z]+/kinds/|^src-main/(formats/|cli/sudoku)|^src-shared/drawings/' },
      { path: '^src-[a-z]+/kinds/[^/]+/' },
    ),
    forbid(
      'kinds-stand-apart',
      { path: '^src-[a-z]+/kinds/([^/]+)/' },
      { path: '^src-[a-z]+/kinds/[^/]+/', pathNot: '/kinds/$1/' },
    ),
    forbid(
      'constraints-through-their-registry',
      // Cages have a key of their own, which KenKen shares.
      { pathNot: '^src-shared/constraints/' },
      { path: '^src-shared/constraints/(?!cage/)[^/]+/' },
    ),
    forbid('formats-do-no-io', { path: '^src-main/formats/' }, { dependencyTypes: ['core'] }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
}
