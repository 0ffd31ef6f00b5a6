packages:
  - packages/*
  - examples
  - test
  - bench

confirmModulesPurge: false
