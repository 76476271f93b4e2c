# The image for `cross build --target aarch64-unknown-linux-gnu`. cross mounts the Rust toolchain.
#
# Neither stock image will do: 0.2.5's libclang is too old for the V4L2 bindings, and main's glibc
# is newer than Raspberry Pi OS Bookworm's. This one links against Bookworm's own glibc 2.36.
FROM --platform=linux/amd64 debian:bookworm-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        gcc libc6-dev gcc-aarch64-linux-gnu libc6-dev-arm64-cross libclang-dev qemu-user ca-certificates \
    && rm -rf /var/lib/apt/lists/*

# cross mounts the host's target folder at /target. Build scripts that a newer host has left there need its glibc, so
# this image keeps its own apart. The finished binary is where it always is.
ENV CARGO_BUILD_BUILD_DIR=/target/cross-build
ENV CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
ENV CC_aarch64_unknown_linux_gnu=aarch64-linux-gnu-gcc
ENV BINDGEN_EXTRA_CLANG_ARGS_aarch64_unknown_linux_gnu=--sysroot=/usr/aarch64-linux-gnu
