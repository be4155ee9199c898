#!/bin/sh
# Usage: environment.sh CONDA_TOOL ENVIRONMENT_FILE PREFIX
# Creates a conda environment. PREFIX/.ready marks it complete, so an interrupted run starts over.
set -eu
tool=$1 file=$2 prefix=$3
if [ -z "$tool" ]; then
  echo "$file needs micromamba, mamba or conda on the PATH: https://mamba.readthedocs.io" >&2
  exit 1
fi
echo "Creating $prefix from $file"
rm -rf "$prefix"
mkdir -p "$(dirname "$prefix")"
case $(basename "$tool") in
  micromamba) "$tool" create --yes --quiet --prefix "$prefix" --file "$file" ;;
  *) CONDA_ALWAYS_YES=true "$tool" env create --quiet --prefix "$prefix" --file "$file" ;;
esac
touch "$prefix/.ready"
