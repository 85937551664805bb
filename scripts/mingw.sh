#!/bin/sh
# Links the library and the programs in classic/ for Windows, to keep them to standard C.
set -eu
cd "$(dirname "$0")/.."
mkdir -p build/mingw

link() {
    program=$1
    shift
    x86_64-w64-mingw32-gcc -Wall -Wextra -Wconversion -Wpedantic -Werror "$@" \
        -o "build/mingw/$program.exe"
}

# shellcheck disable=SC2046 # one word a file
link oracle -std=c17 -Iinclude -Isrc examples/oracle.c $(find src -name '*.c')
link two_players -std=c99 classic/two_players.c
link manual_or_auto -std=c99 classic/manual_or_auto/*.c
link against_computer -std=c99 classic/against_computer.c
