// Writes the library's types to out/types, so that they stand alone.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import ts from 'typescript'

const source = (name: string) => `src-main/api/${name}.ts`
const publish = (name: string, text: string) =>
  writeFileSync(`out/types/${name}.d.ts`, text.replace(/(from '\.\/\w+)'/g, "$1.js'"))

/** These types are inferred from schemas and manifests that are not published, so they are spelt out. */
function speltOut(path: string): string {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const program = ts.createProgram(
    [path],
    ts.parseJsonConfigFileContent(config, ts.sys, process.cwd()).options,
  )
  const checker = program.getTypeChecker()
  const aliases = program.getSourceFile(path)!.statements.filter(ts.isTypeAliasDeclaration)
  const names = new Map(aliases.map((alias) => [checker.getTypeAtLocation(alias), alias.name.text]))

  function spell(type: ts.Type, indent = ''): string {
    const inner = (each: ts.Type) => names.get(each) ?? spell(each, `${indent}  `)
    if (type.isUnion()) return type.types.map((each) => spell(each, indent)).join(' | ')
    if (checker.isArrayLikeType(type) && !(type.flags & ts.TypeFlags.StringLike)) {
      const items = checker.getTypeArguments(type as ts.TypeReference).map(inner)
      return checker.isTupleType(type) ? `[${items.join(', ')}]` : `Array<${items[0]}>`
    }
    if (!(type.flags & ts.TypeFlags.Object) && !type.isIntersection())
      return checker.typeToString(type)
    const members = type.getProperties().map((key) => {
      const isOptional = key.flags & ts.SymbolFlags.Optional
      const value = checker.getTypeOfSymbol(key)
      return `${key.name}${isOptional ? '?' : ''}: ${inner(isOptional ? checker.getNonNullableType(value) : value)}`
    })
    if (type.getStringIndexType()) members.push('[key: string]: unknown')
    return `{\n${members.map((member) => `${indent}  ${member}\n`).join('')}${indent}}`
  }

  return [...names].map(([type, name]) => `export type ${name} = ${spell(type)}\n`).join('\n')
}

mkdirSync('out/types', { recursive: true })
publish('results', speltOut(source('results')))
for (const name of ['index', 'options']) {
  publish(name, ts.transpileDeclaration(readFileSync(source(name), 'utf8'), {}).outputText)
}
