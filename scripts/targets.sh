# shellcheck shell=bash
# For the scripts that compile for other systems. They source it at the top of the checkout.

browser=wasm32-unknown-unknown

# Makes `cargo` one that has these targets.
add_targets() {
    rustup target add "$@" && return
    echo "rustup cannot add the targets, so micromamba takes Rust from conda-forge." >&2
    local conda verb=create target
    conda=$(realpath -m "${CARGO_TARGET_DIR:-target}/conda")
    for target in "$@"; do
        [ -d "$conda/lib/rustlib/$target" ] && continue
        [ -x "$conda/bin/cargo" ] && verb=install
        micromamba "$verb" --quiet --yes --prefix "$conda" --channel conda-forge rust=1.96.0 "${@/#/rust-std-}"
    done
    # Another compiler's work is kept apart, so that neither is done again.
    export PATH=$conda/bin:$PATH CARGO_TARGET_DIR=$conda/target
}

# Vectors, as every browser has had since 2023; the stack of a native thread; memory of twice what
# work may reserve, for the gaps between blocks; and no name of the builder's home in the module.
browser_flags=(--target "$browser" --config "target.$browser.rustflags = [
    '-Ctarget-feature=+simd128',
    '-Clink-arg=-zstack-size=$((2 << 20))',
    '-Clink-arg=--max-memory=$((1 << 30))',
    '''--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates''']")
export browser_flags
