# Finds or fetches what it takes to build for another platform. The other scripts source it.
# rustup is preferred. Without it, micromamba puts conda-forge's Rust in target/toolchains.

has_target() {
  [[ -d $(rustc --print target-libdir --target "$1") ]] || timeout 300 rustup target add "$1" 2>/dev/null
}

# from_conda FOLDER ARGUMENT...
from_conda() {
  [[ -d $1/conda-meta ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "This needs rustup or micromamba, to fetch Rust for another platform." >&2
    return 1
  fi
  micromamba create --yes --quiet --channel conda-forge --prefix "$@"
}

# Puts a Rust that can build for a browser first on the path.
use_web_toolchain() {
  has_target wasm32-unknown-unknown && return
  local folder=$PWD/target/toolchains/web
  from_conda "$folder" rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  export PATH=$folder/bin:$PATH
}

# cargo_for_windows COMMAND ARGUMENT...
# The linker is Debian's gcc-mingw-w64-x86-64-win32. Without rustup, Rust's library is built from source.
cargo_for_windows() {
  local target=x86_64-pc-windows-gnu command=$1
  shift
  if has_target $target; then
    cargo "$command" --locked --target $target "$@"
    return
  fi
  local folder=$PWD/target/toolchains/source
  from_conda "$folder" --no-deps "rust-src=$(rustc --version | cut -d' ' -f2)"
  __CARGO_TESTS_ONLY_SRC_ROOT=$folder/lib/rustlib/src/rust/library RUSTC_BOOTSTRAP=1 \
    cargo "$command" --locked -Zbuild-std --target $target "$@"
}
