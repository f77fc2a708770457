const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('shared-stands-alone', { path: '^src-shared' }, { path: '^src-(main|renderer)' }),
    forbid(
      'no-node-in-the-page',
      { path: '^src-(shared|renderer)' },
      { dependencyTypes: ['core'] },
    ),
    forbid('renderer-never-solves', { path: '^src-renderer' }, { path: '^src-main' }),
    forbid('main-has-no-views', { path: '^src-main' }, { path: '^src-renderer' }),
    forbid(
      'electron-only-in-app',
      // The launcher only asks the package where its executable is.
      { pathNot: '^src-main/(app/|cli/electron-runtime)' },
      { path: 'node_modules/electron/' },
    ),
    forbid(
      'front-ends-on-top',
      { pathNot: '^src-main/(app|cli)/' },
      { path: '^src-main/(app|cli)/' },
    ),
    forbid(
      'kinds-below-workshop',
      { path: '^src-main/(kinds|engines|solving)/' },
      { path: '^src-main/(workshop|jobs|publish|storage)/' },
    ),
    forbid(
      'kinds-through-their-registry',
      // The `sudoku` command is about one kind by definition.
      { pathNot: '^src-[a-z]+/kinds/|^src-main/(formats/|cli/sudoku)' },
      { path: '^src-[a-z]+/kinds/(queens|kenken|sudoku|pipes)/' },
    ),
    forbid('formats-do-no-io', { path: '^src-main/formats/' }, { dependencyTypes: ['core'] }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
}
