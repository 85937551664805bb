#!/bin/sh
# Gradescope runs this once, as root on Ubuntu 22.04, with the bundle in /autograder/source.
set -eu

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    gcc g++ make cmake libc6-dev libjansson-dev libncurses-dev default-jdk-headless python3 unzip

cmake -S /autograder/source/ttt -B /tmp/ttt-build
cmake --build /tmp/ttt-build --parallel 2 --target ttt_command
install /tmp/ttt-build/ttt /usr/local/bin/ttt

id student >/dev/null 2>&1 || useradd --create-home student
