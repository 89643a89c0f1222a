# `npm run package` reads this, and adds koffi's binary, the notices, the Steam Input files and the Linux launcher.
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
  - '!dist/renderer/licenses.json'
  - build/icon.png
  - steam.json
  - '!node_modules/@types/**'
  - '!node_modules/undici-types/**'
  # Of koffi, only its loader. npm has installed the build machine's binary, which may not be the target's.
  - '!node_modules/@koromix/**'
  - '!node_modules/koffi/{doc,lib,vendor,src/koffi/src/abi}/**'
  - '!node_modules/koffi/**/{*.js,*.hh,*.inc,*.def,indirect.cjs,cnoke.cjs,CMakeLists.txt}'

# Each addon must lie on disk beside its Steam library.
asar:
  smartUnpack: false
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
  # Setting a fuse breaks the signature without which Apple Silicon runs nothing.
  resetAdHocDarwinSignature: true

# A system's own list must name some file to keep. With exclusions alone, electron-builder would add the whole checkout.
linux:
  files: [package.json, '!node_modules/steamworks.js/dist/{win64,osx}/**']
  target: dir
  executableName: moonshot-derby
  category: Game
  icon: build/icon.png

win:
  files: [package.json, '!node_modules/steamworks.js/dist/{linux64,osx}/**', '!node_modules/steamworks.js/**/*.lib']
  target: dir
  executableName: moonshot-derby
  icon: build/icon.ico

mac:
  files: [package.json, '!node_modules/steamworks.js/dist/{linux64,win64}/**']
  # Both halves of the universal program hold both processors' binaries, and steamworks.js and koffi pick theirs as they load.
  x64ArchFiles: '**/{steamworks.js/dist/osx,koffi/darwin_*}/*'
  target: dir
  category: public.app-category.sports-games
  icon: build/icon.png
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  extendInfo:
    NSLocalNetworkUsageDescription: Moonshot Derby finds and joins games on your local network.
