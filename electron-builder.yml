# Steam installs a plain folder, so every target is `dir`.
appId: org.moonshotderby.game
productName: Moonshot Derby
directories:
  buildResources: build
  output: release

# steam_appid.txt is left out on purpose: beside the program it would outrank the id that Steam gives.
files:
  - dist/main/electron.js
  - dist/main/preload.cjs
  - dist/renderer/**
  - '!node_modules/@types/**'
  - '!node_modules/undici-types/**'

# Each addon must lie on disk beside its Steam library.
asarUnpack:
  - node_modules/steamworks.js/dist/**
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  enableCookieEncryption: false

linux:
  target: dir
  executableName: moonshot-derby
  category: Game
  icon: build/icon.png

win:
  target: dir
  executableName: moonshot-derby
  icon: build/icon.ico

mac:
  target: dir
  category: public.app-category.sports-games
  icon: build/icon.png
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  extendInfo:
    NSLocalNetworkUsageDescription: Moonshot Derby finds and joins games on your local network.
