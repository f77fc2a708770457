appId: org.regent.studio
productName: Regent
copyright: The Regent maintainers
icon: resources/icon.png
electronLanguages: [en-US, en-GB]
# The one native module is prebuilt.
npmRebuild: false
publish: null

files:
  - out
  - resources
  - '!**/*.{map,ts,mts,cts,md}'
  - '!node_modules/{electron,@types,undici-types}'
  - '!node_modules/underscore/{amd,cjs,modules}'

# Native code opens these by path, and cannot see into the archive.
asarUnpack:
  - node_modules/@napi-rs/**

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  # There are no cookies, and their key would make macOS ask for the Keychain.
  enableCookieEncryption: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks Electron's own signature, and Apple silicon runs nothing without one.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: regent
    name: Regent pack
    description: A pack of logic puzzles
    mimeType: application/x-regent-pack
    role: Editor

linux:
  target: [AppImage]
  category: Game
  executableName: regent
appImage:
  # The default is --no-sandbox, even where the sandbox works.
  executableArgs: []
mac:
  target: [dmg]
  category: public.app-category.puzzle-games
  hardenedRuntime: true
win:
  target: [nsis]
nsis:
  # File types can be registered only by an installation for all users.
  perMachine: true
