# shellcheck shell=bash
# What the Python package's scripts, tests and benchmark share.

# shellcheck source=../../scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

# python_env VERSION PACKAGE...: prints the prefix of conda-forge's Python, such as 3.14 or 3.14t.
python_env() {
    local version=$1 abi=cp${1/./}
    shift
    "$root/scripts/conda-env" "python${version/./}" "python=${version%t}" "python_abi=*=*_$abi" \
        pip setuptools "$@"
}

# copy_sources FOLDER: setuptools writes among the sources, so it gets a copy of them.
copy_sources() {
    mkdir -p "$1"
    (cd "$root" && cp -R --parents pyproject.toml setup.py MANIFEST.in LICENSE README.md \
        docs/python.md include src bindings/python/{src,uuidkit} "$1")
}

# install_for PYTHON FOLDER: builds the package, and puts it in FOLDER/site.
install_for() {
    copy_sources "$2/source"
    quietly "$1" -m pip install --no-index --no-build-isolation --no-cache-dir --upgrade \
        --target "$2/site" "$2/source"
}
