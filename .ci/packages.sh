#!/usr/bin/env bash
# Installs the Debian packages that the tests need, if any is missing.
set -euo pipefail

# gstreamer1.0-libav decodes the test videos in WebKit, and brings Firefox its codecs.
packages=(
  chromium firefox-esr webkit2gtk-driver xvfb xauth gstreamer1.0-libav nginx
  gcc g++ libc6-dev pkgconf git make
)
missing=()
for package in "${packages[@]}"; do
  status=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null || true)
  [[ $status == installed ]] || missing+=("$package")
done
if ((${#missing[@]} > 0)); then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}"
fi
