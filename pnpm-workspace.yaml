packages:
  - packages/*
ignoredBuiltDependencies:
  - classic-level
  - esbuild
